import { distance } from "fastest-levenshtein";
import { quote } from "../report.js";
import type { Draft } from "./draft.js";
import { KEYS, type Keys, type SectionKind } from "./keys.js";
import type { Line } from "./lines.js";
import { nameKey } from "./names.js";

export interface Setting {
  readonly value: string;
  readonly line: number;
}

/** The settings under one heading. Lists are split, and items have their first spelling. */
export class Settings {
  readonly #byKey = new Map<string, Setting[]>();

  add(key: string, setting: Setting): void {
    const all = this.#byKey.get(key) ?? [];
    this.#byKey.set(key, all);
    all.push(setting);
  }

  all(key: string): readonly Setting[] {
    return this.#byKey.get(key) ?? [];
  }

  one(key: string): Setting | undefined {
    return this.all(key)[0];
  }

  values(key: string): string[] {
    return [...new Set(this.all(key).map(({ value }) => value))];
  }
}

const KEY_LINE = /^([^:]{1,40}):(.*)/s;

/** What ends a paragraph in Markdown with no blank line: a list, a rule, a quotation, a heading. */
const NEW_BLOCK = /^\s*([-*+•]\s*\S|\d+[.)]\s*[[{]|1[.)] |___|>|#{3,6} )/;

/** Splits the lines under a heading into its settings and its prose. */
export function readSettings(lines: readonly Line[], kind: SectionKind, draft: Draft) {
  const settings = new Settings();
  const first = lines.findIndex(({ text }) => text !== "");
  const opening = lines[first];
  let end = Math.max(first, 0);
  if (opening && !opening.fence && KEYS[kind].has(keyOf(opening.text) ?? "")) {
    for (const line of lines.slice(first)) {
      if (line.text === "" || line.fence || NEW_BLOCK.test(line.text)) break;
      readLine(line, kind, settings, draft);
      end++;
    }
  } else if (opening && !opening.fence) {
    warnOfNearKey(opening, kind, draft);
  }
  const prose = lines.slice(end);
  for (const line of prose) warnOfStraySetting(line, KEYS[kind], draft);
  return { settings, prose };
}

function keyOf(text: string): string | undefined {
  const written = KEY_LINE.exec(text.trim())?.[1];
  return written && nameKey(written);
}

function readLine({ text, number }: Line, section: SectionKind, settings: Settings, draft: Draft) {
  const key = keyOf(text);
  const kind = KEYS[section].get(key ?? "");
  const mend = "If it is part of the story, put a blank line above it.";
  if (!key) return draft.error(number, `This line stands among settings and has no key. ${mend}`);
  if (!kind) {
    const near = nearestKey(key, KEYS[section]);
    const guess = near ? ` Did you mean "${near}"?` : "";
    return draft.error(number, `${quote(key)} is not a key of a ${section}.${guess} ${mend}`);
  }

  const value = text.slice(text.indexOf(":") + 1).trim();
  const earlier = settings.one(key);
  if (value === "") return draft.error(number, `"${key}" has no value. Write one after the colon.`);
  if (kind === "single" && earlier) {
    return draft.error(
      number,
      `"${key}" is already set on line ${earlier.line}. Keep one of them.`,
    );
  }
  if (kind === "single" || kind === "repeated") return settings.add(key, { value, line: number });
  for (const entry of splitList(value)) {
    const name = kind === "list" ? entry : draft.items.note(entry, number, kind);
    settings.add(key, { value: name, line: number });
  }
}

/** At a comma and a space, so that "1,000 coins" is one entry. */
function splitList(value: string): string[] {
  return value
    .split(/,(?:\s|$)/)
    .map((entry) => entry.trim())
    .filter((entry) => entry !== "");
}

function warnOfNearKey({ text, number }: Line, kind: SectionKind, draft: Draft): void {
  const key = keyOf(text);
  if (!key) return;
  const near = nearestKey(key, KEYS[kind]);
  const owner = Object.entries(KEYS).find(([, keys]) => keys.has(key))?.[0];
  const shown = "so this paragraph is shown as text.";
  if (owner) draft.warning(number, `"${key}" is a key of a ${owner}, not of a ${kind}, ${shown}`);
  else if (near) draft.warning(number, `${quote(key)} is no key, ${shown} Did you mean "${near}"?`);
}

function warnOfStraySetting({ text, number, fence }: Line, keys: Keys, draft: Draft): void {
  if (fence || !text.includes(":")) return;
  const key = keyOf(text.replace(/^[-*+_>\s]+/, "").replace(/[*_]{1,2}:/, ":"));
  if (!key || !keys.has(key)) return;
  const mend =
    "To make it one, put it in the first paragraph under the heading, with no marks before it.";
  draft.warning(number, `This looks like the setting "${key}", but seekers will see it. ${mend}`);
}

function nearestKey(word: string, keys: Keys): string | undefined {
  const sorted = (text: string) => [...text].sort().join("");
  return [...keys.keys()].find((key) => {
    const slips = distance(word, key);
    // Two letters swapped are two edits, and one slip.
    return slips <= 1 || (slips === 2 && (key.length > 6 || sorted(word) === sorted(key)));
  });
}

/** The value of a key that takes one of a few words. */
export function oneOf<T>(setting: Setting | undefined, meanings: Record<string, T>, draft: Draft) {
  if (!setting) return undefined;
  const word = setting.value.toLowerCase();
  if (Object.hasOwn(meanings, word)) return meanings[word];
  const words = Object.keys(meanings).slice(0, 2).join(" or ");
  return draft.error(setting.line, `${quote(setting.value)} will not do here. Write ${words}.`);
}

export const YES_OR_NO = { yes: true, no: false, true: true, false: false, on: true, off: false };
