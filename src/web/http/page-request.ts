import { hash, randomUUID } from "node:crypto";
import { constants, gzipSync } from "node:zlib";
import type { Request, Response } from "express";
import { isGuest } from "../../accounts/guests.js";
import { type Seeker, seekers } from "../../accounts/seeker.js";
import type { Theme } from "../../engine/state.js";
import { catchUpOnMatches } from "../../matches/history.js";
import type { Language } from "../../text/language.js";
import type { Wording } from "../../text/message.js";
import { scopeOf } from "../render/admin-page.js";
import type { RenderOptions } from "../render/localize.js";
import type { Site } from "../site.js";
import type { SessionCookie } from "./cookies.js";
import { basePathOf, isAdminPath, isGamePath, type Query, withQuery } from "./paths.js";

export interface PageOptions {
  readonly view: string;
  /** The parts of the browser's title, the most specific first. */
  readonly title: readonly (Wording | undefined)[];
  readonly model: object;
  readonly status?: number;
  /** Reloads the page after this many seconds. */
  readonly refresh?: number | undefined;
  /** The kind of page, which decides its layout: "maze", "book", "admin" and so on. */
  readonly theme?: string | undefined;
  /** The theme whose colours it has. */
  readonly palette?: Theme | undefined;
  /**
   * Only for a page whose one secret is its token. A compressed page's size tells an eavesdropper
   * whether text of their choosing matches the rest, and only the token is new each time.
   */
  readonly compress?: boolean;
}

/** Asks the page that a newcomer is led to, such as a game's, to show their secret words above it. */
export const WELCOME_QUERY = { welcome: "yes" };

/** One request: who made it, and the ways to answer. */
export class PageRequest implements RenderOptions {
  readonly site: Site;
  readonly request: Request;
  readonly response: Response;
  /** The browser's random id, if it has sent our cookie back. */
  readonly browser: string | undefined;
  readonly #session: SessionCookie | undefined;
  #seeker: Seeker | undefined;
  #language: Language | undefined;

  constructor(site: Site, request: Request, response: Response) {
    this.site = site;
    this.request = request;
    this.response = response;
    this.browser = site.cookies.browser.read(request);
    this.#session = site.cookies.session.read(request);
  }

  /** The language that the reader is answered in. */
  get language(): Language {
    this.#language ??= this.site.languages.of(this.request);
    return this.#language;
  }

  get isTextBrowser(): boolean {
    return /^(Lynx|w3m|E?Links)\b/.test(this.request.get("User-Agent") ?? "");
  }

  /** The path that was asked for, without the base path. */
  get path(): string {
    const { baseUrl, path } = this.request;
    return (baseUrl + path).slice(basePathOf(this.response).length) || "/";
  }

  /** What a browser must ask for, to reach a path of the site. */
  url(path: string): string {
    return basePathOf(this.response) + path;
  }

  /** The site's address for other people, with no slash at its end. By default, as it is published. */
  siteAddress(origin = this.site.publicUrl?.origin): string {
    const { site, request, response } = this;
    const published =
      origin === site.publicUrl?.origin && site.publicUrl?.pathname.replace(/\/+$/, "");
    return (
      (origin ?? `${request.protocol}://${request.host}`) + (published || basePathOf(response))
    );
  }

  /** The seeker who is signed in, read afresh so that deletion or new words take effect at once. */
  async seeker(): Promise<Seeker | undefined> {
    this.#seeker = (this.#session && (await this.seekerOf(this.#session))) ?? this.#seeker;
    return this.#seeker;
  }

  /** Whoever a session is of, if it still holds. */
  async seekerOf({ key, id, stamp }: SessionCookie): Promise<Seeker | undefined> {
    const seeker = await seekers.read(this.site.store, key);
    return seeker?.id === id && secretFingerprint(seeker.secret) === stamp ? seeker : undefined;
  }

  /** Whether the seeker that has been read is a guest. */
  get isGuest(): boolean {
    return this.#seeker !== undefined && isGuest(this.#seeker);
  }

