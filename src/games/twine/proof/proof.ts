import type { Fault } from "../../../engine/event.js";
import type { Proof } from "../../../engine/proof.js";
import { quote } from "../../../engine/quote.js";
import { isFull } from "../form.js";
import { isUnsupported } from "../harlowe/macros/unsupported.js";
import type { Library } from "../library.js";
import { callsIn } from "../markup/walk.js";
import type { Progress } from "../progress.js";
import type { Story } from "../story.js";
import { MOST_VALUES } from "./census.js";
import { nameOf } from "./facts.js";
import { Keys } from "./key.js";
import { outlineOf } from "./outline.js";
import { scriptDoubt } from "./scripts.js";
import { movesWith, triesOn } from "./tries.js";

/** Each move within a passage plays all those before it again. */
const MOST_DEEDS = 250;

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
    work: (progress) => story.journeyTo(progress).work,
    whyLarge: () => keys.census.busiest(),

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
      if (keys.endless) {
        const most = MOST_VALUES.toLocaleString("en");
        return `${nameOf(keys.endless)} decides what happens, and seems unbounded: it took more than ${most} values. Put a limit on it.`;
      }
      if (progress.deeds.length < MOST_DEEDS && !isFull(story.pageOf(progress))) return undefined;
      const why = keys.census.busiest() ?? "";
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
