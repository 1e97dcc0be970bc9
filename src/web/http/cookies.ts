import { parse } from "cookie";
import type { Request, Response } from "express";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { DerivedKey } from "../../accounts/secrets.js";
import { basePathOf } from "./paths.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** The size of the cache of decrypted `Cookie` headers. It holds about 3,000 browsers. */
const MAX_CACHED_CHARACTERS = 2 ** 20;

/** A cookie that only this site can read or write, and that expires whatever the browser does. */
class EncryptedCookie<T> {
  readonly #name: string;
  readonly #lifetime: number;
  readonly #schema: z.ZodType<[number, T]>;
  readonly #key: DerivedKey;
  /** A browser sends the same header with every request, and it need be deciphered only once. */
  readonly #decrypted = new LRUCache<string, [number, T]>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (_, header) => header.length,
  });

  constructor(secret: string, name: string, lifetime: number, schema: z.ZodType<T>) {
    this.#name = name;
    this.#lifetime = lifetime;
    this.#schema = z.tuple([z.number(), schema]);
    this.#key = new DerivedKey(secret, name);
  }

  read(request: Request): T | undefined {
    const header = request.headers.cookie ?? "";
    const decrypted = this.#decrypted.get(header) ?? this.#decrypt(header);
    return decrypted && decrypted[0] > Date.now() ? decrypted[1] : undefined;
  }

  write(response: Response, value: T): void {
    const encrypted = this.#key.encrypt([Date.now() + this.#lifetime, value]);
    response.cookie(this.#name, encrypted, {
      ...cookieAttributes(response),
      maxAge: this.#lifetime,
    });
  }

  clear(response: Response): void {
    const isSet = parse(response.req.headers.cookie ?? "")[this.#name];
    if (isSet) response.clearCookie(this.#name, cookieAttributes(response));
  }

  #decrypt(header: string): [number, T] | undefined {
    const encrypted = parse(header)[this.#name];
    const decrypted = encrypted
      ? this.#schema.safeParse(this.#key.decrypt(encrypted)).data
      : undefined;
    if (decrypted) this.#decrypted.set(header, decrypted);
    return decrypted;
  }
}

/** `Secure` only over HTTPS: a classroom's plain HTTP would otherwise never get the cookie back. */
export function cookieAttributes(response: Response) {
  const path = basePathOf(response) || "/";
  return { path, httpOnly: true, sameSite: "lax", secure: response.req.secure } as const;
}

const SessionCookie = z.object({ key: z.string(), id: z.string(), stamp: z.string() });

/** Says which seeker a browser is signed in as. */
export type SessionCookie = z.infer<typeof SessionCookie>;

export function createCookies(secret: string) {
  return {
    /** A random id for the browser, which its CSRF tokens are tied to. */
    browser: new EncryptedCookie(secret, "statemaze-browser", 400 * DAY, z.string()),
    session: new EncryptedCookie(secret, "statemaze-seeker", 180 * DAY, SessionCookie),
    /** Holds a fingerprint of the admin's password. It lasts a school day. */
    admin: new EncryptedCookie(secret, "statemaze-admin", DAY / 2, z.string()),
    /** Carries a newcomer's secret words across the redirect, since the store has only a hash. */
    words: new EncryptedCookie(secret, "statemaze-words", 5 * MINUTE, z.string()),
  };
}

export type SiteCookies = ReturnType<typeof createCookies>;
