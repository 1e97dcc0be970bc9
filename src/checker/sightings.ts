import type { GameFault, Offer } from "../engine/state.js";

const MOST_SIGHTINGS = 200;

export interface Sighting {
  readonly fault: GameFault;
  /** The state and the move that brought it about, unless it is there from the start. */
  readonly from: number;
  readonly offer: Offer | undefined;
}

/** The first time that a search meets each fault, which is by a shortest route. */
export class Sightings {
  readonly #first = new Map<string, Sighting>();

  get all(): Iterable<Sighting> {
    return this.#first.values();
  }

  add(sighting: Sighting): void {
    const identity = identityOf(sighting.fault);
    if (this.#first.has(identity)) return;
    // A flood of warnings must not crowd out the first error.
    const room = sighting.fault.code === "story-error" ? 2 * MOST_SIGHTINGS : MOST_SIGHTINGS;
    if (this.#first.size < room) this.#first.set(identity, sighting);
  }
}

/** One slip of the pen may go wrong with many values, so the values in its message do not count. */
export function identityOf({ code, place, line, message, to }: GameFault): string {
  return JSON.stringify([code, place, line, to ?? message.replace(/"[^"]*"|-?[\d.]+\w*/g, "")]);
}
