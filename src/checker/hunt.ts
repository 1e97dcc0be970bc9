import { KeyTable } from "./key-table.js";
import type { SearchOptions } from "./search.js";
import type { Visitor, Walker } from "./walker.js";

export interface HuntOptions<P> extends SearchOptions {
  /** A whole number that rises as the quarry nears, and is infinite when it is caught. */
  score(progress: P): number;
  /** Does whatever is worth doing in every state. */
  tend(progress: P): P;
}

/**
 * Looks for one state, trying the most promising first, and goes on past endings. What can be
 * reached is found early. It says nothing if it could not look everywhere.
 */
export async function hunt<P>(
  walker: Walker<P>,
  options: HuntOptions<P>,
): Promise<boolean | undefined> {
  const { limit, pace, score, tend } = options;
  const seen = new KeyTable();
  const waiting: P[][] = [];
  let count = 0;
  let caught = false;

  const visit: Visitor<P> = (step) => {
    const progress = tend(step.progress);
    const key = walker.keyOf(progress);
    if (seen.get(key) !== undefined) return;
    seen.add(key, count++);
    const points = score(progress);
    if (points === Number.POSITIVE_INFINITY) {
      caught = true;
    } else {
      while (waiting.length <= points) waiting.push([]);
      waiting[points]?.push(progress);
    }
  };

  await walker.prepare(pace);
  await walker.start(pace, visit);
  while (!caught && waiting.length > 0 && count <= limit) {
    const best = waiting.at(-1) ?? [];
    if (best.length === 0) waiting.pop();
    else if (walker.isCostly) await walker.expand(pace, best.pop() as P, visit);
    else walker.expandAtOnce(best.pop() as P, visit);
    if (pace.shouldYield()) await pace.yield();
  }
  if (caught) return true;
  return count > limit || walker.gaps.size > 0 ? undefined : false;
}
