import { quote } from "../../text/format.js";
import { startsBlock } from "./blocks.js";
import type { Draft } from "./draft.js";
import { parseKeyLine } from "./key-line.js";
import { KEYS, type SectionKind } from "./keys.js";
import type { Line } from "./lines.js";
import { nearestKey, warnOfNearKey, warnOfStraySetting } from "./near-settings.js";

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

/** Splits the lines under a heading into its settings and its prose. */
export function readSettings(lines: readonly Line[], kind: SectionKind, draft: Draft) {
  const settings = new Settings();
  const first = lines.findIndex(({ text }) => text !== "");
  const opening = lines[first];
  let end = Math.max(first, 0);
  if (opening && !opening.fence && KEYS[kind].has(parseKeyLine(opening.text)?.key ?? "")) {
    for (const line of lines.slice(first)) {
      if (line.text === "" || line.fence || startsBlock(line.text)) break;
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

function readLine({ text, number }: Line, section: SectionKind, settings: Settings, draft: Draft) {
  const { key = "", value = "" } = parseKeyLine(text) ?? {};
  const kind = KEYS[section].get(key);
  const mend = "If it is part of the story, put a blank line above it.";
  if (!key) return draft.error(number, `This line stands among settings and has no key. ${mend}`);
  if (!kind) {
    const near = nearestKey(key, KEYS[section]);
    const guess = near ? ` Did you mean "${near}"?` : "";
    return draft.error(number, `${quote(key)} is not a key of a ${section}.${guess} ${mend}`);
  }

  const earlier = settings.one(key);
  if (value === "") return draft.error(number, `"${key}" has no value. Write one after the colon.`);
  if (kind === "single" && earlier) {
    const fault = `"${key}" is already set on line ${earlier.line}.`;
    return draft.error(number, `${fault} Keep one of them.`);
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

/** The value of a key that takes one of a few words. */
export function oneOf<T>(setting: Setting | undefined, meanings: Record<string, T>, draft: Draft) {
  if (!setting) return undefined;
  const word = setting.value.toLowerCase();
  if (Object.hasOwn(meanings, word)) return meanings[word];
  const words = Object.keys(meanings).slice(0, 2).join(" or ");
  return draft.error(setting.line, `${quote(setting.value)} will not do here. Write ${words}.`);
}

export const YES_OR_NO = { yes: true, no: false, true: true, false: false, on: true, off: false };
