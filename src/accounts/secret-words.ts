import { hash, randomUUID } from "node:crypto";
import type { Language } from "../text/language.js";
import { hashSecret, matchesHash } from "./secrets.js";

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

export async function makeSecretWords(language: Language, seed?: string): Promise<SecretWords> {
  const words = secretWordsFrom(language, seed);
  return { words, hash: await hashSecret(lettersOf(words)) };
}

export function matchesSecretWords(typed: string, hash: string): Promise<boolean> {
  return matchesHash(lettersOf(typed), hash);
}

/** Drops spaces, capitals, accents and punctuation, and evens out the Arabic letters that vary. */
export function lettersOf(typed: string): string {
  return typed
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ةىـ]/g, (letter) => ({ ة: "ه", ى: "ي" })[letter] ?? "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}
