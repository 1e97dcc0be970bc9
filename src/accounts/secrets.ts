import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  randomBytes,
  randomUUID,
  scrypt,
  timingSafeEqual,
} from "node:crypto";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { z } from "zod";
import { Collection } from "../store/collection.js";
import type { Store } from "../store/store.js";

const KEY_BYTES = 32;

/** `scrypt:SALT:KEY` in base64url, at Node's default cost (N = 16384, r = 8, p = 1). */
export const SECRET_HASH_PATTERN = /^scrypt:([\w-]+):([\w-]{43})$/;

const scryptAsync = promisify<string, string, number, Buffer>(scrypt);
const oneAtATime = pLimit(1);

export async function hashSecret(
  secret: string,
  salt = randomBytes(16).toString("base64url"),
): Promise<string> {
  return `scrypt:${salt}:${(await derive(secret, salt)).toString("base64url")}`;
}

export async function matchesHash(secret: string, hash: string): Promise<boolean> {
  return (await findMatchingHash(secret, [hash])) !== undefined;
}

/** The first of these that is a hash of the secret. It costs one scrypt for each distinct salt. */
export async function findMatchingHash(secret: string, hashes: readonly string[]) {
  const derivedBySalt = new Map<string, Buffer>();
  for (const hash of hashes) {
    const [, salt, key] = SECRET_HASH_PATTERN.exec(hash) ?? [];
    if (!salt || !key) continue;
    const derived = derivedBySalt.get(salt) ?? (await derive(secret, salt));
    derivedBySalt.set(salt, derived);
    if (timingSafeEqual(derived, Buffer.from(key, "base64url"))) return hash;
  }
  return undefined;
}

/** One at a time, because saves need the same few threads and must not wait behind a crowd. */
function derive(secret: string, salt: string): Promise<Buffer> {
  return oneAtATime(() => scryptAsync(secret, salt, KEY_BYTES));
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

const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** The last group of a UUID, all of which is random. */
const SALT_LENGTH = 12;

/** Signs and encrypts what the site hands to browsers. Each purpose has a key of its own. */
export class DerivedKey {
  readonly #key: Buffer;

  constructor(secret: string, purpose: string) {
    this.#key = createHmac("sha256", secret).update(purpose).digest();
  }

  /** Salted anew each time, so that the sizes of compressed pages cannot give a signature away. */
  sign(text: string): string {
    return this.#signature(randomUUID().slice(-SALT_LENGTH), text);
  }

  verify(text: string, signature: string): boolean {
    const expected = Buffer.from(this.#signature(signature.slice(0, SALT_LENGTH), text));
    const given = Buffer.from(signature);
    return expected.length === given.length && timingSafeEqual(expected, given);
  }

  encrypt(value: unknown): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.#key, nonce);
    const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64url");
  }

  /** Returns the value, or undefined if it was not encrypted with this key. */
  decrypt(encrypted: string): unknown {
    const bytes = Buffer.from(encrypted, "base64url");
    try {
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const options = { authTagLength: TAG_BYTES };
      const decipher = createDecipheriv("aes-256-gcm", this.#key, nonce, options);
      decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      const text = decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES));
      return JSON.parse(Buffer.concat([text, decipher.final()]).toString());
    } catch {
      return undefined;
    }
  }

  #signature(salt: string, text: string): string {
    return salt + createHmac("sha256", this.#key).update(`${salt} ${text}`).digest("base64url");
  }
}
