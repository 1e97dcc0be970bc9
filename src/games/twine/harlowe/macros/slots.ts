import { quote } from "../../../../text/format.js";
import { nextText } from "../functions/parameters.js";
import { fail } from "../story-error.js";
import { STRING } from "../values/kinds.js";
import { asPlain } from "../values/typed-text.js";
import type { Macros } from "./macro.js";
import { depart } from "./travel.js";

const MOST_SLOTS = 8;
const LONGEST_SLOT_NAME = 200;

export const SLOTS: Macros = {
  commands: {
    "load-game": (args) => {
      const wanted = asPlain(args.next(STRING));
      return (frame) => {
        const saved = frame.page.slots.find(({ slot }) => slot === wanted);
        if (!saved) fail(`No game has been saved in the slot ${quote(wanted)}.`);
        depart({ kind: "load", entry: saved.entry }, frame);
      };
    },
  },
  queries: {
    "save-game": (args, frame) => {
      const { page } = frame;
      const [slot, name] = [asPlain(nextText(args, frame)), args.optional(STRING) ?? ""];
      const others = page.slots.filter((saved) => saved.slot !== slot);
      if (others.length >= MOST_SLOTS || (slot + name).length > LONGEST_SLOT_NAME) return false;
      const { stalled: _, ...entry } = page.progress.entry;
      frame.spend(page.tape.rolls.length / 10);
      const saved = { slot, name, entry: { ...entry, rolls: [...page.tape.rolls] } };
      page.trail.set(page, "slots", [...others, saved]);
      return true;
    },
    "saved-games": (_args, { page }) => ({
      type: "datamap",
      entries: page.slots.map(({ slot, name }) => [slot, name]),
    }),
  },
};
