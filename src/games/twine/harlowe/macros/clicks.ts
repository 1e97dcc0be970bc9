import type { PendingHook, Revision } from "../run/attach.js";
import { STRING } from "../values/signature.js";
import { findSoleAddress, goToAction } from "./links.js";
import type { ChangerDefinition, MacroTable } from "./macro.js";
import { CHANGER_OR_LAMBDA, HOOK_OR_TEXT, resolveTextStyles } from "./macro.js";
import { requireDestination, undoAction } from "./navigation.js";

/** A phone has no pointer to hover with, so there too Harlowe takes each of these for a click. */
const clickAliases = (suffix: string) =>
  ["click", "mouseover", "mouseout"].map((verb) => verb + suffix).join(" ");

const clickChanger =
  (how?: Revision | "rerun"): ChangerDefinition =>
  (args) => {
    const [target, style] = [args.next(HOOK_OR_TEXT), args.optional(CHANGER_OR_LAMBDA)];
    const repeats = how === "rerun";
    const set = ({ frame, origin, reveal }: PendingHook) => {
      const { page } = frame;
      const run = () => {
        if (repeats) page.undoLog.set(frame.box, "children", []);
        else {
          const others = page.enchantments.filter((other) => other.action !== action);
          page.undoLog.set(page, "enchantments", others);
        }
        reveal();
      };
      const href = findSoleAddress(origin.content, frame);
      const action = { origin, repeats, run };
      const link = href ? { href } : { action, once: !repeats };
      page.enchant({ target, looks: resolveTextStyles(style, frame), ...link });
    };
    return (plan) => {
      if (how && !repeats) plan.revisions = [...plan.revisions, { target, how }];
      plan.gates.push({ shows: false, set });
    };
  };

export const CLICK_MACROS: MacroTable = {
  changers: {
    [clickAliases("")]: clickChanger(),
    [clickAliases("-replace")]: clickChanger("replace"),
    [clickAliases("-append")]: clickChanger("append"),
    [clickAliases("-prepend")]: clickChanger("prepend"),
    "click-rerun": clickChanger("rerun"),
  },
  commands: {
    [clickAliases("-goto")]: (args) => {
      const [target, name] = [args.next(HOOK_OR_TEXT), args.next(STRING)];
      return (frame) =>
        frame.page.enchant({
          target,
          looks: [],
          action: goToAction(requireDestination(name, frame)),
        });
    },
    [clickAliases("-undo")]: (args) => {
      const target = args.next(HOOK_OR_TEXT);
      return (frame) => frame.page.enchant({ target, looks: [], action: undoAction(frame) });
    },
  },
};
