import type { TextStyle } from "../../../../engine/node.js";
import type { Page } from "./page.js";
import type { Action, Box } from "./parts.js";
import { boxesOf, type Target } from "./targets.js";

/** Styles its target or makes a link of it, and goes on doing so as more of the page appears. */
export interface Enchantment {
  readonly target: Target;
  readonly looks: readonly TextStyle[];
  readonly unseen?: boolean | undefined;
  readonly action?: Action;
  readonly href?: string | undefined;
}

export type Spell = Omit<Enchantment, "target">;

/** What the enchantments do to each box as the page stands. Of two links, the older is on top. */
export function spellsOn(page: Page): Map<Box, Spell> {
  const spells = new Map<Box, Spell>();
  for (const { target, ...spell } of page.enchantments) {
    for (const box of boxesOf(target, page)) {
      if (spell.unseen && box !== page.passageBox) page.trail.set(box, "unseen", true);
      const older = spells.get(box);
      // A colour for the whole page was chosen against a background that is gone.
      const looks = box === page.passageBox ? [] : [...(older?.looks ?? []), ...spell.looks];
      spells.set(box, { ...(older?.action || older?.href ? older : spell), looks });
    }
  }
  return spells;
}
