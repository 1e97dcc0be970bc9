import { createHmac, randomUUID } from "node:crypto";
import type { Store } from "../store/store.js";
import { ENGLISH, type Language } from "../text/language.js";
import type { BackoffPolicy } from "./backoff.js";
import { countGuess, countNameOf, EARLIER_SECRET_GUESSERS, forgetGuesses } from "./backoff.js";
import type { ClassRef } from "./class-id.js";
import type { SeekerName } from "./name.js";
import { findHolder, insertUnderName } from "./namesakes.js";
import { makeSecretWords, matchesSecretWords, secretWordsFrom } from "./secret-words.js";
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

const NO_CLASS: ClassRef = { id: "", name: "" };

/** Makes a new seeker, unless the name is taken. */
export function createSeeker(
  store: Store,
  name: SeekerName,
  schoolClass: ClassRef = NO_CLASS,
  language = ENGLISH,
): Promise<SeekerWithWords | undefined> {
  return insertSeeker(store, name, { id: randomUUID(), schoolClass, language });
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
): Promise<SeekerWithWords | undefined> {
  const key = await loadSigningKey(store);
  const seedFor = (id: string) =>
    createHmac("sha256", key).update(`words ${browser} ${id}`).digest("hex");
  const id = randomUUID();
  const created = await insertSeeker(store, name, { id, schoolClass, language, seed: seedFor(id) });
  if (created) return created;

  const seeker = await findHolder(store, name, schoolClass.id);
  if (!seeker?.secret || !isSecondClick(seeker)) return undefined;
  const words = secretWordsFrom(language, seedFor(seeker.id));
  return (await matchesSecretWords(words, seeker.secret)) ? { seeker, words } : undefined;
}

/** Whether a seeker is so new that a form with their name may be a second copy of the one that made them. */
export function isSecondClick({ joined }: Seeker): boolean {
  return Date.now() - Date.parse(joined) <= SECOND_CLICK_MS;
}

async function insertSeeker(
  store: Store,
  name: SeekerName,
  {
    id,
    schoolClass,
    language,
    seed,
  }: { id: string; schoolClass: ClassRef; language: Language; seed?: string },
): Promise<SeekerWithWords | undefined> {
  // The hash is slow, so a name that is plainly taken is refused first.
  if (await findHolder(store, name, schoolClass.id)) return undefined;
  const { words, hash } = await makeSecretWords(language, seed);
  const membership = { group: schoolClass.name, classId: schoolClass.id || undefined };
  const seeker = await insertUnderName(store, { ...newSeeker(name.name, hash, id), ...membership });
  return seeker && { seeker, words };
}

/** Replaces a seeker's words, which signs their devices out. Undefined if they are deleted. */
export async function renewSecretWords(
  store: Store,
  known: SeekerRef,
  language = ENGLISH,
): Promise<SeekerWithWords | undefined> {
  const { words, hash } = await makeSecretWords(language);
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

  if (!seeker.secret || !(await matchesSecretWords(typed, seeker.secret)))
    return { status: "wrong" };
  await forgetGuesses(store, count);
  return { status: "resumed", seeker };
}
