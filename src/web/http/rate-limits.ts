import { randomUUID } from "node:crypto";
import { isIP } from "node:net";
import { ipKeyGenerator } from "express-rate-limit";
import { LRUCache } from "lru-cache";
import {
  type PasswordAccount,
  type PasswordResult,
  verifyPassword,
} from "../../accounts/admin-password.js";
import type { Seeker } from "../../accounts/seeker.js";
import { msg } from "../../text/message.js";
import { perSite } from "../site.js";
import { tooManyRequests } from "./page-error.js";
import type { PageRequest } from "./page-request.js";

type Release = () => void;

type Waiter = (release: Release | undefined) => void;

/**
 * Limits concurrency, with one line for each key and round-robin between the lines. So a flood
 * from one key delays mostly itself. When the queue is full, the longest line loses its last entry.
 */
export class FairQueue {
  readonly #atOnce: number;
  readonly #room: number;
  /** In the order of their turns. None is empty. */
  readonly #lines = new Map<string, Waiter[]>();
  #inside = 0;
  #waiting = 0;

  constructor({ atOnce, room }: { atOnce: number; room: number }) {
    this.#atOnce = atOnce;
    this.#room = room;
  }

  /** Resolves when it is this key's turn, or to undefined if the queue is full. */
  enter(key: string): Promise<Release | undefined> {
    return new Promise((waiter) => {
      const line = this.#lines.get(key) ?? [];
      line.push(waiter);
      this.#lines.set(key, line);
      this.#waiting++;
      if (this.#inside < this.#atOnce) this.#admitNext();
      else if (this.#waiting > this.#room) this.#rejectOne(key, line);
    });
  }

  #admitNext(): void {
    const [first] = this.#lines;
    if (!first) return;
    const [key, line] = first;
    const waiter = line.shift();
    this.#lines.delete(key);
    if (line.length > 0) this.#lines.set(key, line);
    this.#waiting--;
    this.#inside++;
    waiter?.(() => {
      this.#inside--;
      this.#admitNext();
    });
  }

  /** If several lines are equally long, the latest entry is the one rejected. */
  #rejectOne(latest: string, own: Waiter[]): void {
    let [key, longest] = [latest, own];
    for (const other of this.#lines) if (other[1].length > longest.length) [key, longest] = other;
    longest.pop()?.(undefined);
    if (longest.length === 0) this.#lines.delete(key);
    this.#waiting--;
  }
}

export const SIGN_IN_RATE = { tries: 30, seconds: 60 };

/** A school shares one address, so only requests that look scripted are limited by address. */
export const SCRIPTED_SIGN_IN_RATE = { tries: 1000, seconds: 600 };

/** Hashes run one at a time. Three sign-ins at once let one write its record while another hashes. */
const QUEUE = { atOnce: 3, room: 1000 };

const BUSY_SECONDS = 10;

const signInLimitsOf = perSite(() => ({
  browsers: new RateLimiter(SIGN_IN_RATE),
  scripted: new RateLimiter(SCRIPTED_SIGN_IN_RATE),
  queue: new FairQueue(QUEUE),
}));

/**
 * Rate-limits a task that hashes a secret, which is the costliest thing a stranger can ask for.
 * A browser that `isKnown` to the account shares no limit and no line with the strangers around it.
 */
export async function limitSignIn<T>(
  page: PageRequest,
  task: () => Promise<T>,
  isKnown = false,
): Promise<T> {
  const { site, request, response } = page;
  const { browsers, scripted, queue } = signInLimitsOf(site);
  const { id, kind } = callerOf(page, isKnown);
  const network = networkOf(request.ip);

  const seconds = browsers.consume(id);
  if (seconds > 0) throw tooManyRequests(response, msg("limit.browser"), seconds);
  if (kind === "scripted" && scripted.consume(network) > 0)
    throw tooManyRequests(response, msg("limit.network"), MIN_FORM_SECONDS);

  const leave = await queue.enter(`${network} ${kind}`);
  try {
    // If the client has gone, nobody would see the new secret words.
    if (leave && !response.closed) return await task();
    throw tooManyRequests(response, msg("limit.signIns"), BUSY_SECONDS);
  } finally {
    leave?.();
  }
}

/** A sign-in that comes sooner than this after the form is taken for a script. */
const MIN_FORM_SECONDS = 2;

interface Caller {
  readonly id: string;
  /** "scripted" if the cookie is brand new, as it is for a script that takes new ones for each try. */
  readonly kind: "known" | "visitor" | "scripted";
}

/** Notes when a browser first saw a sign-in form. It is a cookie, so that any server can tell. */
export function noteFirstVisit({ site, request, response }: PageRequest): void {
  const { firstVisit } = site.cookies;
  if (!firstVisit.read(request))
    firstVisit.write(response, { id: randomUUID(), issued: Date.now() });
}

function callerOf({ site, request, browser = "" }: PageRequest, isKnown: boolean): Caller {
  const known = isKnown && site.cookies.known.read(request);
  if (known) return { id: known.id, kind: "known" };
  const visit = site.cookies.firstVisit.read(request);
  if (!visit) return { id: browser, kind: "scripted" };
  const isScripted = Math.abs(Date.now() - visit.issued) < MIN_FORM_SECONDS * 1000;
  return { id: visit.id, kind: isScripted ? "scripted" : "visitor" };
}

/** Far slower than the password's own wait, so that one browser cannot keep new devices out. */
export const PASSWORD_RATE = { tries: 20, seconds: 600 };

const triesOf = perSite(() => new RateLimiter(PASSWORD_RATE));

/** Checks a password, rate-limited by browser as well as by the password's own backoff. */
export async function verifyPasswordWithLimit(
  { site, browser = "" }: PageRequest,
  account: PasswordAccount,
  typed: string,
  guesser: string | undefined,
): Promise<PasswordResult> {
  // By account too, or a teacher could win new tries at the owner's by typing their own.
  const [tries, key] = [triesOf(site), `${browser} ${account.id}`];
  const seconds = tries.consume(key);
  if (seconds > 0) return { status: "slowed", seconds };
  const attempt = await verifyPassword(site.store, account, typed, guesser);
  if (attempt.status === "right") tries.reset(key);
  return attempt;
}

/** Enough for several classes at once. A network that is refused can still join with names. */
export const NEW_GUEST_RATE = { tries: 200, seconds: 3600 };

const guestsOf = perSite(() => new RateLimiter(NEW_GUEST_RATE));

/** Counts a new guest against their network, so that one script cannot take every slot at once. */
export function allowNewGuest({ site, request }: PageRequest): boolean {
  return guestsOf(site).consume(networkOf(request.ip)) === 0;
}

export const NEW_MATCH_RATE = { tries: 30, seconds: 60 };

const matchesOf = perSite(() => new RateLimiter(NEW_MATCH_RATE));

/** Rate-limits new matches, because each may start a second of search by the computer. */
export function limitNewMatches({ site, response }: PageRequest, seeker: Seeker): void {
  const seconds = matchesOf(site).consume(seeker.id);
  if (seconds > 0) throw tooManyRequests(response, msg("limit.matches"), seconds);
}

/** Past this many keys, whoever was heard from least recently starts afresh. */
export const MAX_TRACKED_KEYS = 10_000;

/** A fixed-window rate limit. Unlike express-rate-limit's store, it bounds the number of keys. */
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

  /** Returns the seconds still to wait, or else counts a try and returns 0. */
  consume(key: string, now = Date.now()): number {
    const seconds = this.waitOf(key, now);
    const { used, since } = this.#windowOf(key, now);
    if (seconds === 0) this.#windows.set(key, { used: used + 1, since });
    return seconds;
  }

  /** The seconds still to wait. It counts no try. */
  waitOf(key: string, now = Date.now()): number {
    const { used, since } = this.#windowOf(key, now);
    return used < this.#tries ? 0 : Math.ceil((since + this.#windowMs - now) / 1000);
  }

  #windowOf(key: string, now: number) {
    const window = this.#windows.get(key);
    // A window from the future is over too, so that a clock that was put back locks nobody out.
    const isOpen = window && now >= window.since && now < window.since + this.#windowMs;
    return isOpen ? window : { used: 0, since: now };
  }

  reset(key: string): void {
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
