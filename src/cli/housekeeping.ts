import { setTimeout } from "node:timers/promises";
import { DAY_MS } from "../matches/match.js";
import { sweepMatches } from "../matches/upkeep.js";
import type { Log } from "../runtime/log.js";
import { sweepExpired } from "../store/expiring-records.js";
import type { Store } from "../store/store.js";

/** The first sweep waits too, so that starting takes no longer on a site with many matches. */
const SWEEP_EVERY_MS = 60_000;

/** Clears away what has lapsed, until the signal. Any number of servers may do so at once. */
export async function keepSweeping(store: Store, log: Log, signal: AbortSignal): Promise<void> {
  let matchesDue = 0;
  while (await setTimeout(SWEEP_EVERY_MS, true, { signal }).catch(() => false)) {
    try {
      await sweepExpired(store);
      if (performance.now() < matchesDue) continue;
      matchesDue = performance.now() + DAY_MS;
      await sweepMatches(store, signal);
    } catch (error) {
      if (!signal.aborted) log.error({ err: error }, "Old records could not be cleared away");
    }
  }
}
