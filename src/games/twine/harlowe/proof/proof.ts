import type { Proof } from "../../../../engine/proof.js";
import type { GameFault } from "../../../../engine/state.js";
import { quote } from "../../../../text/format.js";
import { isUnsupportedMacro } from "../macros/registry.js";
import type { StoryPage } from "../page/page.js";
import type { PassageIndex } from "../passage-index.js";
import type { StoryProgress } from "../progress.js";
import type { Story } from "../story.js";
import { callsIn } from "../walk.js";
import { formInputsOf, movesWithInputs } from "./form-inputs.js";
import { MergedRolls } from "./merged-rolls.js";
import { storyOutline } from "./outline.js";
import { PageKeys } from "./state-key.js";
import { whyUnbounded } from "./unbounded.js";

export function storyProof(story: Story): Proof<StoryProgress> {
  const { passages } = story;
  const rolls = new MergedRolls(passages);
  const keys = new PageKeys(passages, rolls);
  let overall: { doubt: string | undefined } | undefined;
  const endsWhenSpent = (progress: StoryProgress) => {
    const { ending, tagged } = story.stateOf(progress);
    return ending !== undefined && !tagged;
  };
  const keyOf = (progress: StoryProgress) =>
    keys.of(story.pageOf(progress), endsWhenSpent(progress));

  return {
    key: (progress) => keyOf(progress).text,
    outline: storyOutline(story),
    *prepare() {
      yield* passages.analyse();
      yield* rolls.steps;
    },
    dice: (dice) => rolls.wrap(dice),
    faults: () => unsupportedMacros(passages),
    ending: (progress) => story.stateOf(progress).endingAt(progress),
    // A passage with no links of its own may still be left by those of a header.
    goesOn: endsWhenSpent,
    reads: () => false,
    answer: () => undefined,
    items: (progress) => valuesOn(story.pageOf(progress)),
    work(progress) {
      const { work, page } = story.replay(progress);
      return work + rolls.takeWork() + passages.liveness.facts(page.passage, "within").length;
    },
    whyLarge: () => keys.counter.report(),

    moves(progress) {
      const page = story.pageOf(progress);
      return movesWithInputs(formInputsOf(page, passages.flow), page);
    },

    doubt(progress) {
      const page = story.pageOf(progress);
      overall ??= { doubt: whyStoryIncomplete(passages) };
      return (
        whyPageIncomplete(page) ??
        formInputsOf(page, passages.flow).incompleteReason ??
        overall.doubt
      );
    },

    horizon: (progress) => whyUnbounded(story.pageOf(progress), keyOf(progress), keys.counter),
  };
}

/** What the variables that may yet decide something hold, for saying why a way is shut. */
function valuesOn({ passages, passage, variables }: StoryPage): string[] {
  return passages.liveness.facts(passage, "within").flatMap((fact) => {
    const value = variables.get(fact) ?? 0;
    const isReported =
      fact.startsWith("$") && passages.flow.decides(fact) && typeof value !== "object";
    return isReported ? `${fact} is ${typeof value === "string" ? quote(value) : value}` : [];
  });
}

function* unsupportedMacros({ source, flow }: PassageIndex): Iterable<GameFault> {
  for (const passage of source.passages.filter((one) => flow.features.unsupportedIn.has(one))) {
    const { name: place, body, line } = passage;
    for (const { name, written, piece } of callsIn(body)) {
      if (!isUnsupportedMacro(name)) continue;
      const message = `The macro (${written}:) is not supported.`;
      yield { code: "unsupported", place, line: piece.spot?.line ?? line, message };
    }
  }
}

/** How a script reaches into each story format. */
const ENGINE_ACCESS =
  /\b(State|Engine|Macros?|Harlowe)\s{0,9}[.[]|\b(story|engine)\.(show|state|render)/;
const VARIABLE = /\$[A-Za-z]\w*/g;

/** Says why no search of this story can be whole. */
function whyStoryIncomplete(passages: PassageIndex): string | undefined {
  const builder = passages.flow.features.buildsNamesIn;
  if (builder) {
    return `${quote(builder.name)} puts the name of a variable together as it runs, which the checker cannot follow. Use a datamap.`;
  }
  const [unclear] = [...passages.flow.uses].find(([, uses]) => uses.hasUnknownIt) ?? [];
  if (unclear) {
    return `An "it" in ${quote(unclear.name)} decides what happens, and the checker cannot tell what it stands for. Name the variable instead.`;
  }
  return whyScriptMatters(passages);
}

/** Says why a seeker might see something else here than the search does. */
function whyPageIncomplete({ faults, passage, passages }: StoryPage): string | undefined {
  if (faults.some(({ error }) => error.unsupported)) {
    return `${quote(passage.name)} uses something unsupported, so it may play differently in Twine.`;
  }
  const typingFault = faults.find(({ spot }) => passages.flow.dependsOnTyping(spot));
  return (
    typingFault &&
    `What a seeker types can cause an error in ${quote(passage.name)}: ${typingFault.error.message}`
  );
}

function whyScriptMatters({ source, flow }: PassageIndex): string | undefined {
  const touches = (script: string) =>
    ENGINE_ACCESS.test(script) || (script.match(VARIABLE) ?? []).some((name) => flow.decides(name));
  const why = "touches the story's state, and scripts are not run.";
  if (source.scripts.some(touches)) return `The story's JavaScript ${why}`;
  const [scripted] = [...flow.features.scripts].find(([, script]) => touches(script)) ?? [];
  return scripted && `A script in ${quote(scripted.name)} ${why}`;
}
