import { Collection } from "../../store/collection.js";
import type { Store } from "../../store/store.js";
import { Guesses, type Patience, secondsToWait, withGuess } from "../guesses.js";
import type { SeekerName } from "./name.js";
import { newSeeker, type Seeker, seekers } from "./record.js";
import { areSecretWords, makeSecretWords } from "./secret-words.js";

export interface Newcomer {
  readonly seeker: Seeker;
  readonly words: string;
}

export type Resumption =
  | { readonly status: "resumed"; readonly seeker: Seeker }
  | { readonly status: "unknown" }
  | { readonly status: "wrong" }
  | { readonly status: "slowed"; readonly seconds: number };

const PATIENCE: Patience = { freeTries: 5, firstWaitSeconds: 5, longestWaitSeconds: 300 };

/** Kept apart from the seeker's own record, so that a stranger's guesses never write to it. */
const guesses = new Collection("guesses", Guesses);

/** Makes a new seeker, unless the name is taken. */
export async function join(store: Store, { name, key }: SeekerName): Promise<Newcomer | undefined> {
  if (await seekers.read(store, key)) return undefined;
  const { words, hash } = await makeSecretWords();
  const seeker = newSeeker(name, hash);
  return seekers.update(store, key, (taken) =>
    taken ? { result: undefined } : { save: seeker, result: { seeker, words } },
  );
}

/** Recognises a seeker by their secret words. */
export async function resume(
  store: Store,
  { key }: SeekerName,
  typed: string,
): Promise<Resumption> {
  const seeker = await seekers.read(store, key);
  if (!seeker) return { status: "unknown" };

  // The guess is counted before it is judged, so that many sent at once are all counted.
  const seconds = await guesses.update(store, seeker.id, (earlier) => {
    const now = new Date();
    const result = secondsToWait(earlier, PATIENCE, now);
    return result > 0 ? { result } : { save: withGuess(earlier, now), result };
  });
  if (seconds > 0) return { status: "slowed", seconds };

  if (!seeker.secret || !(await areSecretWords(typed, seeker.secret))) return { status: "wrong" };
  await guesses.delete(store, seeker.id);
  return { status: "resumed", seeker };
}
