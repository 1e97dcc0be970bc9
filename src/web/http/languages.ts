/* The languages of the site, and the choice of one for each request. */

import { parse } from "cookie";
import type { Request } from "express";
import { ENGLISH, type Language } from "../../text/language.js";
import { cookieAttributes } from "./cookies.js";
import { type Form, notAChoice } from "./form.js";
import type { PageRequest } from "./page-request.js";
import { parseSitePath } from "./paths.js";
import { post, type Route } from "./route.js";

const COOKIE = "statemaze-language";
/** The longest that a browser keeps a cookie. */
const COOKIE_DAYS = 400;

export class SiteLanguages {
  /** In the order of their own names. */
  readonly all: readonly Language[];
  readonly #default: Language;
  /** The default comes first, because Express picks the first for a browser that takes any. */
  readonly #tags: string[];

  /** @throws if there is no language with the tag `defaultTag`. */
  constructor(all: readonly Language[], defaultTag = ENGLISH.tag) {
    this.all = all.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
    const found = this.find(defaultTag);
    const tags = all.map(({ tag }) => tag).sort();
    if (!found)
      throw new RangeError(`There is no language "${defaultTag}". Use one of ${tags.join(", ")}.`);
    this.#default = found;
    this.#tags = [found.tag, ...tags];
  }

  find(tag: string | false | undefined): Language | undefined {
    return this.all.find((language) => language.tag === tag);
  }

  /** The reader's own choice, or else their browser's, or else the site's default. */
  of(request: Request): Language {
    const chosen = this.find(parse(request.headers.cookie ?? "")[COOKIE]);
    return chosen ?? this.find(request.acceptsLanguages(this.#tags)) ?? this.#default;
  }
}

export const languageRoutes: readonly Route[] = [post("/language", chooseLanguage)];

function chooseLanguage(page: PageRequest, form: Form): void {
  const { site, request, response } = page;
  const language = site.languages.find(form.required("language"));
  if (!language) throw notAChoice("language");
  const maxAge = COOKIE_DAYS * 24 * 60 * 60_000;
  response.cookie(COOKIE, language.tag, { ...cookieAttributes(response), maxAge });

  const path = parseSitePath(form.optional("back") ?? "")?.pathname ?? "/";
  // The form holds no query, since a page never repeats a link's words. The browser may tell it.
  const referrer = URL.parse(request.get("Referer") ?? "");
  page.redirect(path + (referrer?.pathname === page.url(path) ? referrer.search : ""));
}
