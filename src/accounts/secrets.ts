import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { z } from "zod";
import { Collection } from "../store/collection.js";
import { KeyedQueue } from "../store/queue.js";
import type { Store } from "../store/store.js";

const KEY_BYTES = 32;

/** `scrypt:SALT:KEY` in base64url, at Node's default cost (N = 16384, r = 8, p = 1). */
export const SECRET_HASH_PATTERN = /^scrypt:([\w-]+):([\w-]{43})$/;

const scryptAsync = promisify<string, string, number, Buffer>(scrypt);
const queue = new KeyedQueue();

export async function hashSecret(secret: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return `scrypt:${salt}:${(await derive(secret, salt)).toString("base64url")}`;
}

export async function matchesHash(secret: string, hash: string): Promise<boolean> {
  const [, salt, key] = SECRET_HASH_PATTERN.exec(hash) ?? [];
  if (!salt || !key) return false;
  return timingSafeEqual(await derive(secret, salt), Buffer.from(key, "base64url"));
}

/** One at a time, because saves need the same few threads and must not wait behind a crowd. */
function derive(secret: string, salt: string): Promise<Buffer> {
  return queue.run("scrypt", () => scryptAsync(secret, salt, KEY_BYTES));
}

const keys = new Collection("site", z.object({ secret: z.base64url().min(43) }));

/** The site's one secret. It lives in the store, so that a restart signs nobody out. */
export function loadSigningKey(store: Store): Promise<string> {
  return keys.update(store, "signing-key", (saved) => {
    if (saved) return { result: saved.secret };
    const secret = randomBytes(32).toString("base64url");
    return { save: { secret }, result: secret };
  });
}
