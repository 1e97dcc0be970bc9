import { z } from "zod";

/** How many tries have failed in a row, and when the last was made. */
export const Guesses = z.object({ count: z.int().min(1), at: z.iso.datetime() });

export type Guesses = z.infer<typeof Guesses>;

/** A few free tries, and then a wait that doubles with each. */
export interface Patience {
  readonly freeTries: number;
  readonly firstWaitSeconds: number;
  readonly longestWaitSeconds: number;
}

const FORGOTTEN_AFTER_SECONDS = 60 * 60;

export function secondsToWait(guesses: Guesses | undefined, patience: Patience, now: Date): number {
  if (!guesses || guesses.count < patience.freeTries) return 0;
  const doubled = patience.firstWaitSeconds * 2 ** (guesses.count - patience.freeTries);
  const wait = Math.min(doubled, patience.longestWaitSeconds);
  return Math.max(0, Math.ceil(wait - secondsSince(guesses, now)));
}

export function withGuess(guesses: Guesses | undefined, now: Date): Guesses {
  const recent = guesses && secondsSince(guesses, now) < FORGOTTEN_AFTER_SECONDS;
  return { count: recent ? guesses.count + 1 : 1, at: now.toISOString() };
}

/** The distance either way, so that a clock that was put back locks nobody out. */
function secondsSince(guesses: Guesses, now: Date): number {
  return Math.abs(now.getTime() - Date.parse(guesses.at)) / 1000;
}
