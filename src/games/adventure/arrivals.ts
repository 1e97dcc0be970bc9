import type { Dice } from "../../engine/dice.js";
import type { Step } from "../../engine/state.js";
import { comparisonHolds } from "./condition.js";
import { describeItemChange, type ItemChange } from "./items.js";
import type { PlaceState } from "./place-state.js";
import type { AdventureProgress } from "./progress.js";
import { ArrivalOutcomes } from "./proof/arrival-outcomes.js";

/** The events and news of an arrival that changed the seeker's items in this way. */
type Arrival = ItemChange & Omit<Step<never>, "progress">;

/** Enough for the usual cases: all or no items gained, with all or no items lost. */
const MAX_CACHED_ARRIVALS = 4;

/**
 * What arriving in one place rolls, changes and tells the seeker. It keeps what it has worked out,
 * because the checker enters each place millions of times.
 */
export class Arrivals {
  readonly #place: PlaceState;
  #described: readonly Arrival[] = [];
  #outcomes: ArrivalOutcomes | undefined;

  constructor(place: PlaceState) {
    this.#place = place;
  }

  describe(change: ItemChange): Arrival {
    const { gained, lost } = change;
    const cached = this.#described.find((one) => one.gained === gained && one.lost === lost);
    if (cached) return cached;
    const { id, game } = this.#place;
    const entered = { type: "entered", target: id };
    const arrival = { gained, lost, ...describeItemChange(change, game.hidden, entered) };
    this.#described = [arrival, ...this.#described].slice(0, MAX_CACHED_ARRIVALS);
    return arrival;
  }

  /** Makes the place's rolls and changes, with an event for each milestone that is met after them. */
  rollAndChange(before: AdventureProgress, dice: Dice): Step<AdventureProgress> {
    const place = this.#place;
    const { counters, milestones } = place.game;
    const pick = dice.pickWeighted?.bind(dice);
    const followed = pick && place.game.followedCounters;
    if (followed) this.#outcomes ??= new ArrivalOutcomes(place, followed);
    const step =
      pick && this.#outcomes?.isTooLarge === false
        ? { progress: this.#outcomes.arrive(before, pick) }
        : counters.arrive(place, before, dice);
    if (milestones.size === 0) return step;
    const met = [...milestones].filter(([, comparison]) =>
      comparisonHolds(comparison, step.progress),
    );
    return { ...step, events: met.map(([target]) => ({ type: "gained", target })) };
  }
}
