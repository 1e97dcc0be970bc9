import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  randomBytes,
  randomUUID,
  timingSafeEqual,
} from "node:crypto";
import { parse } from "cookie";
import type { Request, Response } from "express";
import { LRUCache } from "lru-cache";
import { z } from "zod";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** The characters of `Cookie` headers whose meaning is remembered: those of about 3,000 browsers. */
const REMEMBERED = 2 ** 20;

/** A cookie that only this site can read or write, and that expires whatever the browser does. */
class SealedCookie<T> {
  readonly #name: string;
  readonly #lifetime: number;
  readonly #schema: z.ZodType<[number, T]>;
  readonly #seal: DerivedKey;
  /** A browser sends the same header with every request, and it need be deciphered only once. */
  readonly #opened = new LRUCache<string, [number, T]>({
    maxSize: REMEMBERED,
    sizeCalculation: (_, header) => header.length,
  });

  constructor(secret: string, name: string, lifetime: number, schema: z.ZodType<T>) {
    this.#name = name;
    this.#lifetime = lifetime;
    this.#schema = z.tuple([z.number(), schema]);
    this.#seal = new DerivedKey(secret, name);
  }

  read(request: Request): T | undefined {
    const header = request.headers.cookie ?? "";
    const opened = this.#opened.get(header) ?? this.#open(header);
    return opened && opened[0] > Date.now() ? opened[1] : undefined;
  }

  write(response: Response, value: T): void {
    const sealed = this.#seal.close([Date.now() + this.#lifetime, value]);
    response.cookie(this.#name, sealed, { ...cookieAttributes(response), maxAge: this.#lifetime });
  }

  clear(response: Response): void {
    const isSet = parse(response.req.headers.cookie ?? "")[this.#name];
    if (isSet) response.clearCookie(this.#name, cookieAttributes(response));
  }

  #open(header: string): [number, T] | undefined {
    const sealed = parse(header)[this.#name];
    const opened = sealed ? this.#schema.safeParse(this.#seal.open(sealed)).data : undefined;
    if (opened) this.#opened.set(header, opened);
    return opened;
  }
}

/** `Secure` only over HTTPS: a classroom's plain HTTP would otherwise never get the cookie back. */
export function cookieAttributes(response: Response) {
  return { httpOnly: true, sameSite: "lax", secure: response.req.secure } as const;
}

const Session = z.object({ key: z.string(), id: z.string(), stamp: z.string() });

/** Says which seeker a browser is signed in as. */
export type Session = z.infer<typeof Session>;

export function createCookies(secret: string) {
  return {
    /** A random name for the browser, which its forms are tied to. */
    browser: new SealedCookie(secret, "statemaze-browser", 400 * DAY, z.string()),
    pass: new SealedCookie(secret, "statemaze-seeker", 180 * DAY, Session),
    /** Holds a stamp of the admin's password. It lasts a school day. */
    admin: new SealedCookie(secret, "statemaze-admin", DAY / 2, z.string()),
    /** Carries a newcomer's secret words across the redirect, since the store has only a hash. */
    words: new SealedCookie(secret, "statemaze-words", 5 * MINUTE, z.string()),
  };
}

export type SiteCookies = ReturnType<typeof createCookies>;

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

  close(value: unknown): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.#key, nonce);
    const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64url");
  }

  /** Gives back what was closed, or nothing if this seal did not close it. */
  open(sealed: string): unknown {
    const bytes = Buffer.from(sealed, "base64url");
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