  /** Like `seeker`, if that is a guest. Nobody else's record is read, so it may even be damaged. */
  async guest(): Promise<Seeker | undefined> {
    return isGuest({ recordKey: this.#session?.key ?? "" }) ? this.seeker() : undefined;
  }

  /** Like `seeker`, but it first credits any match result that a crash left out of their record. */
  async seekerUpToDate(): Promise<Seeker | undefined> {
    const seeker = await this.seeker();
    return seeker && catchUpOnMatches(this.site.store, this.site.games.courses, seeker);
  }

  signIn(seeker: Seeker): void {
    const session = {
      key: seeker.recordKey,
      id: seeker.id,
      stamp: secretFingerprint(seeker.secret),
    };
    this.site.cookies.session.write(this.response, session);
  }

  /** The browser gets a new id too, so that no form left open in it works for the next person. */
  signOut(): void {
    this.site.cookies.session.clear(this.response);
    this.site.cookies.classes.clear(this.response);
    this.site.cookies.words.clear(this.response);
    this.#issueBrowserId();
  }

  /** Checks the CSRF token. One issued before sign-in is accepted too. */
  hasValidCsrfToken(token: string): boolean {
    const signedFor = (id = "") => this.site.tokens.verify(`${this.browser} ${id}`, token);
    return this.browser !== undefined && (signedFor(this.#session?.id) || signedFor());
  }

  show({ view, title, model, status = 200, theme, palette, refresh, compress }: PageOptions): void {
    const browser = this.browser ?? this.#issueBrowserId();
    const token = this.site.tokens.sign(`${browser} ${this.#session?.id ?? ""}`);
    const { language, site } = this;
    const render = site.views(this);
    const isWelcome = this.#seeker && this.path !== "/" && this.query("welcome");
    const words = isWelcome && site.cookies.words.read(this.request);
    const html = render("layout", {
      title: title.flatMap((part) => (part ? language.format(part) : [])).join(" · "),
      language,
      languages: site.languages.all,
      back: this.#pathToReload(status),
      theme,
      palette,
      token,
      seeker: this.#seeker?.name,
      guest: this.isGuest && { joinPath: this.#joinPath() },
      isFromPlatform: this.#seeker?.lti !== undefined,
      hasPassword: scopeOf(this)?.hasPassword,
      words,
      content: render(view, { ...model, token }),
    });
    if (refresh) this.response.set("Refresh", String(refresh));
    this.response.status(status).type("html").set("Cache-Control", "no-store");
    if (compress && !words) sendCompressed(this.response, html);
    else this.response.send(html);
  }

  redirect(path: string, query: Query = {}): void {
    this.response
      .status(303)
      .location(this.url(withQuery(path, query)))
      .end();
  }

  /** A parameter of the query string, if it is there exactly once. */
  query(name: string): string | undefined {
    const value = this.request.query[name];
    return typeof value === "string" ? value : undefined;
  }

  /** A named part of the route's path, such as `:game`. */
  param(name: string): string {
    return String(this.request.params[name]);
  }

  /** Where a change of language leads: this page if it can be asked for again, or else a home page. */
  #pathToReload(status: number): string {
    const { path, request } = this;
    if (status !== 404 && (request.method !== "POST" || isGamePath(path))) return path;
    return isAdminPath(path) ? "/admin" : "/";
  }

  /** Where a guest takes a name, and is then led back to the game that they are in. */
  #joinPath(): string | undefined {
    const next = isGamePath(this.path) && this.request.params.game?.toString();
    return this.site.games.settings.joining ? withQuery("/join", { next }) : undefined;
  }

  #issueBrowserId(): string {
    const id = randomUUID();
    this.site.cookies.browser.write(this.response, id);
    return id;
  }
}

/** A short value that changes with a secret. A cookie holds it, so that the hash stays in the store. */
export function secretFingerprint(secretHash: string | null): string {
  return hash("sha256", secretHash ?? "", "base64url").slice(0, 16);
}

/** A window of 16 KB holds a page, and halves the memory that zlib clears for each one. */
const FAST_GZIP = { level: constants.Z_BEST_SPEED, windowBits: 14, memLevel: 7 };

/**
 * Sends text gzipped to a browser that takes it. Unless that was done beforehand it is done here,
 * at the fastest level, which for a page costs less than handing it to another thread.
 */
export function sendCompressed(response: Response, text: string, zipped?: Buffer): void {
  response.vary("Accept-Encoding");
  if (response.req.acceptsEncodings("gzip")) {
    response.set("Content-Encoding", "gzip");
    response.send(zipped ?? gzipSync(text, FAST_GZIP));
  } else {
    response.send(text);
  }
}
