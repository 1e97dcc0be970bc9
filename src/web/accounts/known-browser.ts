/*
 * A browser remembers the accounts that it has signed in to, in an encrypted cookie. Its guesses at
 * one of those are counted apart from everyone else's, so nobody can lock the real person out.
 */

import { hash, randomBytes } from "node:crypto";
import { EARLIER_SECRET_GUESSERS } from "../../accounts/backoff.js";
import type { PageRequest } from "../http/page-request.js";

/** Enough for a class and its teacher at one computer, in under a kilobyte of cookie. */
export const MAX_KNOWN_ACCOUNTS = 32;

/** Notes that this browser has signed in to an account, whose secret had this fingerprint. */
export function rememberAccount(page: PageRequest, account: string, fingerprint: string): void {
  const { known } = page.site.cookies;
  const { id = randomBytes(8).toString("hex"), accounts = [] } = known.read(page.request) ?? {};
  const tag = shortHash(account);
  const others = accounts.filter(([other]) => other !== tag).slice(1 - MAX_KNOWN_ACCOUNTS);
  known.write(page.response, { id, accounts: [...others, [tag, shortHash(fingerprint)]] });
}

/** Whose count this browser's guesses at an account go to. Undefined if it is a stranger there. */
export function findGuesser(page: PageRequest, account: string, fingerprint: string) {
  const browser = page.site.cookies.known.read(page.request);
  const tag = shortHash(account);
  const [, secret] = browser?.accounts.find(([other]) => other === tag) ?? [];
  if (secret === undefined) return undefined;
  return secret === shortHash(fingerprint) ? browser?.id : EARLIER_SECRET_GUESSERS;
}

function shortHash(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 8);
}
