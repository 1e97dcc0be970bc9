import { IntlMessageFormat } from "intl-messageformat";
import { LRUCache } from "lru-cache";
import { ENGLISH_CATALOGUE } from "./english.js";
import type { Message, MessageKey, MessageValue, Wording } from "./message.js";

/** The text of every message in one language. */
export type MessageCatalogue = Readonly<Record<MessageKey, string>>;

/** How the parts of a message are written out: as plain text, or as HTML. */
export interface MessageWriter {
  /** The catalogue's own words. */
  literal(text: string): string;
  /** An argument that someone else wrote, such as a name. It may run in the other direction. */
  argument(text: string): string;
  /** A tag such as `<strong>`, around text that is written out already. */
  tag(name: string, inside: string, message: Message): string;
}

const LEFT_TO_RIGHT: MessageWriter = {
  literal: (text) => text,
  argument: (text) => text,
  tag: (_name, inside) => inside,
};

/** Unicode's isolates keep a Latin name from reordering the punctuation around it. */
const RIGHT_TO_LEFT: MessageWriter = {
  ...LEFT_TO_RIGHT,
  argument: (text) => `\u2068${text}\u2069`,
};

const PLAIN_WRITERS = { ltr: LEFT_TO_RIGHT, rtl: RIGHT_TO_LEFT };

/** Sizes are in characters. */
const CACHE_OPTIONS = {
  maxSize: 500_000,
  sizeCalculation: (text: string, key: string) => text.length + key.length,
};

/** A language of the site. It turns messages into text, by ICU's rules for plurals and numbers. */
export class Language {
  /** A BCP 47 tag, such as "fr". */
  readonly tag: string;
  /** What its own speakers call it. */
  readonly name: string;
  readonly direction: "ltr" | "rtl";
  /** Everyday words that a child can read from a card and spell. */
  readonly secretWords: readonly string[];
  readonly #locale: string;
  readonly #catalogue: MessageCatalogue;
  readonly #compiled = new Map<MessageKey, CompiledMessage>();
  /** The plain text of each message object. A page asks for many of them twice. */
  readonly #texts = new WeakMap<Message, string>();
  /** What each writer has written lately, by the message's JSON. Seekers read much the same. */
  readonly #written = new WeakMap<MessageWriter, LRUCache<string, string>>();
  readonly #numbers: Intl.NumberFormat;
  readonly #lists: Readonly<Record<"and" | "series", Intl.ListFormat>>;

  constructor(tag: string, catalogue: MessageCatalogue) {
    this.tag = tag;
    this.name = catalogue["language.name"];
    this.direction = catalogue["language.direction"] === "rtl" ? "rtl" : "ltr";
    this.secretWords = catalogue["language.secretWords"].trim().split(/\s+/);
    this.#catalogue = catalogue;
    // The site's English is British, which puts no comma before "and".
    // Digits are Western in every language, as they are in the names of cells.
    const locale = `${tag === "en" ? "en-GB" : tag}-u-nu-latn`;
    this.#locale = locale;
    this.#numbers = new Intl.NumberFormat(locale);
    const series = new Intl.ListFormat(locale, { type: "unit", style: "short" });
    this.#lists = { and: new Intl.ListFormat(locale), series };
  }

  /** A message as plain text. A string is someone else's words, and is returned as it is. */
  format(wording: Wording): string {
    if (typeof wording === "string") return wording;
    let text = this.#texts.get(wording);
    if (text === undefined) {
      text = this.write(wording);
      this.#texts.set(wording, text);
    }
    return text;
  }

  formatNumber(number: number): string {
    // Intl is slow, and no language groups so few digits.
    const isSmall = Number.isInteger(number) && number >= 0 && number < 1000;
    return isSmall ? String(number) : this.#numbers.format(number);
  }

