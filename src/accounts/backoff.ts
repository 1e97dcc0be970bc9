import { z } from "zod";
import { type Change, Collection } from "../store/collection.js";
import { type Store, StoreError } from "../store/store.js";

/** How many tries have failed in a row, and when the last was made. */
export const GuessCount = z.object({ count: z.int().min(1), at: z.iso.datetime() });

export type GuessCount = z.infer<typeof GuessCount>;

/** A few free tries, and then a wait that doubles with each. */
export interface BackoffPolicy {
  readonly freeTries: number;
  readonly firstWaitSeconds: number;
  readonly maxWaitSeconds: number;
}

const FORGOTTEN_AFTER_SECONDS = 60 * 60;

/** Counts have their own collection, so that a stranger's guesses never write to a seeker's record. */
const records = new Collection("guesses", GuessCount);

/** The counts that a store has failed to write, by name. */
const unsavedCounts = new WeakMap<Store, Map<string, GuessCount>>();

/**
 * Returns the seconds still to wait, or else counts a guess and returns 0. It is counted before it
 * is judged, so that many sent at once are all counted. If the store cannot be written to,
 * as on a full disk, it is counted in memory, so that people can sign in and guessing stays slow.
 */
export async function countGuess(
  store: Store,
  name: string,
  policy: BackoffPolicy,
): Promise<number> {
  const unsaved = unsavedCounts.get(store) ?? new Map<string, GuessCount>();
  unsavedCounts.set(store, unsaved);
  const decide = (saved: GuessCount | undefined): Change<GuessCount, number> => {
    const [earlier, now] = [unsaved.get(name) ?? saved, new Date()];
    const result = backoffSeconds(earlier, policy, now);
    return result > 0 ? { result } : { save: withGuess(earlier, now), result };
  };

  try {
    const seconds = await records.update(store, name, decide);
    if (seconds === 0) unsaved.delete(name);
    return seconds;
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    const { save, result } = decide(await records.read(store, name));
    if (save) unsaved.set(name, save);
    return result;
  }
}

/** The seconds still to wait. Unlike `countGuess`, it counts nothing. */
export async function readBackoff(store: Store, name: string, policy: BackoffPolicy) {
  const guesses = unsavedCounts.get(store)?.get(name) ?? (await records.read(store, name));
  return backoffSeconds(guesses, policy, new Date());
}

/**
 * The name under which guesses at an account's secret are counted. Strangers all share one count.
 * A browser that has signed in to the account is a `guesser` with a count of its own.
 */
export function countNameOf(account: string, guesser: string | undefined): string {
  return guesser === undefined ? account : `${account} ${guesser}`;
}

/**
 * The browsers that signed in before the secret was changed share one count. Otherwise whoever knew
 * the old secret could have signed in a thousand browsers, to guess at the new one.
 */
export const EARLIER_SECRET_GUESSERS = "earlier";

/** Forgets every guesser's count, for each account that passes the test. */
export async function forgetGuessesAt(store: Store, test: (account: string) => boolean) {
  const names = new Set(unsavedCounts.get(store)?.keys());
  for await (const name of store.list(records.name)) names.add(name);
  for (const name of names) {
    if (test(name.replace(/ .*/, ""))) await forgetGuesses(store, name);
  }
}

export function forgetGuesses(store: Store, name: string): Promise<void> {
  unsavedCounts.get(store)?.delete(name);
  return records.delete(store, name);
}

export function backoffSeconds(guesses: GuessCount | undefined, policy: BackoffPolicy, now: Date) {
  if (!guesses || guesses.count < policy.freeTries) return 0;
  const doubled = policy.firstWaitSeconds * 2 ** (guesses.count - policy.freeTries);
  const wait = Math.min(doubled, policy.maxWaitSeconds);
  return Math.max(0, Math.ceil(wait - secondsSince(guesses, now)));
}

export function withGuess(guesses: GuessCount | undefined, now: Date): GuessCount {
  const recent = guesses && secondsSince(guesses, now) < FORGOTTEN_AFTER_SECONDS;
  return { count: recent ? guesses.count + 1 : 1, at: now.toISOString() };
}

/** The distance either way, so that a clock that was put back locks nobody out. */
function secondsSince(guesses: GuessCount, now: Date): number {
  return Math.abs(now.getTime() - Date.parse(guesses.at)) / 1000;
}
