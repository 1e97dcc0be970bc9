import type { GameEvent, Step } from "../../engine/state.js";
import { NOTHING, withoutItems } from "./items.js";

/** A change to a seeker's items, with its events and its words. */
export interface Exchange extends Omit<Step<never>, "progress"> {
  readonly gained: readonly string[];
  readonly lost: readonly string[];
}

/** Those of `given` that are new to the seeker, unless they are taken away again at once. */
export function gainedOf(held: readonly string[], given: readonly string[], taken = NOTHING) {
  return withoutItems(withoutItems(given, held), taken);
}

export function exchangeOf(
  cause: readonly GameEvent[],
  gained: readonly string[],
  lost: readonly string[],
  hidden: readonly string[],
): Exchange {
  const tell = (lead: string, items: readonly string[]) => {
    const shown = withoutItems(items, hidden);
    return shown.length > 0 ? [`${lead}: ${shown.join(", ")}.`] : [];
  };
  return {
    gained,
    lost,
    events: [...cause, ...gained.map((target) => ({ type: "gained", target }) as const)],
    news: [...tell("You now have", gained), ...tell("You no longer have", lost)],
  };
}

/** `gained` must be new to the seeker. `concat` makes an array of just the size needed. */
export function applyExchange(held: readonly string[], { gained, lost }: Exchange) {
  return withoutItems(gained.length > 0 ? held.concat(gained) : held, lost);
}
