import { quote } from "../../../../text/format.js";
import { type Departure, Interruption } from "../page/interruption.js";
import type { ClickAction } from "../page/parts.js";
import type { Frame } from "../run/frame.js";
import { fail } from "../story-error.js";
import { INTEGER, STRING, takeString } from "../values/signature.js";
import { escapeInput, unescapeInput } from "../values/text.js";
import { addLinkLabel, requireWebAddress } from "./links.js";
import { type CommandDefinition, doNothing, type MacroTable, takeLinkLabel } from "./macro.js";

export function requireDestination(name: string, { page }: Frame): string {
  const passage = page.passages.find(name);
  return (
    passage?.name ?? fail(`There is no passage called ${quote(unescapeInput(name))} to go to.`)
  );
}

function leavePassage(departure: Departure, { page }: Frame): never {
  // A speculative tick takes nobody anywhere: it only becomes a button.
  if (page.progress.entry.stalled && page.played === 0 && !page.clock.isSpeculative) {
    fail("These passages send the seeker on to each other without end, so the story stops here.");
  }
  throw new Interruption(departure);
}

const canUndo = ({ page }: Frame) => page.past.length > 0;

function leaveAction(kind: "undo" | "restart", frame: Frame): ClickAction {
  return {
    origin: { calls: [{ name: kind, args: [] }] },
    run: () => leavePassage({ kind }, frame),
  };
}

export function undoAction(frame: Frame): ClickAction {
  return canUndo(frame) ? leaveAction("undo", frame) : fail("There is no earlier turn to undo.");
}

const goToCommand =
  (kind: "go" | "redirect"): CommandDefinition =>
  (args) => {
    const name = args.next(STRING);
    return (frame) => leavePassage({ kind, to: requireDestination(name, frame) }, frame);
  };

const iconCommand =
  (kind: "undo" | "restart", word: string): CommandDefinition =>
  (args) => {
    const label = args.rest(STRING).find((text) => [...text].length > 1) ?? word;
    return (frame) => {
      if (kind === "undo" && !canUndo(frame)) return;
      addLinkLabel(label, undefined, frame).action = leaveAction(kind, frame);
    };
  };

export const NAVIGATION_MACROS: MacroTable = {
  commands: {
    "go-to": goToCommand("go"),
    redirect: goToCommand("redirect"),
    "restart reload": () => (frame) => leavePassage({ kind: "restart" }, frame),
    "icon-restart": iconCommand("restart", "Restart"),
    "icon-undo": iconCommand("undo", "Undo"),
    // Turns that are undone are not kept, and Harlowe hides this icon when there is nothing to redo.
    "icon-redo": (args) => args.rest(STRING) && doNothing,
    "forget-undos": (args) => {
      const count = args.next(INTEGER);
      return ({ page }) => {
        const kept = (count < 0 ? -count : page.progress.entry.turns - count) - 1;
        page.undoLog.set(page, "past", kept > 0 ? page.past.slice(-kept) : []);
      };
    },
    undo: (args) => {
      const otherwise = args.optional(STRING) ?? "";
      return (frame) =>
        canUndo(frame) ? leavePassage({ kind: "undo" }, frame) : frame.print(otherwise);
    },
    "link-undo": (args) => {
      const [label, otherwise] = [takeLinkLabel(args), args.optional(STRING) ?? ""];
      return (frame) => {
        if (canUndo(frame)) addLinkLabel(label, undefined, frame).action = undoAction(frame);
        else frame.print(otherwise);
      };
    },
    // A page without scripts cannot open an address by itself, so it offers it.
    "goto-url open-url": (args) => {
      const written = args.next(STRING);
      return (frame) => {
        const href = requireWebAddress(written);
        frame.within(frame.addBox({ href })).printVerbatim(href);
      };
    },
  },
};

const MAX_SAVE_SLOTS = 8;
const MAX_SLOT_NAME_LENGTH = 200;

export const SAVE_GAME_MACROS: MacroTable = {
  commands: {
    "load-game": (args) => {
      const wanted = unescapeInput(args.next(STRING));
      return (frame) => {
        const saved = frame.page.slots.find(({ slot }) => slot === wanted);
        if (!saved) fail(`No game has been saved in the slot ${quote(wanted)}.`);
        leavePassage({ kind: "load", entry: saved.entry }, frame);
      };
    },
  },
  queries: {
    "save-game": (args, frame) => {
      const { page } = frame;
      const [slot, name] = [unescapeInput(takeString(args, frame)), args.optional(STRING) ?? ""];
      const others = page.slots.filter((saved) => saved.slot !== slot);
      if (others.length >= MAX_SAVE_SLOTS || (slot + name).length > MAX_SLOT_NAME_LENGTH)
        return false;
      const { stalled: _, ...entry } = page.rollLog.entry();
      frame.spend(page.rollLog.rolls.length / 10);
      const saved = { slot, name, entry };
      page.undoLog.set(page, "slots", [...others, saved]);
      return true;
    },
    // A seeker may have typed a slot's name, and it is saved unescaped.
    "saved-games": (_args, { page }) => ({
      type: "datamap",
      entries: page.slots.map(({ slot, name }) => [escapeInput(slot), name]),
    }),
  },
};
