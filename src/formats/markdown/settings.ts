import { distance } from "fastest-levenshtein";
import { quote } from "../../text/format.js";
import { nameKey } from "../../text/names.js";
import { startsBlock } from "./body.js";
import type { MarkdownLine } from "./lines.js";
import type { ItemUse, MarkdownFile } from "./markdown-file.js";

export interface SectionSetting {
  readonly value: string;
  readonly line: number;
}

/** The settings under one heading. Lists are split, and items have their first spelling. */
export class SectionSettings {
  readonly #byKey = new Map<string, SectionSetting[]>();

  add(key: string, setting: SectionSetting): void {
    const all = this.#byKey.get(key) ?? [];
    this.#byKey.set(key, all);
    all.push(setting);
  }

  all(key: string): readonly SectionSetting[] {
    return this.#byKey.get(key) ?? [];
  }

  one(key: string): SectionSetting | undefined {
    return this.all(key)[0];
  }

  values(key: string): string[] {
    return [...new Set(this.all(key).map(({ value }) => value))];
  }
}

/** Splits the lines under a heading into its settings and its prose. */
export function readSectionSettings(
  lines: readonly MarkdownLine[],
  kind: SectionKind,
  file: MarkdownFile,
) {
  const settings = new SectionSettings();
  const first = lines.findIndex(({ text }) => text !== "");
  const opening = lines[first];
  let end = Math.max(first, 0);
  if (opening && !opening.fence && SETTING_KEYS[kind].has(parseKeyLine(opening.text)?.key ?? "")) {
    for (const line of lines.slice(first)) {
      if (line.text === "" || line.fence || startsBlock(line.text)) break;
      readSettingLine(line, kind, settings, file);
      end++;
    }
  } else if (opening && !opening.fence) {
    warnAboutMistypedKey(opening, kind, file);
  }
  const prose = lines.slice(end);
  for (const line of prose) warnAboutStraySetting(line, SETTING_KEYS[kind], file);
  return { settings, prose };
}

function readSettingLine(
  { text, number }: MarkdownLine,
  section: SectionKind,
  settings: SectionSettings,
  file: MarkdownFile,
) {
  const { key = "", value = "" } = parseKeyLine(text) ?? {};
  const kind = SETTING_KEYS[section].get(key);
  const fix = "If it is part of the story, put a blank line above it.";
  if (!key) return file.error(number, `This line stands among settings and has no key. ${fix}`);
  if (!kind) {
    const near = findNearestKey(key, SETTING_KEYS[section]);
    const guess = near ? ` Did you mean "${near}"?` : "";
    return file.error(number, `${quote(key)} is not a key of a ${section}.${guess} ${fix}`);
  }

  const earlier = settings.one(key);
  if (value === "") return file.error(number, `"${key}" has no value. Write one after the colon.`);
  if (kind === "single" && earlier) {
    const fault = `"${key}" is already set on line ${earlier.line}.`;
    return file.error(number, `${fault} Keep one of them.`);
  }
  if (kind === "single" || kind === "repeated") return settings.add(key, { value, line: number });
  for (const entry of splitList(value)) {
    const name = kind === "list" ? entry : file.items.note(entry, number, kind);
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
export function readKeyword<T>(
  setting: SectionSetting | undefined,
  meanings: Record<string, T>,
  file: MarkdownFile,
) {
  if (!setting) return undefined;
  const word = setting.value.toLowerCase();
  if (Object.hasOwn(meanings, word)) return meanings[word];
  const words = Object.keys(meanings).slice(0, 2).join(" or ");
  return file.error(setting.line, `${quote(setting.value)} will not do here. Write ${words}.`);
}

export const YES_OR_NO = { yes: true, no: false, true: true, false: false, on: true, off: false };

/** How often a key may stand under one heading, and what its value is. */
type KeyKind = "single" | "repeated" | "list" | ItemUse;

export type SettingKeys = ReadonlyMap<string, KeyKind>;

const toKeyMap = (table: Record<string, KeyKind>): SettingKeys => new Map(Object.entries(table));

const PLACE_KEYS = {
  adds: "given",
  "adds once": "given",
  removes: "named",
  requires: "tested",
  "excluded by": "tested",
  lesson: "repeated",
  question: "single",
  answer: "repeated",
  hint: "repeated",
  option: "repeated",
  within: "single",
  match: "single",
  reward: "given",
  was: "repeated",
} as const;

/** The keys of each kind of section. A kind that is a use of items takes a list of items. */
export const SETTING_KEYS = {
  title: toKeyMap({
    start: "single",
    goal: "list",
    author: "single",
    language: "single",
    undo: "single",
    hidden: "named",
    format: "single",
  }),
  page: toKeyMap({ ...PLACE_KEYS, ending: "single" }),
  cell: toKeyMap({ ...PLACE_KEYS, trap: "single" }),
  quest: toKeyMap({
    objective: "repeated",
    needs: "single",
    after: "repeated",
    reward: "given",
    achievement: "repeated",
    enabled: "single",
  }),
};

export type SectionKind = keyof typeof SETTING_KEYS;

/** Chinese and Japanese keyboards type the wide colon. */
const KEY_LINE = /^([^:：]{1,40})[:：](.*)/s;

export interface KeyLine {
  readonly key: string;
  readonly value: string;
}

/** Splits a line at its first colon, whether or not what stands before it is a known key. */
export function parseKeyLine(text: string): KeyLine | undefined {
  const [, key, value = ""] = KEY_LINE.exec(text.trimStart()) ?? [];
  return key === undefined ? undefined : { key: nameKey(key), value: value.trim() };
}

/** What authors write when they remember a key's sense, and not its spelling. */
const SYNONYMS = new Map(Object.entries({ needs: "requires", gives: "adds", end: "ending" }));

/** "adds = key" and "Ending - win", and "ending win" where no sentence would begin that way. */
const WRONG_COLON = /^\s*([a-z][a-z ]{1,12}?) ?(?:[=;]| [-–—] )/i;
const NO_COLON = /^\s*(adds|removes|requires|excluded by|ending) [^.?!:]+$/i;

/** What may stand before a key in the prose: list and quotation marks, emphasis, a condition. */
const MARKS_BEFORE_KEY = /^[-*+•_>\d.)\s]*(?:\{[^}]*\})?/;

