import type { PlaceState } from "./place-state.js";

/** Where one fact about a seeker, such as holding the key, is read and where it is overwritten. */
export interface Use {
  /** Standing in one of these, the fact decides which moves are on offer. */
  readonly readIn: PlaceState[];
  /** Arriving at one of these, the fact decides whether the seeker may, or what they are given. */
  readonly readOnArrival: PlaceState[];
  /** Arriving at one of these settles the fact, whatever it was before. */
  readonly overwritten: Set<PlaceState>;
}

/**
 * Finds the places from which a fact can still be read, as a compiler finds where a variable is
 * live. Locks are taken to be open, so it may keep a fact that cannot matter, but never drops one
 * that can.
 */
export class Liveness {
  readonly #places: ReadonlyMap<string, PlaceState>;
  readonly #numbers = new Map<string, number>();
  #sources: Map<string, PlaceState[]> | undefined;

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

  /** One bit for each place's number: read it with `isLive`. */
  placesOf({ readIn, readOnArrival, overwritten }: Use): Uint8Array {
    const live = new Uint8Array(Math.ceil(this.#places.size / 8));
    const pending: PlaceState[] = [];
    const mark = (place: PlaceState) => {
      const number = this.numberOf(place.id);
      if (isLive(live, number)) return;
      live[number >> 3] = (live[number >> 3] ?? 0) | (1 << (number & 7));
      pending.push(place);
    };
    readIn.forEach(mark);
    for (const place of readOnArrival) this.#sourcesOf(place).forEach(mark);
    for (const place of pending) if (!overwritten.has(place)) this.#sourcesOf(place).forEach(mark);
    return live;
  }

  /** Reverses the ways between places, one place a step. Otherwise first use does it all at once. */
  *prepare(): Generator<void> {
    if (this.#sources) return;
    const sources = new Map<string, PlaceState[]>();
    for (const source of this.#places.values()) {
      this.numberOf(source.id);
      for (const id of source.leadsTo()) {
        const known = sources.get(id);
        if (known) known.push(source);
        else sources.set(id, [source]);
      }
      yield;
    }
    this.#sources = sources;
  }

  /** The places from which a seeker can arrive at this one. */
  #sourcesOf(place: PlaceState): readonly PlaceState[] {
    if (!this.#sources) Array.from(this.prepare());
    return this.#sources?.get(place.id) ?? [];
  }
}

export function isLive(places: Uint8Array, number: number): boolean {
  return ((places[number >> 3] ?? 0) & (1 << (number & 7))) !== 0;
}
