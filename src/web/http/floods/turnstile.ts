import type { PageRequest } from "../page-request.js";
import { FairQueue } from "./fair-queue.js";
import { networkOf } from "./network.js";
import { perSite } from "./per-site.js";
import { Rate } from "./rate.js";
import { callerOf, HASTE_SECONDS } from "./ticket.js";
import { tooMany } from "./too-many.js";

export const BROWSER_RATE = { tries: 30, seconds: 60 };

/** A school shares one address, so only the hasty are counted by it. */
export const HASTY_RATE = { tries: 1000, seconds: 600 };

/** Hashing is done one at a time, and the other places let a save overlap it. */
const QUEUE = { atOnce: 3, room: 1000 };

const BUSY_SECONDS = 10;

const turnstileOf = perSite(() => ({
  browsers: new Rate(BROWSER_RATE),
  hasty: new Rate(HASTY_RATE),
  queue: new FairQueue(QUEUE),
}));

/** Runs what makes or checks a secret, which is the costliest thing that a stranger can ask for. */
export async function throughTurnstile<T>(visit: PageRequest, task: () => Promise<T>): Promise<T> {
  const { site, request, response } = visit;
  const { browsers, hasty, queue } = turnstileOf(site);
  const { id, isHasty } = callerOf(visit);
  const network = networkOf(request.ip);

  const seconds = browsers.spend(id);
  if (seconds > 0) throw tooMany(response, "Too many tries from this browser", seconds);
  if (isHasty && hasty.spend(network) > 0)
    throw tooMany(response, "Too many tries from this network", HASTE_SECONDS);

  const leave = await queue.enter(isHasty ? `${network} in haste` : network);
  try {
    // Nobody would read the secret words of someone who has gone.
    if (leave && !response.closed) return await task();
    throw tooMany(response, "Too many people are signing in", BUSY_SECONDS);
  } finally {
    leave?.();
  }
}
