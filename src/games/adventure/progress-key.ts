import { isLive, type Liveness, type Use } from "./liveness.js";
import type { PlaceState } from "./place-state.js";
import type { Progress } from "./progress.js";
import type { Uses } from "./uses.js";

interface Fact {
  readonly index: number;
  /** What the fact adds to a key that is a number. */
  readonly weight: number;
  readonly use: Use;
  /** Found when the fact is first true of a seeker. */
  live: Uint8Array | undefined;
}

/**
 * Keys a progress by its place, and by only those facts that a rule can still read from there.
 * It takes every question to be answered on arrival.
 */
export function progressKey(
  places: ReadonlyMap<string, PlaceState>,
  uses: Uses,
  liveness: Liveness,
): (progress: Progress) => string | number {
  // Each place has two numbers: one for a first visit that matters, and one for any other.
  const spots = 2 * places.size;
  let count = 0;
  const factsOf = (kind: ReadonlyMap<string, Use>) => {
    const facts = new Map<string, Fact>();
    for (const [name, use] of kind) {
      facts.set(name, { index: count, weight: spots * 2 ** count++, use, live: undefined });
    }
    return facts;
  };
  const [items, seen, solved] = [factsOf(uses.items), factsOf(uses.seen), factsOf(uses.solved)];

  const matters = (fact: Fact | undefined, place: number): fact is Fact => {
    if (!fact) return false;
    fact.live ??= liveness.placesOf(fact.use);
    return isLive(fact.live, place);
  };
  const spotOf = ({ at, first }: Progress, place: number) =>
    2 * place + (first && uses.askFirst.has(at) ? 1 : 0);

  const sum = (facts: Map<string, Fact>, names: readonly string[], place: number) => {
    let total = 0;
    for (const name of facts.size > 0 ? names : []) {
      const fact = facts.get(name);
      if (matters(fact, place)) total += fact.weight;
    }
    return total;
  };
  const asNumber = (progress: Progress) => {
    const place = liveness.numberOf(progress.at);
    const facts = sum(items, progress.items, place) + sum(seen, progress.seen, place);
    return spotOf(progress, place) + facts + sum(solved, progress.solved, place);
  };

  const asText = (progress: Progress) => {
    const place = liveness.numberOf(progress.at);
    const indexes = (facts: Map<string, Fact>, names: readonly string[]) =>
      names
        .map((name) => facts.get(name))
        .filter((fact) => matters(fact, place))
        .map(({ index }) => index);
    const held = [
      ...indexes(items, progress.items),
      ...indexes(seen, progress.seen),
      ...indexes(solved, progress.solved),
    ];
    return [spotOf(progress, place), ...held.sort((a, b) => a - b)].join();
  };

  // A number is several times cheaper to make and to look up, while every fact has a bit in it.
  return spots * 2 ** count <= Number.MAX_SAFE_INTEGER ? asNumber : asText;
}
