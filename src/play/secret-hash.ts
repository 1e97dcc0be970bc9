import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { KeyedQueue } from "../store/queue.js";

const KEY_BYTES = 32;

/** `scrypt:SALT:KEY` in base64url, at Node's default cost (N = 16384, r = 8, p = 1). */
export const HASH_PATTERN = /^scrypt:([\w-]+):([\w-]{43})$/;

const scryptAsync = promisify<string, string, number, Buffer>(scrypt);
const queue = new KeyedQueue();

export async function hashSecret(secret: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return `scrypt:${salt}:${(await derive(secret, salt)).toString("base64url")}`;
}

export async function matchesHash(secret: string, hash: string): Promise<boolean> {
  const [, salt, key] = HASH_PATTERN.exec(hash) ?? [];
  if (!salt || !key) return false;
  return timingSafeEqual(await derive(secret, salt), Buffer.from(key, "base64url"));
}

/** One at a time, because saves need the same few threads and must not wait behind a crowd. */
function derive(secret: string, salt: string): Promise<Buffer> {
  return queue.run("scrypt", () => scryptAsync(secret, salt, KEY_BYTES));
}
