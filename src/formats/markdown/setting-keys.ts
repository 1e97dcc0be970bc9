import { quote } from "../../text/format.js";
import { nameKey } from "../../text/names.js";
import { isMisspelling, KEY_SYNONYMS } from "../../text/spelling.js";
import type { MarkdownLine } from "./lines.js";
import type { ItemUse, MarkdownFile } from "./markdown-file.js";

// The keys that each kind of section has, and the advice for a line that only looks like one.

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

const TITLE_KEYS = {
  start: "single",
  goal: "list",
  author: "single",
  language: "single",
  undo: "single",
  hidden: "named",
  format: "single",
} as const;

/** The keys of each kind of section. A kind that is a use of items takes a list of items. */
export const SETTING_KEYS = {
  title: toKeyMap(TITLE_KEYS),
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
  // A title with choices under it is a page as well.
  "first page": toKeyMap({ ...TITLE_KEYS, ...PLACE_KEYS }),
};

export type SectionKind = keyof typeof SETTING_KEYS;

const PLACE_KEYS_2 = {
  roll: "repeated",
  change: "repeated",
  ask: "single",
  draw: "repeated",
  shuffle: "single",
  points: "single",
  explain: "single",
  feedback: "repeated",
  pair: "repeated",
} as const;

const TITLE_KEYS_2 = {
  counter: "repeated",
  shuffle: "single",
  theme: "single",
  cover: "single",
} as const;

const withKeys = (kind: SectionKind, more: Record<string, KeyKind>): SettingKeys =>
  new Map([...SETTING_KEYS[kind], ...toKeyMap(more)]);

/** The same in format 2. */
export const SETTING_KEYS_2: Record<SectionKind, SettingKeys> = {
  title: withKeys("title", TITLE_KEYS_2),
  page: withKeys("page", PLACE_KEYS_2),
  cell: withKeys("cell", { ...PLACE_KEYS_2, picture: "single" }),
  quest: SETTING_KEYS.quest,
  "first page": withKeys("first page", { ...TITLE_KEYS_2, ...PLACE_KEYS_2 }),
};

export const ADD_FORMAT_2 = 'To use it, add "format: 2" under the title.';

/** The comparisons in a list such as `requires` are kept apart from its items, under this key. */
export function comparisonKey(key: string): string {
  return `${key} comparison`;
}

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

/** "adds = key" and "Ending - win", and "ending win" where no sentence would begin that way. */
const WRONG_COLON = /^\s*([a-z][a-z ]{1,12}?) ?(?:[=;]| [-–—] )/i;
const NO_COLON = /^\s*(adds|removes|requires|excluded by|ending) [^.?!:]+$/i;

/** What may stand before a key in the prose: list and quotation marks, emphasis, a condition. */
const MARKS_BEFORE_KEY = /^[-*+•_>\d.)\s]*(?:\{[^}]*\})?/;

/** The warning for a first line that was most likely meant to open the settings, if it is one. */
export function explainMistypedKey(
  text: string,
  kind: SectionKind,
  table: Record<SectionKind, SettingKeys>,
): string | undefined {
  const keys = table[kind];
  const explain = (fault: string, fix: string) =>
    `${fault}, so this paragraph is shown as text. ${fix}`;

  const bare = (WRONG_COLON.exec(text) ?? NO_COLON.exec(text))?.[1]?.toLowerCase();
  if (bare && keys.has(bare)) return explain(`"${bare}" has no colon`, `Write "${bare}:".`);

  const key = parseKeyLine(text)?.key;
  if (!key) return undefined;
  // "Ask: what do you want?" may well be prose, but a setting has a sign, or no capital.
  if (!keys.has(key) && SETTING_KEYS_2[kind].has(key) && /^\s*\p{Ll}|[-+=|]/u.test(text))
    return explain(`"${key}" is a key of format 2`, ADD_FORMAT_2);
  const owner = Object.entries(table).find(([, keys]) => keys.has(key))?.[0];
  const near = findNearestKey(key, keys);
  const guess = near && `Did you mean "${near}"?`;
  if (!owner) return guess && explain(`${quote(key)} is no key`, guess);
  return explain(
    `"${key}" is a key of a ${owner}, not of a ${kind}`,
    guess ?? "Move or reword it.",
  );
}

/** One or two words and a colon. */
const LIKE_SETTING = /^\p{L}+(?:[ _-]\p{L}+)? ?: \S/u;

/** The warning for settings that an author made up. One line with a capital may well be a blurb. */
export function explainUnknownKeys(paragraph: readonly MarkdownLine[], kind: SectionKind) {
  if (kind !== "title" && kind !== "first page") return undefined;
  const isList = kind === "title" && paragraph.length > 1;
  const isLikeSettings =
    paragraph.every(({ text }) => LIKE_SETTING.test(text)) &&
    (isList || /^\p{Ll}/u.test(paragraph[0]?.text ?? ""));
  if (!isLikeSettings) return undefined;
  const fix = `Remove or reword them. The keys of a title are ${Object.keys(TITLE_KEYS).join(", ")}.`;
  return `These lines look like settings, but are none, so seekers will read them. ${fix}`;
}

/** Such a line does nothing, and may show an answer. */
export function warnAboutStraySetting(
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

export function findNearestKey(written: string, keys: SettingKeys): string | undefined {
  const word = KEY_SYNONYMS.get(written) ?? written.replace(/ ?\d+$/, "");
  return [...keys.keys()].find((key) => isMisspelling(word, key));
}
