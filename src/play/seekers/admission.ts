import type { Store } from "../../store/store.js";
import { countGuess, forgetGuesses, type Patience } from "../guesses.js";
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

  const seconds = await countGuess(store, seeker.id, PATIENCE);
  if (seconds > 0) return { status: "slowed", seconds };

  if (!seeker.secret || !(await areSecretWords(typed, seeker.secret))) return { status: "wrong" };
  await forgetGuesses(store, seeker.id);
  return { status: "resumed", seeker };
}
