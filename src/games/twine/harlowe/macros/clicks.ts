import type { Enchantment } from "../page/enchantment.js";
import type { Revision, Waiting } from "../run/plan.js";
import { STRING } from "../values/kinds.js";
import { soleAddress } from "./addresses.js";
import type { ChangerRule, Macros } from "./macro.js";
import { looksOf, STYLE, TARGET } from "./parameters.js";
import { leadingTo } from "./passage-links.js";
import { passageNamed, undoing } from "./travel.js";

/** A phone has no pointer to hover with, so there too Harlowe takes each of these for a click. */
const spelt = (suffix: string) =>
  ["click", "mouseover", "mouseout"].map((verb) => verb + suffix).join(" ");

const clicking =
  (how?: Revision | "rerun"): ChangerRule =>
  (args) => {
    const [target, style] = [args.next(TARGET), args.optional(STYLE)];
    const repeats = how === "rerun";
    const set = ({ frame, origin, reveal }: Waiting) => {
      const { page } = frame;
      const run = () => {
        if (repeats) frame.box.children = [];
        else page.enchantments = page.enchantments.filter((other) => other !== enchantment);
        reveal();
      };
      const href = soleAddress(origin.content, frame);
      const link = href ? { href } : { action: { origin, repeats, run } };
      const enchantment: Enchantment = { target, looks: looksOf(style, frame), ...link };
      page.enchant(enchantment);
    };
    return (plan) => {
      if (how && !repeats) plan.revisions = [...plan.revisions, { target, how }];
      plan.gates.push({ shows: false, set });
    };
  };

export const CLICKS: Macros = {
  changers: {
    [spelt("")]: clicking(),
    [spelt("-replace")]: clicking("replace"),
    [spelt("-append")]: clicking("append"),
    [spelt("-prepend")]: clicking("prepend"),
    "click-rerun": clicking("rerun"),
  },
  commands: {
    [spelt("-goto")]: (args) => {
      const [target, name] = [args.next(TARGET), args.next(STRING)];
      return (frame) =>
        frame.page.enchant({ target, looks: [], action: leadingTo(passageNamed(name, frame)) });
    },
    [spelt("-undo")]: (args) => {
      const target = args.next(TARGET);
      return (frame) => frame.page.enchant({ target, looks: [], action: undoing(frame) });
    },
  },
};
