import type { Proof } from "../../../../engine/proof.js";
import type { GameFault } from "../../../../engine/state.js";
import { quote } from "../../../../text/format.js";
import { callsIn } from "../../markup/walk.js";
import type { Story } from "../../story.js";
import type { Library } from "../library.js";
import { isUnsupported } from "../macros/unsupported.js";
import type { Page } from "../page/page.js";
import type { Progress } from "../progress.js";
import { doubtOn, doubtOverall } from "./doubts.js";
import { horizonAt } from "./horizon.js";
import { Keys } from "./key.js";
import { outlineOf } from "./outline.js";
import { movesWith, triesOn } from "./tries.js";

export function proofOf(story: Story): Proof<Progress> {
  const { library } = story;
  const keys = new Keys(library);
  let overall: { doubt: string | undefined } | undefined;
  const endsWhenSpent = (progress: Progress) => {
    const { ending, tagged } = story.stateOf(progress);
    return ending !== undefined && !tagged;
  };
  const keyOf = (progress: Progress) => keys.of(story.pageOf(progress), endsWhenSpent(progress));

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
function valuesOn({ library, passage, variables }: Page): string[] {
  return library.liveness.facts(passage, "within").flatMap((fact) => {
    const value = variables.get(fact) ?? 0;
    const isTold = fact.startsWith("$") && library.flow.decides(fact) && typeof value !== "object";
    return isTold ? `${fact} is ${typeof value === "string" ? quote(value) : value}` : [];
  });
}

function* unsupportedMacros({ manuscript, flow }: Library): Iterable<GameFault> {
  for (const passage of manuscript.passages.filter((one) => flow.habits.unsupportedIn.has(one))) {
    const { name: place, body, line } = passage;
    for (const { name, written, piece } of callsIn(body)) {
      if (!isUnsupported(name)) continue;
      const message = `The macro (${written}:) is not supported.`;
      yield { code: "unsupported", place, line: piece.spot?.line ?? line, message };
    }
  }
}
