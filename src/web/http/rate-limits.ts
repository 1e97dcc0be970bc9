import { randomUUID } from "node:crypto";
import { isIP } from "node:net";
import { parse } from "cookie";
import { ipKeyGenerator } from "express-rate-limit";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type Attempt, verifyAdminPassword } from "../../accounts/admin-password.js";
import type { Seeker } from "../../accounts/seeker.js";
import { perSite } from "../site.js";
import { cookieAttributes } from "./cookies.js";
import { FairQueue } from "./fair-queue.js";
import { tooManyRequests } from "./page-error.js";
import type { PageRequest } from "./page-request.js";

export const SIGN_IN_RATE = { tries: 30, seconds: 60 };

/** A school shares one address, so only the hasty are counted by it. */
export const SCRIPTED_SIGN_IN_RATE = { tries: 1000, seconds: 600 };

/** Hashing is done one at a time, and the other places let a save overlap it. */
const QUEUE = { atOnce: 3, room: 1000 };

const BUSY_SECONDS = 10;

const turnstileOf = perSite(() => ({
  browsers: new RateLimiter(SIGN_IN_RATE),
  hasty: new RateLimiter(SCRIPTED_SIGN_IN_RATE),
  queue: new FairQueue(QUEUE),
}));

/** Runs what makes or checks a secret, which is the costliest thing that a stranger can ask for. */
export async function limitSignIn<T>(visit: PageRequest, task: () => Promise<T>): Promise<T> {
  const { site, request, response } = visit;
  const { browsers, hasty, queue } = turnstileOf(site);
  const { id, isHasty } = callerOf(visit);
  const network = networkOf(request.ip);

  const seconds = browsers.spend(id);
  if (seconds > 0) throw tooManyRequests(response, "Too many tries from this browser", seconds);
  if (isHasty && hasty.spend(network) > 0)
    throw tooManyRequests(response, "Too many tries from this network", HASTE_SECONDS);

  const leave = await queue.enter(isHasty ? `${network} in haste` : network);
  try {
    // Nobody would read the secret words of someone who has gone.
    if (leave && !response.closed) return await task();
    throw tooManyRequests(response, "Too many people are signing in", BUSY_SECONDS);
  } finally {
    leave?.();
  }
}

/** Nobody reads a form, fills it in and sends it in less. */
export const HASTE_SECONDS = 2;

const COOKIE = "statemaze-ticket";

const Ticket = z.object({ id: z.string(), issued: z.number() });

export interface Caller {
  readonly id: string;
  /** A script that takes new cookies for each try, to pass for a crowd, uses them at once. */
  readonly isHasty: boolean;
}

/** Notes when a browser first came to the door. It is a cookie, so that any server can tell. */
export function issueTicket(visit: PageRequest): void {
  if (ticketOf(visit)) return;
  const { site, response } = visit;
  const sealed = site.tokens.close({ id: randomUUID(), issued: Date.now() });
  response.cookie(COOKIE, sealed, cookieAttributes(response));
}

export function callerOf(visit: PageRequest): Caller {
  const ticket = ticketOf(visit);
  if (!ticket) return { id: visit.browser ?? "", isHasty: true };
  return { id: ticket.id, isHasty: Math.abs(Date.now() - ticket.issued) < HASTE_SECONDS * 1000 };
}

function ticketOf({ site, request }: PageRequest) {
  const sealed = parse(request.headers.cookie ?? "")[COOKIE];
  return sealed ? Ticket.safeParse(site.tokens.open(sealed)).data : undefined;
}

/** Far slower than the password's own wait, so that one browser cannot keep the teacher out. */
export const PASSWORD_RATE = { tries: 20, seconds: 600 };

const triesOf = perSite(() => new RateLimiter(PASSWORD_RATE));

/** It needs no queue: the password's own wait allows only a few hashes a minute. */
export async function tryPasswordFrom(
  { site, browser = "" }: PageRequest,
  typed: string,
): Promise<Attempt> {
  const tries = triesOf(site);
  const seconds = tries.spend(browser);
  if (seconds > 0) return { status: "slowed", seconds };
  const attempt = await verifyAdminPassword(site.store, typed);
  if (attempt.status === "right") tries.forget(browser);
  return attempt;
}

export const NEW_MATCH_RATE = { tries: 30, seconds: 60 };

const matchesOf = perSite(() => new RateLimiter(NEW_MATCH_RATE));

/** Resigning makes room for another match, and each may set the computer thinking for a second. */
export function limitNewMatches({ site, response }: PageRequest, seeker: Seeker): void {
  const seconds = matchesOf(site).spend(seeker.id);
  if (seconds > 0) throw tooManyRequests(response, "Too many new matches", seconds);
}

/** Past this many keys, whoever was heard from least recently starts afresh. */
export const MAX_TRACKED_KEYS = 10_000;

/** So many tries in so many seconds, counted from each key's first. */
export class RateLimiter {
  readonly #tries: number;
  readonly #windowMs: number;
  readonly #windows = new LRUCache<string, { used: number; since: number }>({
    max: MAX_TRACKED_KEYS,
  });

  constructor({ tries, seconds }: { tries: number; seconds: number }) {
    this.#tries = tries;
    this.#windowMs = seconds * 1000;
  }

  /** Gives the seconds still to wait, or else counts a try and gives 0. */
  spend(key: string, now = Date.now()): number {
    const window = this.#windows.get(key);
    // A window from the future is over too, so that a clock that was put back locks nobody out.
    if (!window || now < window.since || now >= window.since + this.#windowMs) {
      this.#windows.set(key, { used: 1, since: now });
      return 0;
    }
    if (window.used >= this.#tries) return Math.ceil((window.since + this.#windowMs - now) / 1000);
    window.used++;
    return 0;
  }

  forget(key: string): void {
    this.#windows.delete(key);
  }
}

/** A home or a school is given at least this prefix, and may use any address in it. */
const IPV6_PREFIX = 56;

/** Some proxies report a port too, which is new with each connection. */
const WITH_PORT = /^(?:\[(.+)\]|([\d.]+)):\d+$/;

/** Names the network behind `request.ip`. Whatever is no address counts as one network. */
export function networkOf(ip = ""): string {
  const [address = ""] = ip.replace(WITH_PORT, "$1$2").split("%");
  return isIP(address) ? ipKeyGenerator(address, IPV6_PREFIX) : "unknown";
}
