import type { Language, MessageWriter, Translatable } from "../../text/language.js";
import { ENGLISH, messageFor } from "../../text/language.js";
import type { Message, Wording } from "../../text/message.js";
import { escapeHtml, htmlElement } from "./html.js";

/* Writes the site's own messages into a page, and keeps a game's text in its own language. */

/** What differs from one page to the next, besides its model. */
export interface RenderOptions {
  readonly language: Language;
  /** A text browser gets formulas as text, since it would run the parts of MathML together. */
  readonly isTextBrowser?: boolean;
  /** Turns a path of the site, such as "/quests", into the one that a browser must ask for. */
  url(path: string): string;
}

/** English, at the root of a host. */
export const DEFAULT_RENDER_OPTIONS: RenderOptions = { language: ENGLISH, url: (path) => path };

/** Where some strings come from: the messages behind ours, and the language of the rest. */
export interface TextSource extends Translatable {
  /** English by default. */
  readonly language?: string | undefined;
}

/** Plain text for the reader. A string that is not one of the site's own stays as it is. */
export function translate(language: Language, text: Wording, source: TextSource = {}): string {
  return language.format(wordingOf(text, source));
}

/** The `lang` and `dir` of an element that holds only this text. */
export function languageAttributes(language: Language, text: Wording, source: TextSource = {}) {
  return typeof wordingOf(text, source) === "string"
    ? { lang: source.language ?? "en", dir: "auto" }
    : { lang: language.tag, dir: language.direction };
}

/** HTML for a text that stands among the site's own words. One in another language is marked. */
export function renderPhrase(language: Language, text: Wording, source: TextSource = {}): string {
  const wording = wordingOf(text, source);
  const html = escapeHtml(language.format(wording));
  if (typeof wording !== "string" || isInLanguage(source, language)) return html;
  return htmlElement("bdi", { lang: source.language ?? "en" }, html);
}

export function isInLanguage({ language = "en" }: TextSource, { tag }: Language): boolean {
  return language === tag || language.startsWith(`${tag}-`);
}

function wordingOf(text: Wording, source: TextSource): Wording {
  return typeof text === "string" ? messageFor(text, source) : text;
}

/**
 * A message as HTML. Its arguments are escaped, and it may use these tags:
 *
 * | Tag | Becomes |
 * |---|---|
 * | `strong`, `code`, `kbd` | The same element |
 * | `a` | A link to the argument `href` |
 * | `hidden` | Words for screen readers only |
 */
export function renderMessage(language: Language, message: Message): string {
  return language.write(message, HTML_WRITER);
}

const HTML_WRITER: MessageWriter = {
  literal: escapeHtml,
  argument: (text) => htmlElement("bdi", {}, escapeHtml(text)),
  tag(name, inside, { args }) {
    if (name === "a") return htmlElement("a", { href: String(args?.href) }, inside);
    if (name === "hidden") return htmlElement("span", { class: "visually-hidden" }, inside);
    return htmlElement(name, {}, inside);
  },
};
