import type { Adventure } from "../adventure.js";
import { type Comparison, comparisonHolds, comparisonsIn, namesComparedBy } from "../condition.js";
import { valuesOnRoute } from "../counters/check-rules.js";
import type { ArrivalRules } from "../counters/counters.js";
import { namesIn, valueOfName } from "../counters/expression.js";
import type { CounterChange } from "../counters/rules.js";
import type { PlaceState } from "../place-state.js";
import type { AdventureProgress } from "../progress.js";
import { type FactLiveness, type FactUse, isLive, placesWithRules } from "./liveness.js";

/* Which counters and rolls can affect a move. The checker keeps only those. */

/** The counters that the checker works out on each arrival. */
export interface FollowedCounters {
  /** Those that can affect a move. */
  readonly relevant: ReadonlySet<string>;
  /** Those, and the ones that a route's labels and answers show. Only the relevant are searched. */
  readonly shown: ReadonlySet<string>;
}

export function findFollowedCounters(game: Adventure): FollowedCounters {
  return { relevant: findRelevantCounters(game), shown: findRelevantCounters(game, namesOnRoute) };
}

/** Gives the counters and rolls that a place reads once the seeker has arrived. */
type NamesRead = (place: PlaceState) => string[];

/** The counters that a rule tests, and those that such a counter is worked out from. */
export function findRelevantCounters(
  { places, counters, milestones }: Adventure,
  namesRead: NamesRead = namesInChoices,
): Set<string> {
  const described = placesWithRules(places);
  const tested = described.flatMap((place) => [
    ...namesComparedBy(place.rules.when ?? []),
    ...namesRead(place),
  ]);
  const relevant = new Set(
    [...tested, ...namesComparedBy([[...milestones.values()]])].filter((name) =>
      counters.all.has(name),
    ),
  );
  for (let size = -1; size < relevant.size; ) {
    size = relevant.size;
    for (const place of described)
      for (const name of countersReadOnArrival(place, relevant, namesRead).all) relevant.add(name);
  }
  return relevant;
}

function namesInChoices(place: PlaceState): string[] {
  return place.writtenWays().flatMap(({ when }) => namesComparedBy(when));
}

export function namesOnRoute(place: PlaceState): string[] {
  return [...namesInChoices(place), ...namesIn(...valuesOnRoute(place))];
}

/** The comparisons in a place's choices that read one of its rolls. */
export function comparisonsOfRolls(place: PlaceState): Comparison[] {
  const isRoll = (name: string) => place.rolls.some((roll) => roll.name === name);
  const all = place.writtenWays().flatMap(({ when }) => comparisonsIn(when));
  return all.filter(({ left, right }) => namesIn(left, right).some(isRoll));
}

/** The changes to relevant counters, and the rolls that those or the place's choices read. */
export function relevantRules(
  place: PlaceState,
  relevant: ReadonlySet<string>,
  namesRead: NamesRead = namesInChoices,
): ArrivalRules {
  const changes = place.changes.filter(({ name }) => relevant.has(name));
  const read = new Set([...namesRead(place), ...changes.flatMap(namesReadBy)]);
  const rolls = place.rolls.toReversed().filter(({ name, value }) => {
    if (read.has(name)) for (const other of namesIn(value)) read.add(other);
    return read.has(name);
  });
  return { rolls: rolls.reverse(), changes };
}

function namesReadBy({ when, value }: CounterChange): string[] {
  return [...namesComparedBy(when), ...namesIn(value)];
}

/**
 * The counters that an arrival reads: `all` of them, and those whose value from `before` it decides
 * something else. `set` are those that it sets whatever they were.
 */
function countersReadOnArrival(
  place: PlaceState,
  relevant: ReadonlySet<string>,
  namesRead?: NamesRead,
) {
  const { rolls, changes } = relevantRules(place, relevant, namesRead);
  const isCounter = (name: string) => place.game.counters.all.has(name);
  const before = new Set(
    [
      ...namesComparedBy(place.rules.when ?? []),
      ...rolls.flatMap(({ value }) => namesIn(value)),
    ].filter(isCounter),
  );
  const all = new Set(before);
  const set = new Set<string>();
  for (const change of changes) {
    const read = namesReadBy(change).filter(isCounter);
    for (const name of read) all.add(name);
    // `gold + 1` only carries gold's value on, so it matters if gold does afterwards.
    for (const name of read) if (name !== change.name && !set.has(name)) before.add(name);
    if (change.when.length === 0 && !read.includes(change.name)) set.add(change.name);
  }
  return { all, before, set };
}

/** Where each relevant counter is read and overwritten. */
export function findCounterUses(
  game: Adventure,
  relevant: ReadonlySet<string>,
): Map<string, FactUse> {
  const uses = new Map(
    [...relevant].map((name): [string, FactUse] => [
      name,
      { readIn: [], readOnArrival: [], overwritten: new Set() },
    ]),
  );
  const watched = namesComparedBy([[...game.milestones.values()]]);
  for (const place of game.places.values()) {
    for (const name of watched) uses.get(name)?.readIn.push(place);
  }
  for (const place of placesWithRules(game.places)) {
    const { before, set } = countersReadOnArrival(place, relevant);
    for (const name of namesInChoices(place)) uses.get(name)?.readIn.push(place);
    for (const name of before) uses.get(name)?.readOnArrival.push(place);
    for (const name of set) uses.get(name)?.overwritten.add(place);
  }
  return uses;
}

/** Extends a key by the counters that are live in the seeker's place, and by what its rolls decide. */
export function withCountersInKey(
  keyOf: (progress: AdventureProgress) => string | number,
  game: Adventure,
  uses: ReadonlyMap<string, FactUse>,
  liveness: FactLiveness,
): (progress: AdventureProgress) => number {
  const live = new Map<string, Uint8Array>();
  const partsOf = (place: PlaceState) => {
    const number = liveness.numberOf(place.id);
    const counters = [...uses].flatMap(([name, use]) => {
      const places = live.get(name) ?? liveness.livePlaces(use);
      live.set(name, places);
      const { min, max } = game.counters.boundsOf(name);
      return isLive(places, number) ? { name, min, size: max - min + 1 } : [];
    });
    const asked = comparisonsOfRolls(place);
    const isSmall =
      counters.reduce((all, { size }) => all * size, 2 ** (asked.length + 1)) <=
      Number.MAX_SAFE_INTEGER;
    return { counters, asked, isSmall };
  };
  const partsByPlace = new Map<string, ReturnType<typeof partsOf>>();

  // Each half of the key gets a small number as it is first met, so the whole is a number too.
  const [facts, values] = [new Map<string | number, number>(), new Map<string | number, number>()];
  const numberOf = (known: typeof facts, key: string | number) =>
    known.get(key) ?? known.set(key, known.size).size - 1;

  return (progress) => {
    const place = game.stateOf(progress);
    const parts = partsByPlace.get(place.id) ?? partsOf(place);
    partsByPlace.set(place.id, parts);
    let key: string | number = place.isAsking(progress) ? 1 : 0;
    const add = (digit: number, base: number) => {
      key = parts.isSmall ? Number(key) * base + digit : `${key},${digit}`;
    };
    for (const { name, min, size } of parts.counters) add(valueOfName(progress, name) - min, size);
    for (const comparison of parts.asked) add(comparisonHolds(comparison, progress) ? 1 : 0, 2);
    return numberOf(values, key) * 2 ** 26 + numberOf(facts, keyOf(progress));
  };
}
