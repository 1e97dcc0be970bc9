import { setMaxListeners } from "node:events";
import type { Seeker } from "../../accounts/seeker.js";
import { perSite } from "../site.js";
import { ConcurrencyLimit, type Quota } from "./limits.js";
import { tooManyRequests } from "./page-error.js";
import type { PageRequest } from "./page-request.js";
import { networkOf } from "./rate-limits.js";

/** Enough for every open match of a seeker's on two devices. */
export const MAX_LONG_POLLS_EACH = 20;

const EVERYONE: Quota = ["everyone", 2000];

/** A new cookie costs nothing, so those who are not signed in get only half of the total. */
const STRANGERS: Quota = ["strangers", 1000];

/** Under the half minute after which proxies and browsers begin to give up. */
const MAX_WAIT_MS = 25_000;

const RETRY_SECONDS = 5;

const limitOf = perSite(({ stopping }) => {
  // Every wait listens for the stop, which Node would take for a leak.
  if (stopping) setMaxListeners(0, stopping);
  return new ConcurrencyLimit();
});

/** Holds a request for `wait`, which is told when time is up, the client goes or the server stops. */
export async function longPoll(
  page: PageRequest,
  seeker: Seeker | undefined,
  wait: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const { site, request, response, browser } = page;
  if (response.closed || site.stopping?.aborted) return;
  const own: Quota = [seeker?.id ?? browser ?? networkOf(request.ip), MAX_LONG_POLLS_EACH];
  const release = limitOf(site).acquire(own, EVERYONE, ...(seeker ? [] : [STRANGERS]));
  if (!release) throw tooManyRequests(response, "Too many pages are waiting", RETRY_SECONDS);

  const stop = new AbortController();
  const end = () => stop.abort();
  const timer = setTimeout(end, MAX_WAIT_MS);
  response.once("close", end);
  site.stopping?.addEventListener("abort", end);
  try {
    await wait(stop.signal);
  } finally {
    site.stopping?.removeEventListener("abort", end);
    clearTimeout(timer);
    release();
  }
}
