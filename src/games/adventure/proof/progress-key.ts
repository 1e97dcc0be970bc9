import type { PlaceState } from "../place-state.js";
import type { AdventureProgress } from "../progress.js";
import { type FactLiveness, type FactUse, type FactUses, isLive } from "./liveness.js";

interface Fact {
  readonly index: number;
  /** What the fact adds to a key that is a number. */
  readonly weight: number;
  readonly use: FactUse;
  /** The places where it is live. Worked out when the fact is first true of a seeker. */
  live: Uint8Array | undefined;
}

/**
 * Makes the function that keys a progress for the search: by its place, and by only those facts
 * that a rule can still read from there. It assumes that every question is answered on arrival.
 */
export function makeProgressKey(
  places: ReadonlyMap<string, PlaceState>,
  uses: FactUses,
  liveness: FactLiveness,
): (progress: AdventureProgress) => string | number {
  // Each place has two codes: one for a first visit that matters, and one for any other.
  const placeCodes = 2 * places.size;
  let count = 0;
  const factsOf = (kind: ReadonlyMap<string, FactUse>) => {
    const facts = new Map<string, Fact>();
    for (const [name, use] of kind) {
      facts.set(name, { index: count, weight: placeCodes * 2 ** count++, use, live: undefined });
    }
    return facts;
  };
  const [items, seen, solved] = [factsOf(uses.items), factsOf(uses.seen), factsOf(uses.solved)];

  const matters = (fact: Fact | undefined, place: number): fact is Fact => {
    if (!fact) return false;
    fact.live ??= liveness.livePlaces(fact.use);
    return isLive(fact.live, place);
  };
  const placeCodeOf = ({ at, first }: AdventureProgress, place: number) =>
    2 * place + (first && uses.askFirst.has(at) ? 1 : 0);

  const sum = (facts: Map<string, Fact>, names: readonly string[], place: number) => {
    let total = 0;
    for (const name of facts.size > 0 ? names : []) {
      const fact = facts.get(name);
      if (matters(fact, place)) total += fact.weight;
    }
    return total;
  };
  const asNumber = (progress: AdventureProgress) => {
    const place = liveness.numberOf(progress.at);
    const facts = sum(items, progress.items, place) + sum(seen, progress.seen, place);
    return placeCodeOf(progress, place) + facts + sum(solved, progress.solved, place);
  };

  const asText = (progress: AdventureProgress) => {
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
    return [placeCodeOf(progress, place), ...held.sort((a, b) => a - b)].join();
  };

  // A number is several times cheaper to make and look up, so use one if it has a bit for each fact.
  return placeCodes * 2 ** count <= Number.MAX_SAFE_INTEGER ? asNumber : asText;
}
