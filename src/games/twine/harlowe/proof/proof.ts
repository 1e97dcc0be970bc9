import type { Proof } from "../../../../engine/proof.js";
import type { GameFault } from "../../../../engine/state.js";
import { quote } from "../../../../text/format.js";
import { isUnsupportedMacro } from "../macros/registry.js";
import type { StoryPage } from "../page/page.js";
import type { PassageIndex } from "../passage-index.js";
import type { StoryProgress } from "../progress.js";
import type { Story } from "../story.js";
import { callsIn } from "../walk.js";
import { movesWith, triesOn } from "./form-inputs.js";
import { outlineOf } from "./outline.js";
import { Keys } from "./state-key.js";
import { horizonAt } from "./unbounded.js";

export function proofOf(story: Story): Proof<StoryProgress> {
  const { library } = story;
  const keys = new Keys(library);
  let overall: { doubt: string | undefined } | undefined;
  const endsWhenSpent = (progress: StoryProgress) => {
    const { ending, tagged } = story.stateOf(progress);
    return ending !== undefined && !tagged;
  };
  const keyOf = (progress: StoryProgress) =>
    keys.of(story.pageOf(progress), endsWhenSpent(progress));

  return {
    key: (progress) => keyOf(progress).text,
    outline: outlineOf(story),
    prepare: () => library.study(),
    faults: () => unsupportedMacros(library),
    ending: (progress) => story.stateOf(progress).endingAt(progress),
    // A passage with no links of its own may still be left by those of a header.
    goesOn: endsWhenSpent,
    reads: () => false,
    answer: () => undefined,
    items: (progress) => valuesOn(story.pageOf(progress)),
    work(progress) {
      const { work, page } = story.journeyTo(progress);
      return work + library.liveness.facts(page.passage, "within").length;
    },
    whyLarge: () => keys.census.report(),

    moves(progress) {
      const page = story.pageOf(progress);
      return movesWith(triesOn(page, library.flow), page);
    },

    doubt(progress) {
      const page = story.pageOf(progress);
      overall ??= { doubt: doubtOverall(library) };
      return doubtOn(page) ?? triesOn(page, library.flow).doubt ?? overall.doubt;
    },

    horizon: (progress) => horizonAt(story.pageOf(progress), keyOf(progress), keys.census),
  };
}

/** What the variables that may yet decide something hold, for saying why a way is shut. */
function valuesOn({ library, passage, variables }: StoryPage): string[] {
  return library.liveness.facts(passage, "within").flatMap((fact) => {
    const value = variables.get(fact) ?? 0;
    const isTold = fact.startsWith("$") && library.flow.decides(fact) && typeof value !== "object";
    return isTold ? `${fact} is ${typeof value === "string" ? quote(value) : value}` : [];
  });
}

function* unsupportedMacros({ manuscript, flow }: PassageIndex): Iterable<GameFault> {
  for (const passage of manuscript.passages.filter((one) => flow.habits.unsupportedIn.has(one))) {
    const { name: place, body, line } = passage;
    for (const { name, written, piece } of callsIn(body)) {
      if (!isUnsupportedMacro(name)) continue;
      const message = `The macro (${written}:) is not supported.`;
      yield { code: "unsupported", place, line: piece.spot?.line ?? line, message };
    }
  }
}

/** How a script reaches into each story format. */
const REACHES_IN =
  /\b(State|Engine|Macros?|Harlowe)\s{0,9}[.[]|\b(story|engine)\.(show|state|render)/;
const VARIABLE = /\$[A-Za-z]\w*/g;

/** Says why no search of this story can be whole. */
export function doubtOverall(library: PassageIndex): string | undefined {
  const builder = library.flow.habits.buildsNamesIn;
  if (!builder) return scriptDoubt(library);
  return `${quote(builder.name)} puts the name of a variable together as it runs, which the checker cannot follow. Use a datamap.`;
}

/** Says why a seeker might see something else here than the search does. */
export function doubtOn({ faults, passage, library }: StoryPage): string | undefined {
  if (faults.some(({ error }) => error.unsupported)) {
    return `${quote(passage.name)} uses something unsupported, so it may play differently in Twine.`;
  }
  const slip = faults.find(({ spot }) => library.flow.restsOnTyping(spot));
  return (
    slip &&
    `What a seeker types can cause an error in ${quote(passage.name)}: ${slip.error.message}`
  );
}

function scriptDoubt({ manuscript, flow }: PassageIndex): string | undefined {
  const touches = (script: string) =>
    REACHES_IN.test(script) || (script.match(VARIABLE) ?? []).some((name) => flow.decides(name));
  const why = "touches the story's state, and scripts are not run.";
  if (manuscript.scripts.some(touches)) return `The story's JavaScript ${why}`;
  const [scripted] = [...flow.habits.scripts].find(([, script]) => touches(script)) ?? [];
  return scripted && `A script in ${quote(scripted.name)} ${why}`;
}