  /** A day and a time, with the name of the zone. */
  formatTime(time: number, timeZone: string): string {
    const day = { weekday: "short", day: "numeric", month: "short" } as const;
    const hour = { hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;
    return new Date(time).toLocaleString(this.#locale, { ...day, ...hour, timeZone });
  }

  /** @throws if the key is unknown, or an argument is missing. */
  write(message: Message, writer = PLAIN_WRITERS[this.direction]): string {
    const { fixed } = this.#compile(message.key);
    if (fixed !== undefined) return writer.literal(fixed);
    const cache = this.#written.get(writer) ?? new LRUCache<string, string>(CACHE_OPTIONS);
    this.#written.set(writer, cache);
    const key = JSON.stringify(message);
    let text = cache.get(key);
    if (text === undefined) {
      text = this.#writeAfresh(message, writer);
      cache.set(key, text);
    }
    return text;
  }

  #writeAfresh(message: Message, writer: MessageWriter): string {
    const { format, texts, tags } = this.#compile(message.key);
    // What is written out already goes in an object, so that it is not escaped a second time.
    const join = (parts: readonly Part[]) =>
      parts
        .map((part) => (typeof part === "string" ? writer.literal(part) : part.written))
        .join("");
    const values: Record<string, unknown> = { ...message.args };
    for (const name of texts) {
      const value = message.args?.[name];
      if (value !== undefined) values[name] = { written: this.#writeValue(value, writer) };
    }
    for (const name of tags) {
      values[name] = (parts: Part[]) => ({ written: writer.tag(name, join(parts), message) });
    }
    return join([format.format(values as Record<string, Part>)].flat());
  }

  #writeValue(value: MessageValue, writer: MessageWriter): string {
    if (typeof value === "string") return writer.argument(value);
    if (typeof value === "number") return this.formatNumber(value);
    if ("key" in value) return this.write(value, writer);
    const [list, items] =
      "series" in value ? [this.#lists.series, value.series] : [this.#lists.and, value];
    return list.format(items.map((item) => this.#writeValue(item, writer)));
  }

  #compile(key: MessageKey): CompiledMessage {
    const compiled = this.#compiled.get(key) ?? compileMessage(this.#catalogue[key], this.#locale);
    this.#compiled.set(key, compiled);
    return compiled;
  }
}

type Part = string | { readonly written: string };

interface CompiledMessage {
  readonly format: IntlMessageFormat;
  /** The names of the plain `{arguments}`, which are shown and not chosen by or counted. */
  readonly texts: ReadonlySet<string>;
  readonly tags: ReadonlySet<string>;
  /** The text of a message with no arguments or tags, as most are. */
  readonly fixed: string | undefined;
}

/** The number by which the parser marks a plain argument. */
const PLAIN_ARGUMENT = 1;

function compileMessage(source: string, locale: string): CompiledMessage {
  const format = new IntlMessageFormat(source, locale);
  const [texts, tags] = [new Set<string>(), new Set<string>()];
  const elements = [...format.getAst()];
  for (const element of elements) {
    if (element.type === PLAIN_ARGUMENT) texts.add(element.value);
    if ("options" in element)
      elements.push(...Object.values(element.options).flatMap(({ value }) => value));
    if (!("children" in element)) continue;
    tags.add(element.value);
    elements.push(...element.children);
  }
  const fixed = /[{<]/.test(source) ? undefined : String(format.format());
  return { format, texts, tags, fixed };
}

export const ENGLISH = new Language("en", ENGLISH_CATALOGUE);

/**
 * Something whose strings include the site's own sentences. Programs read those strings, which are
 * English. A page finds the message behind each with `messageFor`, and shows that in its own language.
 */
export interface Translatable {
  readonly messages?: readonly Message[] | undefined;
}

/** The message that an English string was made from. Any other string is returned as it is. */
export function messageFor(text: string, { messages }: Translatable): Wording {
  return messages?.find((message) => ENGLISH.format(message) === text) ?? text;
}

/** Gathers the messages of a `Translatable` while its strings are being made with `say`. */
export function collectMessages() {
  const messages: Message[] = [];
  const say = (message: Message): string => {
    messages.push(message);
    return ENGLISH.format(message);
  };
  return { messages, say };
}
