import { z } from "zod";
import { DeedSet } from "./deed-set.js";
import { type Deed, isSameDeed, type Objective } from "./objective.js";
import type { Quest } from "./quest.js";

const STATUSES = ["unavailable", "available", "obtained", "in-progress", "completed"] as const;

export type Status = (typeof STATUSES)[number];

const SavedDeed = z.object({ type: z.string(), target: z.string() });

const Entry = z.object({
  quest: z.string(),
  status: z.enum(STATUSES),
  /** Outlasts a spell of being unavailable, as the counts do. */
  accepted: z.boolean(),
  /** Since acceptance. */
  counts: z.array(SavedDeed.extend({ count: z.int().min(1) })).readonly(),
});

/** One seeker's progress in one quest. */
export type Entry = Readonly<z.infer<typeof Entry>>;

export const Ledger = z.object({
  /** An entry stays when its quest is removed, in case it comes back. */
  entries: z.array(Entry).readonly(),
  /** The deeds that objectives look for, and whether each was ever done. */
  deeds: z.array(SavedDeed.extend({ done: z.boolean() })).readonly(),
});

/** One seeker's progress in a set of quests. */
export type Ledger = Readonly<z.infer<typeof Ledger>>;

export const EMPTY_LEDGER: Ledger = { entries: [], deeds: [] };

export function entryOf(ledger: Ledger, { key }: Pick<Quest, "key">): Entry {
  const entry = ledger.entries.find(({ quest }) => quest === key);
  return entry ?? { quest: key, status: "unavailable", accepted: false, counts: [] };
}

export function withEntry(ledger: Ledger, entry: Entry): Ledger {
  const others = ledger.entries.filter(({ quest }) => quest !== entry.quest);
  return { ...ledger, entries: [...others, entry] };
}

/** A search makes a new ledger for most moves, and a short one is not worth indexing. */
const MOST_SCANNED = 64;

const doneIn = new WeakMap<Ledger["deeds"], DeedSet>();

export function isDone({ deeds }: Ledger, deed: Deed): boolean {
  if (deeds.length <= MOST_SCANNED) return deeds.some((own) => own.done && isSameDeed(own, deed));
  if (!doneIn.has(deeds)) doneIn.set(deeds, new DeedSet(deeds.filter(({ done }) => done)));
  return doneIn.get(deeds)?.has(deed) ?? false;
}

export function timesDone(entry: Entry, deed: Deed): number {
  return entry.counts.find((own) => isSameDeed(own, deed))?.count ?? 0;
}

/** How far an objective has come, up to its goal. */
export function countOf(ledger: Ledger, entry: Entry, objective: Objective): number {
  if (!objective.counted) return isDone(ledger, objective) ? 1 : 0;
  return Math.min(timesDone(entry, objective), objective.goal);
}
