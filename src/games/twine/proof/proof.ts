import type { Fault } from "../../../engine/event.js";
import type { Proof } from "../../../engine/proof.js";
import { quote } from "../../../engine/quote.js";
import { isFull } from "../form.js";
import { isUnsupported } from "../harlowe/macros/unsupported.js";
import type { Library } from "../library.js";
import { callsIn } from "../markup/walk.js";
import type { Progress } from "../progress.js";
import type { Story } from "../story.js";
import { nameOf } from "./facts.js";
import { Keys } from "./key.js";
import { outlineOf } from "./outline.js";
import { scriptDoubt } from "./scripts.js";
import { movesWith, triesOn } from "./tries.js";

/** Each move within a passage plays all those before it again. */
const MOST_DEEDS = 250;

/** A route with this many more moves than the story has passages has gone round and round. */
const SLACK = 50;

export function proofOf(story: Story): Proof<Progress> {
  const { library } = story;
  const keys = new Keys(library);
  let scripts: { doubt: string | undefined } | undefined;
  const endsWhenSpent = (progress: Progress) => {
    const { ending, tagged } = story.stateOf(progress);
    return ending !== undefined && !tagged;
  };
  const key = (progress: Progress) => keys.of(story.pageOf(progress), endsWhenSpent(progress));

  return {
    key,
    outline: outlineOf(story),
    prepare: () => keys.liveness.prepare(),
    faults: () => unsupportedMacros(library),
    ending: (progress) => story.stateOf(progress).endingAt(progress),
    // A passage with no links of its own may still be left by those of a header.
    goesOn: endsWhenSpent,
    reads: () => false,
    answer: () => undefined,
    work: (progress) => story.journeyTo(progress).work,
    whyLarge: () => keys.census.report(),

    moves(progress) {
      const page = story.pageOf(progress);
      return movesWith(triesOn(page, library.flow), page);
    },

    doubt(progress) {
      const page = story.pageOf(progress);
      scripts ??= { doubt: scriptDoubt(library) };
      if (page.faults.some(({ error }) => error.unsupported)) {
        return `${quote(page.passage.name)} uses something unsupported, so it may play differently in Twine.`;
      }
      return triesOn(page, library.flow).doubt ?? scripts.doubt;
    },

    horizon(progress) {
      key(progress);
      const hasGoneRound = progress.entry.turns + progress.deeds.length > story.states.size + SLACK;
      const endless = keys.counted.find((fact) => keys.census.isEndless(fact, hasGoneRound));
      if (endless) {
        return `${nameOf(endless)} decides what happens, and seems unbounded, so the search stopped following it. Put a limit on it, or reset it.`;
      }
      if (progress.deeds.length < MOST_DEEDS && !isFull(story.pageOf(progress))) return undefined;
      const why = keys.census.report() ?? "";
      return `${quote(progress.entry.at)} seems unbounded: it goes on changing at every click. ${why}`.trim();
    },
  };
}

function* unsupportedMacros({ manuscript }: Library): Iterable<Fault> {
  for (const { name: place, body, line } of manuscript.passages) {
    for (const { name, written, spot } of callsIn(body)) {
      if (!isUnsupported(name)) continue;
      const message = `The macro (${written}:) is not supported.`;
      yield { code: "unsupported", place, line: spot?.line ?? line, message };
    }
  }
}
