import { quote } from "../../../../text/format.js";
import { type Departure, Interruption } from "../page/interruption.js";
import type { Action } from "../page/parts.js";
import type { Frame } from "../run/frame.js";
import { fail } from "../story-error.js";
import { STRING, WHOLE } from "../values/kinds.js";
import { asPlain } from "../values/typed-text.js";
import { webAddress } from "./addresses.js";
import { addLabel } from "./links.js";
import { type CommandRule, type Macros, nothing } from "./macro.js";
import { takeLabel } from "./parameters.js";

export function passageNamed(name: string, { page }: Frame): string {
  const passage = page.library.find(name);
  return passage?.name ?? fail(`There is no passage called ${quote(asPlain(name))} to go to.`);
}

export function depart(departure: Departure, { page }: Frame): never {
  // A timer on trial takes nobody anywhere: it only becomes a button.
  if (page.progress.entry.stalled && page.played === 0 && !page.clock.isOnTrial) {
    fail("These passages send the seeker on to each other without end, so the story stops here.");
  }
  throw new Interruption(departure);
}

const canUndo = ({ page }: Frame) => page.past.length > 0;

function departing(kind: "undo" | "restart", frame: Frame): Action {
  return { origin: { calls: [{ name: kind, args: [] }] }, run: () => depart({ kind }, frame) };
}

export function undoing(frame: Frame): Action {
  return canUndo(frame) ? departing("undo", frame) : fail("There is no earlier turn to undo.");
}

const jumping =
  (kind: "go" | "redirect"): CommandRule =>
  (args) => {
    const name = args.next(STRING);
    return (frame) => depart({ kind, to: passageNamed(name, frame) }, frame);
  };

const icon =
  (kind: "undo" | "restart", word: string): CommandRule =>
  (args) => {
    const label = args.rest(STRING).find((text) => [...text].length > 1) ?? word;
    return (frame) => {
      if (kind === "undo" && !canUndo(frame)) return;
      addLabel(label, undefined, frame).action = departing(kind, frame);
    };
  };

export const TRAVEL: Macros = {
  commands: {
    "go-to": jumping("go"),
    redirect: jumping("redirect"),
    "restart reload": () => (frame) => depart({ kind: "restart" }, frame),
    "icon-restart": icon("restart", "Restart"),
    "icon-undo": icon("undo", "Undo"),
    // Turns that are undone are not kept, and Harlowe hides this icon when there is nothing to redo.
    "icon-redo": (args) => args.rest(STRING) && nothing,
    "forget-undos": (args) => {
      const count = args.next(WHOLE);
      return ({ page }) => {
        const kept = (count < 0 ? -count : page.progress.entry.turns - count) - 1;
        page.trail.set(page, "past", kept > 0 ? page.past.slice(-kept) : []);
      };
    },
    undo: (args) => {
      const otherwise = args.optional(STRING) ?? "";
      return (frame) => (canUndo(frame) ? depart({ kind: "undo" }, frame) : frame.print(otherwise));
    },
    "link-undo": (args) => {
      const [label, otherwise] = [takeLabel(args), args.optional(STRING) ?? ""];
      return (frame) => {
        if (canUndo(frame)) addLabel(label, undefined, frame).action = undoing(frame);
        else frame.print(otherwise);
      };
    },
    // A page without scripts cannot open an address by itself, so it offers it.
    "goto-url open-url": (args) => {
      const written = args.next(STRING);
      return (frame) => {
        const href = webAddress(written);
        frame.within(frame.addBox({ href })).printVerbatim(href);
      };
    },
  },
};