/** Warns of a first line that was most likely meant to open the settings. */
function warnAboutMistypedKey(
  { text, number }: MarkdownLine,
  kind: SectionKind,
  file: MarkdownFile,
): undefined {
  const keys = SETTING_KEYS[kind];
  const warn = (fault: string, fix: string) =>
    file.warning(number, `${fault}, so this paragraph is shown as text. ${fix}`);

  const bare = (WRONG_COLON.exec(text) ?? NO_COLON.exec(text))?.[1]?.toLowerCase();
  if (bare && keys.has(bare)) return warn(`"${bare}" has no colon`, `Write "${bare}:".`);

  const key = parseKeyLine(text)?.key;
  if (!key) return;
  const owner = Object.entries(SETTING_KEYS).find(([, keys]) => keys.has(key))?.[0];
  const near = findNearestKey(key, keys);
  const guess = near && `Did you mean "${near}"?`;
  if (owner)
    warn(`"${key}" is a key of a ${owner}, not of a ${kind}`, guess ?? "Move or reword it.");
  else if (guess) warn(`${quote(key)} is no key`, guess);
}

/** Such a line does nothing, and may show an answer. */
function warnAboutStraySetting(
  { text, number, fence }: MarkdownLine,
  keys: SettingKeys,
  file: MarkdownFile,
): void {
  if (fence || !/[:：]/.test(text)) return;
  const key = parseKeyLine(text.replace(MARKS_BEFORE_KEY, ""))?.key.replace(/[*_]/g, "");
  if (!key || !keys.has(key)) return;
  const fix =
    "To make it one, put it in the first paragraph under the heading, with no marks before it.";
  file.warning(number, `This looks like the setting "${key}", but seekers will see it. ${fix}`);
}

function findNearestKey(written: string, keys: SettingKeys): string | undefined {
  const word = SYNONYMS.get(written) ?? written.replace(/ ?\d+$/, "");
  const sorted = (text: string) => [...text].sort().join("");
  return [...keys.keys()].find((key) => {
    const edits = distance(word, key);
    // Two letters swapped are two edits, and one slip.
    return edits <= 1 || (edits === 2 && (key.length > 6 || sorted(word) === sorted(key)));
  });
}
