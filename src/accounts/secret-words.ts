import { createHmac, hash, randomUUID } from "node:crypto";
import type { Store } from "../store/store.js";
import type { Language } from "../text/language.js";
import { foldName } from "../text/names.js";
import { findMatchingHash, hashSecret, loadSigningKey } from "./secrets.js";
import type { Seeker } from "./seeker.js";

export interface SecretWords {
  /** For the seeker's eyes only: never stored or logged. */
  readonly words: string;
  readonly hash: string;
}

/** The same seed gives the same words, so it must be as secret as they are. */
export function pickWords(
  count: number,
  language: Language,
  seed: string = randomUUID(),
): string[] {
  const words = language.secretWords;
  const picked = new Set<string>();
  for (let draw = 0; picked.size < count; draw++) {
    const number = hash("sha256", `${seed} ${draw}`, "buffer").readUIntBE(0, 6);
    picked.add(words[number % words.length] ?? "");
  }
  return [...picked];
}

export function secretWordsFrom(language: Language, seed?: string): string {
  return pickWords(3, language, seed).join(" ");
}

/** Namesakes share a salt, so that one scrypt tells which of them has typed their words. */
export async function makeSecretWords(
  store: Store,
  name: string,
  language: Language,
  seed?: string,
): Promise<SecretWords> {
  const words = secretWordsFrom(language, seed);
  const salt = createHmac("sha256", await loadSigningKey(store)).update(`salt ${foldName(name)}`);
  return { words, hash: await hashSecret(lettersOf(words), salt.digest("base64url").slice(0, 22)) };
}

/** The first of these seekers whose words were typed. */
export async function findByWords(typed: string, candidates: readonly Seeker[]) {
  const hashes = candidates.flatMap(({ secret }) => secret ?? []);
  const matched = await findMatchingHash(lettersOf(typed), hashes);
  return candidates.find(({ secret }) => secret === matched);
}

/** Drops spaces, capitals, accents and punctuation, and evens out the Arabic letters that vary. */
export function lettersOf(typed: string): string {
  return typed
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ةىـ]/g, (letter) => ({ ة: "ه", ى: "ي" })[letter] ?? "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}
