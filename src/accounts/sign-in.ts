import { createHmac, randomUUID } from "node:crypto";
import { withLock } from "../store/queue.js";
import type { Store } from "../store/store.js";
import { ENGLISH, type Language } from "../text/language.js";
import type { BackoffPolicy } from "./backoff.js";
import {
  countGuess,
  countNameOf,
  EARLIER_SECRET_GUESSERS,
  forgetGuesses,
  readBackoff,
} from "./backoff.js";
import { type ClassRef, membershipOf, NO_CLASS } from "./class-id.js";
import type { SeekerName } from "./name.js";
import { findHolder, insertUnderName } from "./namesakes.js";
import { findByWords, makeSecretWords, secretWordsFrom } from "./secret-words.js";
import { loadSigningKey } from "./secrets.js";
import { newSeeker, type Seeker, type SeekerRef, updateSeeker } from "./seeker.js";

export interface SeekerWithWords {
  readonly seeker: Seeker;
  readonly words: string;
}

export type SignInResult =
  | { readonly status: "resumed"; readonly seeker: Seeker }
  | { readonly status: "wrong" }
  | { readonly status: "slowed"; readonly seconds: number };

const SIGN_IN_BACKOFF: BackoffPolicy = { freeTries: 5, firstWaitSeconds: 5, maxWaitSeconds: 300 };

/** Long enough for a second click that had to queue, and too short for the next pupil at the desk. */
const SECOND_CLICK_MS = 60_000;

/** What a new seeker brings with them: a school ID, or the progress that they made as a guest. */
type Belongings = Partial<Pick<Seeker, "schoolId" | "saves" | "course" | "achievements">>;

/** Makes a new seeker, unless the name is taken. */
export function createSeeker(
  store: Store,
  name: SeekerName,
  schoolClass: ClassRef = NO_CLASS,
  language = ENGLISH,
  belongings: Belongings = {},
): Promise<SeekerWithWords | undefined> {
  return insertSeeker(store, name, { id: randomUUID(), schoolClass, language, belongings });
}

/**
 * Like `createSeeker`, for a browser. A double click sends its form twice, perhaps to two servers, and throws
 * the first answer away. So the words follow from the site's key, the browser's secret name and the
 * seeker's id, and the second click works them out again.
 */
export async function createSeekerForBrowser(
  store: Store,
  name: SeekerName,
  browser: string,
  language: Language,
  schoolClass = NO_CLASS,
  belongings: Belongings = {},
): Promise<SeekerWithWords | undefined> {
  const key = await loadSigningKey(store);
  const seedFor = (id: string) =>
    createHmac("sha256", key).update(`words ${browser} ${id}`).digest("hex");
  const id = randomUUID();
  const options = { id, schoolClass, language, belongings, seed: seedFor(id) };
  const created = await insertSeeker(store, name, options);
  if (created) return created;

  const seeker = await findHolder(store, name, schoolClass.id);
  if (!seeker?.secret || !isSecondClick(seeker)) return undefined;
  const words = secretWordsFrom(language, seedFor(seeker.id));
  return (await findByWords(words, [seeker])) && { seeker, words };
}

interface NewSeekerOptions {
  readonly id: string;
  readonly schoolClass: ClassRef;
  readonly language: Language;
  readonly belongings: Belongings;
  /** Decides their words. */
  readonly seed?: string;
}

/** Whether a seeker is so new that a form with their name may be a second copy of the one that made them. */
export function isSecondClick({ joined }: Seeker): boolean {
  return Date.now() - Date.parse(joined) <= SECOND_CLICK_MS;
}

async function insertSeeker(
  store: Store,
  name: SeekerName,
  { id, schoolClass, language, belongings, seed }: NewSeekerOptions,
): Promise<SeekerWithWords | undefined> {
  // The hash is slow, so a name that is plainly taken is refused first.
  if (await findHolder(store, name, schoolClass.id)) return undefined;
  const { words, hash } = await makeSecretWords(store, name.name, language, seed);
  const made = { ...newSeeker(name.name, hash, id), ...membershipOf(schoolClass), ...belongings };
  const seeker = await insertUnderName(store, made);
  return seeker && { seeker, words };
}

/** Replaces a seeker's words, which signs their devices out. Undefined if they are deleted. */
export async function renewSecretWords(
  store: Store,
  known: SeekerRef & Pick<Seeker, "name">,
  language = ENGLISH,
): Promise<SeekerWithWords | undefined> {
  const { words, hash } = await makeSecretWords(store, known.name, language);
  // Someone who forgot their words has been guessing, and should not wait to try the new ones.
  await forgetGuesses(store, known.id);
  await forgetGuesses(store, countNameOf(known.id, EARLIER_SECRET_GUESSERS));
  return updateSeeker(store, known, (found) => {
    const seeker = found && { ...found, secret: hash };
    return { save: seeker, result: seeker && { seeker, words } };
  });
}

/** Recognises a seeker by their secret words. */
export async function authenticateSeeker(
  store: Store,
  seeker: Seeker,
  typed: string,
  guesser?: string,
): Promise<SignInResult> {
  const count = countNameOf(seeker.id, guesser);
  const seconds = await countGuess(store, count, SIGN_IN_BACKOFF);
  if (seconds > 0) return { status: "slowed", seconds };

  if (!(await findByWords(typed, [seeker]))) return { status: "wrong" };
  await forgetGuesses(store, count);
  return { status: "resumed", seeker };
}

/**
 * Tells by the typed words which of the seekers with one name is signing in.
 *
 * A guess tries them all, so strangers share one count for the name. Right words neither add to it,
 * or namesakes would slow each other, nor clear it, or one of them could guess at the rest for ever.
 * A browser that is known to a namesake has its own count for that one only.
 */
export async function authenticateNamesakes(
  store: Store,
  namesakes: readonly [Seeker, ...Seeker[]],
  typed: string,
  guesserAt: (seeker: Seeker) => string | undefined,
): Promise<SignInResult> {
  const [first] = namesakes;
  if (namesakes.length === 1) return authenticateSeeker(store, first, typed, guesserAt(first));

  // It is kept under an id, so that it names nobody and is deleted with its seeker.
  const sharedCount = countNameOf(first.id, "namesakes");
  const countOf = (seeker: Seeker) => {
    const guesser = guesserAt(seeker);
    return guesser === undefined ? sharedCount : countNameOf(seeker.id, guesser);
  };

  // A guess is counted after it is judged, so guesses that are sent at once must take turns.
  return withLock(store, sharedCount, async () => {
    const waits = new Map<string, number>();
    for (const count of new Set(namesakes.map(countOf)))
      waits.set(count, await readBackoff(store, count, SIGN_IN_BACKOFF));

    const candidates = namesakes.filter((one) => waits.get(countOf(one)) === 0);
    const seeker = await findByWords(typed, candidates);
    if (seeker) {
      if (countOf(seeker) !== sharedCount) await forgetGuesses(store, countOf(seeker));
      return { status: "resumed", seeker };
    }
    for (const count of new Set(candidates.map(countOf)))
      await countGuess(store, count, SIGN_IN_BACKOFF);
    const seconds = Math.max(...waits.values());
    return seconds > 0 ? { status: "slowed", seconds } : { status: "wrong" };
  });
}
