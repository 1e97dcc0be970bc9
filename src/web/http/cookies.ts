import { createHmac, hash } from "node:crypto";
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

/** A cookie that this site gave to a browser. */
interface IssuedCookie<T> {
  /** Tells it from every other cookie, even one with the same value. */
  readonly id: string;
  readonly name: string;
  /** Where it was set, and so must be cleared. The site may have moved under a path since. */
  readonly path: string;
  readonly expires: number;
  readonly value: T;
}

/**
 * A cookie that only this site can read or write, and that expires whatever the browser does.
 *
 * A browser shares cookies among all the ports of a host, so the name ends with a tag for the site.
 * Release 0.1 used the plain name, at the root. Such a cookie is still read.
 */
class EncryptedCookie<T> {
  readonly #siteTag: string;
  readonly #name: string;
  readonly #plainName: string;
  readonly #lifetime: number;
  readonly #schema: z.ZodType<[expires: number, value: T, path: string]>;
  readonly #key: DerivedKey;
  /** A browser sends the same header with every request, and it need be deciphered only once. */
  readonly #decrypted = new LRUCache<string, IssuedCookie<T>>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (_, header) => header.length,
  });

  constructor(secret: string, name: string, lifetime: number, schema: z.ZodType<T>) {
    this.#siteTag = siteTagOf(secret);
    this.#name = `${name}-${this.#siteTag}`;
    this.#plainName = name;
    this.#lifetime = lifetime;
    this.#schema = z.tuple([z.number(), schema, z.string().default("/")]);
    this.#key = new DerivedKey(secret, name);
  }

  read(request: Request): T | undefined {
    return this.inspect(request)?.value;
  }

  /** Like `read`, with the cookie's id and expiry. */
  inspect(request: Request): IssuedCookie<T> | undefined {
    const header = request.headers.cookie ?? "";
    let cookie = this.#decrypted.get(header);
    if (!cookie) {
      [cookie] = this.#findAll(request);
      if (cookie) this.#decrypted.set(header, cookie);
    }
    return cookie && cookie.expires > Date.now() ? cookie : undefined;
  }

  write(response: Response, value: T): void {
    const attributes = cookieAttributes(response);
    const encrypted = this.#key.encrypt([Date.now() + this.#lifetime, value, attributes.path]);
    response.cookie(this.#name, encrypted, { ...attributes, maxAge: this.#lifetime });
    // The browser would keep one with another name or path beside the new one.
    for (const { name, path } of this.#findAll(response.req)) {
      if (name !== this.#name || path !== attributes.path)
        response.clearCookie(name, { ...attributes, path });
    }
    clearOldestIfTooMany(response, this.#siteTag);
  }

  clear(response: Response): void {
    for (const { name, path } of this.#findAll(response.req))
      response.clearCookie(name, { ...cookieAttributes(response), path });
  }

  /** Like `clear`, in answer to a form from another site, with which a browser sends no cookie. */
  clearUnseen(response: Response): void {
    this.clear(response);
    response.clearCookie(this.#name, cookieAttributes(response));
  }

  /** The one with the tag comes first. One that this site's key does not open is another site's. */
  #findAll(request: Request): IssuedCookie<T>[] {
    const sent = parse(request.headers.cookie ?? "");
    return [this.#name, this.#plainName].flatMap((name) => {
      const encrypted = sent[name];
      const content = encrypted && this.#schema.safeParse(this.#key.decrypt(encrypted)).data;
      if (!content) return [];
      const [expires, value, path] = content;
      // The bytes are hashed, because base64 has several ways to spell the same ones.
      const id = hash("sha256", Buffer.from(encrypted, "base64url"), "base64url");
      return [{ id, name, path, expires, value }];
    });
  }
}

/** The same on every server that shares a store, whatever its port or path. */
function siteTagOf(secret: string): string {
  return createHmac("sha256", secret).update("cookie names").digest("hex").slice(0, 8);
}

const TAGGED_NAME = /^statemaze-[a-z]+-[0-9a-f]{8}$/;

/** Room for about ten other sites, within the 8 KB that nginx allows a header. */
const MAX_OTHER_SITES_CHARACTERS = 6000;

/**
 * Clears other sites' oldest cookies, which a browser lists first, until the rest fit in a header.
 * Each new data folder is a new site, so on an author's own computer they would pile up.
 */
function clearOldestIfTooMany(response: Response, ownTag: string): void {
  const sent = parse(response.req.headers.cookie ?? "");
  let characters = 0;
  for (const [name, value] of Object.entries(sent).reverse()) {
    if (!TAGGED_NAME.test(name) || name.endsWith(ownTag)) continue;
    characters += `${name}=${value}; `.length;
    if (characters > MAX_OTHER_SITES_CHARACTERS)
      response.clearCookie(name, cookieAttributes(response));
  }
}

/** `Secure` only over HTTPS: a classroom's plain HTTP would otherwise never get the cookie back. */
export function cookieAttributes(response: Response) {
  const path = basePathOf(response) || "/";
  const usual = { path, httpOnly: true, sameSite: "lax", secure: response.req.secure } as const;
  return isInAnotherSitesFrame(response.req) ? { ...usual, ...PARTITIONED } : usual;
}

/** The only kind of cookie that works in another site's frame. It is sent nowhere else. */
const PARTITIONED = { sameSite: "none", secure: true, partitioned: true } as const;

/** Set as a learning platform opens us in a frame. Later requests do not say whose frame it is. */
const FRAME_COOKIE = "statemaze-frame";

export function setFrameCookie(response: Response): void {
  const { req: request } = response;
  const isForeign = request.secure && request.get("Sec-Fetch-Site") === "cross-site";
  const attributes = { ...cookieAttributes(response), ...(isForeign && PARTITIONED) };
  response.cookie(FRAME_COOKIE, "partitioned" in attributes ? "foreign" : "own", attributes);
}

export function readFrameCookie(request: Request): string | undefined {
  return parse(request.headers.cookie ?? "")[FRAME_COOKIE];
}

function isInAnotherSitesFrame(request: Request): boolean {
  return request.get("Sec-Fetch-Dest") === "iframe" && readFrameCookie(request) === "foreign";
}

const SessionCookie = z.object({ key: z.string(), id: z.string(), stamp: z.string() });

/** Says which seeker a browser is signed in as. */
export type SessionCookie = z.infer<typeof SessionCookie>;

const FirstVisit = z.object({ id: z.string(), issued: z.number() });

const KnownBrowser = z.object({
  id: z.string(),
  /** Short hashes of an account's id and of its secret's fingerprint, the latest last. */
  accounts: z.array(z.tuple([z.string(), z.string()])),
});

export function createCookies(secret: string) {
  return {
    /** A random id for the browser, which its CSRF tokens are tied to. */
    browser: new EncryptedCookie(secret, "statemaze-browser", 400 * DAY, z.string()),
    session: new EncryptedCookie(secret, "statemaze-seeker", 180 * DAY, SessionCookie),
    /** The same pupil's sessions in their other classes, in each of which they are another seeker. */
    classes: new EncryptedCookie(secret, "statemaze-classes", 180 * DAY, z.array(SessionCookie)),
    /** Holds a fingerprint of a password, and then the teacher's id unless it is the owner's. */
    admin: new EncryptedCookie(secret, "statemaze-admin", DAY / 2, z.string()),
    /** Carries a newcomer's secret words across the redirect, since the store has only a hash. */
    words: new EncryptedCookie(secret, "statemaze-words", 5 * MINUTE, z.string()),
    /** Carries an invitation's code to the owner's next page, since the store has only a hash. */
    invitation: new EncryptedCookie(secret, "statemaze-invitation", 30 * MINUTE, z.string()),
    /** The assignment and the pupil of a launch, while that pupil names a team. */
    launched: new EncryptedCookie(secret, "statemaze-launched", 30 * MINUTE, z.string()),
    /** When the browser first saw a sign-in form, for the rate limits. */
    firstVisit: new EncryptedCookie(secret, "statemaze-visit", DAY, FirstVisit),
    /** The accounts that the browser has signed in to. It outlasts signing out, and opens nothing. */
    known: new EncryptedCookie(secret, "statemaze-known", 400 * DAY, KnownBrowser),
  };
}

export type SiteCookies = ReturnType<typeof createCookies>;
