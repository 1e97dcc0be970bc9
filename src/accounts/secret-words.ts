import { hash, randomUUID } from "node:crypto";
import { hashSecret, matchesHash } from "./secrets.js";
import { WORDS } from "./word-list.js";

export interface SecretWords {
  /** For the seeker's eyes only: never stored or logged. */
  readonly words: string;
  readonly hash: string;
}

/** The same seed gives the same words, so it must be as secret as they are. */
export function pickWords(count: number, seed: string = randomUUID()): string[] {
  const picked = new Set<string>();
  for (let draw = 0; picked.size < count; draw++) {
    const number = hash("sha256", `${seed} ${draw}`, "buffer").readUIntBE(0, 6);
    picked.add(WORDS[number % WORDS.length] ?? "");
  }
  return [...picked];
}

export function wordsFrom(seed?: string): string {
  return pickWords(3, seed).join(" ");
}

export async function makeSecretWords(seed?: string): Promise<SecretWords> {
  const words = wordsFrom(seed);
  return { words, hash: await hashSecret(lettersOf(words)) };
}

export function areSecretWords(typed: string, hash: string): Promise<boolean> {
  return matchesHash(lettersOf(typed), hash);
}

/** Spaces, capitals and punctuation are the keyboard's doing, and do not count. */
function lettersOf(typed: string): string {
  return typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
