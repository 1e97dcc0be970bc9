import { z } from "zod";
import type { Objective, Quest, QuestEvent } from "./quest.js";
import { isSameEvent, QuestEventSet } from "./quest.js";
import type { QuestSet } from "./quest-set.js";

const STATUSES = ["unavailable", "available", "obtained", "in-progress", "completed"] as const;

export type QuestStatus = (typeof STATUSES)[number];

const SavedEvent = z.object({ type: z.string(), target: z.string() });

const QuestEntry = z.object({
  quest: z.string(),
  status: z.enum(STATUSES),
  /** Stays true while the quest is unavailable for a time, and the counts stay too. */
  accepted: z.boolean(),
  /** How often each event has happened since the quest was accepted. */
  counts: z.array(SavedEvent.extend({ count: z.int().min(1) })).readonly(),
});

/** One seeker's progress in one quest. */
export type QuestEntry = Readonly<z.infer<typeof QuestEntry>>;

export const QuestLedger = z.object({
  /** An entry stays when its quest is removed, in case it comes back. */
  entries: z.array(QuestEntry).readonly(),
  /** The events that objectives look for, and whether each has ever happened. */
  deeds: z.array(SavedEvent.extend({ done: z.boolean() })).readonly(),
});

/** One seeker's progress in a set of quests. */
export type QuestLedger = Readonly<z.infer<typeof QuestLedger>>;

export const EMPTY_LEDGER: QuestLedger = { entries: [], deeds: [] };

export function questEntryOf(ledger: QuestLedger, { key }: Pick<Quest, "key">): QuestEntry {
  const entry = ledger.entries.find(({ quest }) => quest === key);
  return entry ?? { quest: key, status: "unavailable", accepted: false, counts: [] };
}

export function withEntry(ledger: QuestLedger, entry: QuestEntry): QuestLedger {
  const others = ledger.entries.filter(({ quest }) => quest !== entry.quest);
  return { ...ledger, entries: [...others, entry] };
}

/** The checker makes a new ledger for most moves, and a short one is not worth indexing. */
const MAX_UNINDEXED_EVENTS = 64;

const happenedIndex = new WeakMap<QuestLedger["deeds"], QuestEventSet>();

export function hasHappened({ deeds }: QuestLedger, event: QuestEvent): boolean {
  if (deeds.length <= MAX_UNINDEXED_EVENTS)
    return deeds.some((own) => own.done && isSameEvent(own, event));
  if (!happenedIndex.has(deeds))
    happenedIndex.set(deeds, new QuestEventSet(deeds.filter(({ done }) => done)));
  return happenedIndex.get(deeds)?.has(event) ?? false;
}

/** How often an event has happened since the quest was accepted. */
export function timesCounted(entry: QuestEntry, event: QuestEvent): number {
  return entry.counts.find((own) => isSameEvent(own, event))?.count ?? 0;
}

/** How far an objective has come, up to its goal. */
export function objectiveCount(ledger: QuestLedger, entry: QuestEntry, objective: Objective) {
  if (!objective.counted) return hasHappened(ledger, objective) ? 1 : 0;
  return Math.min(timesCounted(entry, objective), objective.goal);
}

/** What a seeker did before an edit changed the quests. */
interface PastPlay {
  /** Whether the seeker did this while no objective was looking for it. */
  did(event: QuestEvent): boolean;
  /** The current id of a place that may have been renamed. */
  place?(id: string): string;
}

/** Carries a ledger across edits: renamed targets, and objectives that are new or gone. */
export function refreshLedger(quests: QuestSet, ledger: QuestLedger, past: PastPlay): QuestLedger {
  const withCurrentTarget = <T extends QuestEvent>(event: T): T => {
    if (quests.watches(event)) return event;
    const isPlace = event.type === "entered" || event.type === "solved";
    const target = (isPlace && past.place?.(event.target)) || event.target;
    const match = quests.findWatched({ type: event.type, target });
    return match ? { ...event, target: match.target } : event;
  };

  const known = ledger.deeds.map(withCurrentTarget);
  const kept = known.filter((event) => event.done || quests.watches(event));
  const listed = new QuestEventSet(known);
  const added = quests.watchedEvents
    .filter((event) => !listed.has(event))
    .map((event) => ({ ...event, done: past.did(event) }));
  return {
    entries: ledger.entries.map((entry) => ({
      ...entry,
      counts: entry.counts.map(withCurrentTarget),
    })),
    deeds: [...kept, ...added],
  };
}
