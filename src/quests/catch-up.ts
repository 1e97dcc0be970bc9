import { DeedSet } from "./deed-set.js";
import type { Ledger } from "./ledger.js";
import type { Deed } from "./objective.js";
import type { QuestSet } from "./quest-set.js";

export interface History {
  /** Whether the seeker did this while no objective was looking for it. */
  did(deed: Deed): boolean;
  /** Today's id for a place. */
  place?(id: string): string;
}

/** Carries a ledger across edits: renamed targets, and objectives that are new or gone. */
export function catchUp(quests: QuestSet, ledger: Ledger, history: History): Ledger {
  const today = <T extends Deed>(deed: T): T => {
    if (quests.watches(deed)) return deed;
    const isPlace = deed.type === "entered" || deed.type === "solved";
    const target = (isPlace && history.place?.(deed.target)) || deed.target;
    const match = quests.deedLike({ type: deed.type, target });
    return match ? { ...deed, target: match.target } : deed;
  };

  const known = ledger.deeds.map(today);
  const kept = known.filter((deed) => deed.done || quests.watches(deed));
  const listed = new DeedSet(known);
  const added = quests.deeds
    .filter((deed) => !listed.has(deed))
    .map((deed) => ({ ...deed, done: history.did(deed) }));
  return {
    entries: ledger.entries.map((entry) => ({ ...entry, counts: entry.counts.map(today) })),
    deeds: [...kept, ...added],
  };
}
