import { z } from "zod";
import { Collection } from "../store/collection.js";
import { type Store, StoreError } from "../store/store.js";
import { ENGLISH } from "../text/language.js";
import { type BackoffPolicy, countGuess, countNameOf, forgetGuesses } from "./backoff.js";
import { pickWords } from "./secret-words.js";
import { hashSecret, matchesHash, SECRET_HASH_PATTERN } from "./secrets.js";

export const MIN_PASSWORD_LENGTH = 10;

/** The id of the site's owner, where a teacher or a seeker would have one. */
export const ADMIN_ACCOUNT = "admin";

const KEY = "admin";
const GENERATED_WORDS = 5;

/** The wait stays short, because any pupil's wrong guesses make a teacher on a new device wait too. */
const PASSWORD_BACKOFF: BackoffPolicy = { freeTries: 5, firstWaitSeconds: 5, maxWaitSeconds: 60 };

const passwords = new Collection("site", z.object({ hash: z.string().regex(SECRET_HASH_PATTERN) }));

/** The owner or a teacher. */
export interface PasswordAccount {
  readonly id: string;
  /** The hash of their password, if they have one. */
  readonly password: string | null;
}

export type PasswordResult =
  | { readonly status: "right" | "wrong" | "unset" }
  | { readonly status: "slowed"; readonly seconds: number };

/** The admin's cookie is tied to this hash, so changing the password signs everyone out. */
export async function readAdminPasswordHash(store: Store): Promise<string | undefined> {
  return (await passwords.read(store, KEY))?.hash;
}

/** Giving the same password again changes nothing, so a restart signs nobody out. */
export async function setAdminPassword(store: Store, password: string): Promise<string> {
  const current = await readAdminPasswordHash(store);
  if (current && (await matchesHash(normalisePassword(password), current))) return current;
  const hash = await hashPassword(password);
  const isSet = await passwords.update(store, KEY, (now) =>
    now?.hash === current ? { save: { hash }, result: true } : { result: false },
  );
  // Another server got in first, and very likely with the same password.
  return isSet ? hash : setAdminPassword(store, password);
}

/** Makes a password if the site has none. Only its hash is stored, so it can be shown only now. */
export async function generateAdminPassword(store: Store): Promise<string | undefined> {
  if (await readAdminPasswordHash(store)) return undefined;
  const password = pickWords(GENERATED_WORDS, ENGLISH).join("-");
  const hash = await hashSecret(password);
  return passwords.update(store, KEY, (existing) =>
    existing ? { result: undefined } : { save: { hash }, result: password },
  );
}

export function hashPassword(password: string): Promise<string> {
  return hashSecret(normalisePassword(password));
}

/** Checks the owner's password or a teacher's, and slows down whoever keeps guessing at it. */
export async function verifyPassword(
  store: Store,
  { id, password: hash }: PasswordAccount,
  typed: string,
  guesser?: string,
): Promise<PasswordResult> {
  if (!hash) return { status: "unset" };
  const count = countNameOf(id, guesser);
  const seconds = await countGuess(store, count, PASSWORD_BACKOFF);
  if (seconds > 0) return { status: "slowed", seconds };
  if (!(await matchesHash(normalisePassword(typed), hash))) return { status: "wrong" };
  // A count that cannot be deleted must not keep the admin out. It lapses within the hour.
  await forgetGuesses(store, count).catch((error) => {
    if (!(error instanceof StoreError)) throw error;
  });
  return { status: "right" };
}

/** A password that is copied from a terminal brings spaces with it. */
function normalisePassword(password: string): string {
  return password.trim().normalize();
}
