import { setMaxListeners } from "node:events";
import type { RequestHandler } from "express";
import type { Seeker } from "../../accounts/seeker.js";
import { msg } from "../../text/message.js";
import { perSite } from "../site.js";
import { formTooLarge, MAX_FORM_BYTES } from "./form.js";
import { PageError, tooManyRequests } from "./page-error.js";
import type { PageRequest } from "./page-request.js";
import { networkOf } from "./rate-limits.js";

/** A body is read into memory, so each route takes only so many large ones at once. */
export const MAX_LARGE_BODIES = 32;

/** A body must bring `MAX_FORM_BYTES`, or its end, in each span of this length. */
export const BODY_TIMEOUT_MS = 10_000;

const LARGE: Quota = ["large", MAX_LARGE_BODIES];

/**
 * Runs a body's reader, and refuses the body as soon as it is too large or too slow. Express's
 * reader would first read to the end, however long that took.
 */
export function limitBody(read: RequestHandler, maxBytes: number): RequestHandler {
  const largeBodies = new ConcurrencyLimit();
  return (request, response, next) => {
    if (Number(request.headers["content-length"]) > maxBytes) return next(formTooLarge(maxBytes));

    let received = 0;
    let due = MAX_FORM_BYTES;
    let release: (() => void) | undefined;
    let ended = false;
    const end = (error?: unknown) => {
      if (ended) return;
      ended = true;
      clearTimeout(deadline);
      request.off("data", count);
      // The reader would otherwise go on keeping what has been refused.
      if (error) request.unpipe().removeAllListeners("data").resume();
      release?.();
      next(error);
    };
    const count = (chunk: Buffer) => {
      received += chunk.length;
      if (received > maxBytes) return end(formTooLarge(maxBytes));
      if (received <= due) return;
      due = received + MAX_FORM_BYTES;
      deadline.refresh();
      release ??= largeBodies.acquire(LARGE);
      if (!release) end(tooManyRequests(response, msg("limit.largeForms"), BODY_TIMEOUT_MS / 1000));
    };
    const deadline = setTimeout(() => end(tooSlow()), BODY_TIMEOUT_MS);
    read(request, response, end);
    // A reader passes over a body that is not of its kind, which must be left for the next.
    if (!ended) request.on("data", count);
  };
}

function tooSlow(): PageError {
  return new PageError(408, msg("form.tooSlow"), msg("form.tooSlowText"));
}

/** Who is counted, and how many things they may have open at once. */
export type Quota = readonly [holder: string, max: number];

/** Limits how many things each holder has open. It remembers only those who have something open. */
export class ConcurrencyLimit {
  readonly #held = new Map<string, number>();

  /** Counts one against each quota, and returns a function to release it. Undefined if any is full. */
  acquire(...quotas: readonly Quota[]): (() => void) | undefined {
    if (quotas.some(([holder, max]) => (this.#held.get(holder) ?? 0) >= max)) return undefined;
    this.#add(quotas, 1);
    return () => this.#add(quotas, -1);
  }

  #add(quotas: readonly Quota[], change: number): void {
    for (const [holder] of quotas) {
      const held = (this.#held.get(holder) ?? 0) + change;
      if (held > 0) this.#held.set(holder, held);
      else this.#held.delete(holder);
    }
  }
}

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
  setMaxListeners(0, stopping);
  return new ConcurrencyLimit();
});

/** Holds a request for `wait`, which is told when time is up, the client goes or the server stops. */
export async function longPoll(
  page: PageRequest,
  seeker: Seeker | undefined,
  wait: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const { site, request, response, browser } = page;
  if (response.closed || site.stopping.aborted) return;
  const own: Quota = [seeker?.id ?? browser ?? networkOf(request.ip), MAX_LONG_POLLS_EACH];
  const release = limitOf(site).acquire(own, EVERYONE, ...(seeker ? [] : [STRANGERS]));
  if (!release) throw tooManyRequests(response, msg("limit.waitingPages"), RETRY_SECONDS);

  const stop = new AbortController();
  const end = () => stop.abort();
  const timer = setTimeout(end, MAX_WAIT_MS);
  response.once("close", end);
  site.stopping.addEventListener("abort", end);
  try {
    await wait(stop.signal);
  } finally {
    site.stopping.removeEventListener("abort", end);
    clearTimeout(timer);
    release();
  }
}
