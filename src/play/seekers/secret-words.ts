import { randomInt } from "node:crypto";
import { hashSecret, matchesHash } from "../secret-hash.js";
import { WORDS } from "./word-list.js";

export interface SecretWords {
  /** For the seeker's eyes only: never stored or logged. */
  readonly words: string;
  readonly hash: string;
}

export function pickWords(count: number): string[] {
  const picked = new Set<string>();
  while (picked.size < count) picked.add(WORDS[randomInt(WORDS.length)] ?? "");
  return [...picked];
}

export async function makeSecretWords(): Promise<SecretWords> {
  const words = pickWords(3).join(" ");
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
