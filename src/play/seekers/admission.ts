import type { Store } from "../../store/store.js";
import { countGuess, forgetGuesses, type Patience } from "../guesses.js";
import { keyOf, type SeekerName } from "./name.js";
import { newSeeker, type Seeker, seekers, updateSeeker } from "./record.js";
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
export async function join(
  store: Store,
  { name, key }: SeekerName,
  group = "",
): Promise<Newcomer | undefined> {
  if (await seekers.read(store, key)) return undefined;
  const { words, hash } = await makeSecretWords();
  const seeker = { ...newSeeker(name, hash), group };
  return seekers.update(store, key, (taken) =>
    taken ? { result: undefined } : { save: seeker, result: { seeker, words } },
  );
}

/** Replaces a seeker's words, which signs their devices out. Gives nothing if they are gone. */
export async function renewWords(
  store: Store,
  known: Pick<Seeker, "id" | "name">,
): Promise<Newcomer | undefined> {
  const { words, hash } = await makeSecretWords();
  // Someone who forgot their words has been guessing, and should not wait to try the new ones.
  await forgetGuesses(store, known.id);
  return updateSeeker(store, known, (found) => {
    const seeker = found && { ...found, secret: hash };
    return { save: seeker, result: seeker && { seeker, words } };
  });
}

/** Whether the words that were made along with this hash still open the seeker's record. */
export async function stillOpens(
  store: Store,
  { name, secret }: Pick<Seeker, "name" | "secret">,
): Promise<boolean> {
  return (await seekers.read(store, keyOf(name)))?.secret === secret;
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
