import type { Entry } from "./harlowe/progress.js";

const MOST_IN_ORDER = 200;

/** Keeps `(history:)` within the size of a value, however long the seeker plays. */
const MOST_REPEATS = 20;

type History = Pick<Entry, "history" | "earlier">;

/** The history of whatever passage comes after this one. */
export function historyAfter({ at, history = [], earlier = [] }: Entry): History {
  const [oldest, ...rest] = history;
  if (oldest === undefined || history.length < MOST_IN_ORDER) return { history: [...history, at] };
  const counts = new Map(earlier);
  counts.set(oldest, (counts.get(oldest) ?? 0) + 1);
  return { history: [...rest, at], earlier: [...counts] };
}

export function passagesLeft({ history = [], earlier = [] }: History): string[] {
  const repeated = earlier.flatMap(([name, count]) =>
    Array<string>(Math.min(count, MOST_REPEATS)).fill(name),
  );
  return [...repeated, ...history];
}

/** Counts the visit that is under way too. */
export function visitsTo(name: string, { at, history = [], earlier = [] }: Entry): number {
  const longAgo = earlier.find(([other]) => other === name)?.[1] ?? 0;
  return longAgo + history.filter((other) => other === name).length + Number(at === name);
}
