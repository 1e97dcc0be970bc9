import { z } from "zod";
import { SavedMoves } from "./in-page-moves.js";
import { HarloweValueSchema } from "./values/value.js";

const Variables = z.record(z.string().startsWith("$"), HarloweValueSchema).readonly();

/** What the story knew as the seeker came into a passage, before any of the passage had run. */
const PassageEntry = z.object({
  at: z.string(),
  variables: Variables,
  /** The patterns that typed variables must match. */
  types: Variables.optional(),
  turns: z.int().positive(),
  /** The latest passages left, and a count of the visits before those. Kept only if it is read. */
  history: z.array(z.string()).readonly().optional(),
  earlier: z
    .array(z.tuple([z.string(), z.int().positive()]))
    .readonly()
    .optional(),
  /** The story begins here, so its startup passages run. */
  first: z.literal(true).optional(),
  /** A chain of jumps was cut here, so this passage may not jump again by itself. */
  stalled: z.literal(true).optional(),
  /** How the dice have fallen in this passage. */
  rolls: z.array(z.int().nonnegative()).readonly(),
  /** The seed of the rolls after those, where there have been too many to list. */
  seed: z.uint32().optional(),
});

/** A game that the story itself has saved, with `(save-game:)`. */
const StorySlot = z.object({ slot: z.string(), name: z.string(), entry: PassageEntry });

/**
 * A page is never saved. It is made again from the entry and the moves since (`deeds`), so a save
 * stays small, and an edit to the passage shows at once.
 */
export const StoryProgress = z.object({
  entry: PassageEntry,
  deeds: SavedMoves,
  /** Earlier entries, the latest last, as far back as the story's own undo links can go. */
  past: z.array(PassageEntry).readonly(),
  /** What `(save-game:)` has kept. */
  slots: z.array(StorySlot).readonly(),
});

export type PassageEntry = Readonly<z.infer<typeof PassageEntry>>;
export type StorySlot = Readonly<z.infer<typeof StorySlot>>;
export type StoryProgress = Readonly<z.infer<typeof StoryProgress>>;

const MAX_IN_ORDER = 200;

/** Keeps `(history:)` within the size of a value, however long the seeker plays. */
const MAX_REPEATS = 20;

type History = Pick<PassageEntry, "history" | "earlier">;

/** The history of whatever passage comes after this one. */
export function historyAfter({ at, history = [], earlier = [] }: PassageEntry): History {
  const [oldest, ...rest] = history;
  if (oldest === undefined || history.length < MAX_IN_ORDER) return { history: [...history, at] };
  const counts = new Map(earlier);
  counts.set(oldest, (counts.get(oldest) ?? 0) + 1);
  return { history: [...rest, at], earlier: [...counts] };
}

export function passageHistoryOf({ history = [], earlier = [] }: History): string[] {
  const repeated = earlier.flatMap(([name, count]) =>
    Array<string>(Math.min(count, MAX_REPEATS)).fill(name),
  );
  return [...repeated, ...history];
}

/** Counts the visits to a passage, including the one that is under way. */
export function countVisits(name: string, { at, history = [], earlier = [] }: PassageEntry) {
  const longAgo = earlier.find(([other]) => other === name)?.[1] ?? 0;
  return longAgo + history.filter((other) => other === name).length + Number(at === name);
}
