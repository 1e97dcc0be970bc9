import { itemsTestedBy } from "../condition.js";
import { NO_RULES } from "../items.js";
import type { PlaceState } from "../place-state.js";

/** Where one fact about a seeker, such as holding the key, is read and where it is overwritten. */
export interface FactUse {
  /** In these places, the fact decides which moves are on offer. */
  readonly readIn: PlaceState[];
  /** The fact decides whether the seeker may enter these places, or what they are given there. */
  readonly readOnArrival: PlaceState[];
  /** Entering these places sets the fact, whatever it was before. */
  readonly overwritten: Set<PlaceState>;
}

/** The facts that a game's rules read. Conditions on text are left out: they change no move. */
export interface FactUses {
  /** Holding an item. */
  readonly items: ReadonlyMap<string, FactUse>;
  /** Having been to a place. */
  readonly seen: ReadonlyMap<string, FactUse>;
  /** Having answered a place's question. */
  readonly solved: ReadonlyMap<string, FactUse>;
  /** The places whose choices ask whether this is the first visit. */
  readonly askFirst: ReadonlySet<string>;
}

/** Leaves out the plain cells, which are most of a large maze. A program may give one rules later. */
export function placesWithRules(places: ReadonlyMap<string, PlaceState>): PlaceState[] {
  return [...places.values()].filter(
    ({ plain, rules, question }) => !plain || rules !== NO_RULES || question,
  );
}

/** `watched` are items that something outside the game reads, wherever the seeker is. */
export function findFactUses(
  places: ReadonlyMap<string, PlaceState>,
  watched: readonly string[],
): FactUses {
  const described = placesWithRules(places);
  const items = new Map<string, FactUse>();
  const useOf = (item: string): FactUse => {
    const use = items.get(item) ?? { readIn: [], readOnArrival: [], overwritten: new Set() };
    items.set(item, use);
    return use;
  };

  const askFirst = new Set<string>();
  const readsOnReturn = { "first visit": new Set<string>(), solved: new Set<string>() };
  const removable = new Set(described.flatMap(({ rules }) => rules.removes));
  for (const place of described) {
    const { requires, excludedBy } = place.rules;
    for (const item of [...requires, ...excludedBy]) useOf(item).readOnArrival.push(place);
    for (const test of place.changes.flatMap(({ when }) => when.flat())) {
      if (test.kind === "item") useOf(test.item).readOnArrival.push(place);
      else if (test.kind !== "comparison") readsOnReturn[test.kind].add(place.id);
    }
    for (const { when } of place.writtenWays()) {
      for (const item of itemsTestedBy(when)) useOf(item).readIn.push(place);
      if (when.flat().some(({ kind }) => kind === "first visit")) askFirst.add(place.id);
    }
  }

  // The items already show whether a one-time gift was given, unless it can be lost again.
  const canMatter = (item: string) =>
    (items.has(item) || watched.includes(item)) && removable.has(item);
  const seen = new Map<string, FactUse>();
  const solved = new Map<string, FactUse>();
  for (const place of described) {
    const { id, rules, question } = place;
    for (const item of [...rules.adds, ...rules.removes]) items.get(item)?.overwritten.add(place);
    const onReturn = { readIn: [], readOnArrival: [place], overwritten: new Set([place]) };
    if (askFirst.has(id) || readsOnReturn["first visit"].has(id) || rules.addsOnce.some(canMatter))
      seen.set(id, onReturn);
    if (readsOnReturn.solved.has(id) || question?.reward.some(canMatter)) solved.set(id, onReturn);
  }
  return { items, seen, solved, askFirst };
}

/**
 * Liveness analysis: finds the places from which a fact can still be read, as a compiler does for
 * a variable. It treats every lock as open, so it may keep a fact that cannot matter, but it never
 * drops one that can.
 */
export class FactLiveness {
  readonly #places: ReadonlyMap<string, PlaceState>;
  readonly #numbers = new Map<string, number>();
  #predecessors: Map<string, PlaceState[]> | undefined;

  constructor(places: ReadonlyMap<string, PlaceState>) {
    this.#places = places;
  }

  /** A small number for a place, given out as places are first asked about. */
  numberOf(id: string): number {
    const known = this.#numbers.get(id);
    if (known !== undefined) return known;
    this.#numbers.set(id, this.#numbers.size);
    return this.#numbers.size - 1;
  }

  /** The places where a fact is live, as one bit for each place's number. Read it with `isLive`. */
  livePlaces({ readIn, readOnArrival, overwritten }: FactUse): Uint8Array {
    const live = new Uint8Array(Math.ceil(this.#places.size / 8));
    const pending: PlaceState[] = [];
    const mark = (place: PlaceState) => {
      const number = this.numberOf(place.id);
      if (isLive(live, number)) return;
      live[number >> 3] = (live[number >> 3] ?? 0) | (1 << (number & 7));
      pending.push(place);
    };
    readIn.forEach(mark);
    for (const place of readOnArrival) this.#predecessorsOf(place).forEach(mark);
    for (const place of pending)
      if (!overwritten.has(place)) this.#predecessorsOf(place).forEach(mark);
    return live;
  }

  /** Builds the reverse graph, yielding after each place. Without this, first use builds it at once. */
  *prepare(): Generator<void> {
    if (this.#predecessors) return;
    const predecessors = new Map<string, PlaceState[]>();
    for (const source of this.#places.values()) {
      this.numberOf(source.id);
      for (const id of source.leadsTo()) {
        const known = predecessors.get(id);
        if (known) known.push(source);
        else predecessors.set(id, [source]);
      }
      yield;
    }
    this.#predecessors = predecessors;
  }

  /** The places from which a seeker can arrive at this one. */
  #predecessorsOf(place: PlaceState): readonly PlaceState[] {
    if (!this.#predecessors) Array.from(this.prepare());
    return this.#predecessors?.get(place.id) ?? [];
  }
}

export function isLive(places: Uint8Array, number: number): boolean {
  return ((places[number >> 3] ?? 0) & (1 << (number & 7))) !== 0;
}
