import { isComparisonText } from "../../games/adventure/condition.js";
import { quote } from "../../text/format.js";
import { startsBlock } from "./body.js";
import type { MarkdownLine } from "./lines.js";
import type { MarkdownFile } from "./markdown-file.js";
import type { SectionKind, SettingKeys } from "./setting-keys.js";
import {
  ADD_FORMAT_2,
  comparisonKey,
  explainMistypedKey,
  explainUnknownKeys,
  findNearestKey,
  parseKeyLine,
  SETTING_KEYS,
  SETTING_KEYS_2,
  warnAboutStraySetting,
} from "./setting-keys.js";

export interface SectionSetting {
  readonly value: string;
  readonly line: number;
}

/** The settings under one heading. Lists are split, and items have their first spelling. */
export class SectionSettings {
  /** Each setting whole, in the order written, for an editor to find its lines by. */
  readonly written: (SectionSetting & { readonly key: string })[] = [];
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
  file.budget.startSection(lines[0]?.number ?? 1);
  const settings = new SectionSettings();
  const table = keyTableOf(file);
  const first = lines.findIndex(({ text }) => text !== "");
  const opening = lines[first];
  let end = Math.max(first, 0);
  if (opening && !opening.fence && table[kind].has(parseKeyLine(opening.text)?.key ?? "")) {
    const paragraph = takeParagraph(lines.slice(first));
    const joined = file.format < 2 ? paragraph : joinIndentedLines(paragraph);
    for (const line of joined) {
      readSettingLine(line === joined.at(-1) ? line : withoutLineBreak(line), kind, settings, file);
    }
    end += paragraph.length;
  } else if (opening && !opening.fence) {
    const doubt =
      explainMistypedKey(opening.text, kind, table) ??
      explainUnknownKeys(takeParagraph(lines.slice(first)), kind);
    if (doubt) file.warning(opening.number, doubt);
  }
  const prose = lines.slice(end);
  for (const line of prose) warnAboutStraySetting(line, table[kind], file);
  return { settings, prose };
}

function keyTableOf({ format }: MarkdownFile): Record<SectionKind, SettingKeys> {
  return format < 2 ? SETTING_KEYS : SETTING_KEYS_2;
}

/** The format that a title's settings name. It is needed before they can be read. */
export function findFormat(lines: readonly MarkdownLine[]): number {
  const paragraph = takeParagraph(
    lines.slice(
      Math.max(
        0,
        lines.findIndex(({ text }) => text !== ""),
      ),
    ),
  );
  const format = paragraph
    .map(({ text }) => parseKeyLine(text))
    .find((line) => line?.key === "format");
  return Number.parseInt(format?.value ?? "", 10) === 2 ? 2 : 1;
}

/** A value goes on over the lines that are indented more than its key. A backslash breaks the line. */
function joinIndentedLines(lines: readonly MarkdownLine[]): MarkdownLine[] {
  const indentOf = ({ text }: MarkdownLine) => text.length - text.trimStart().length;
  const settings: { first: MarkdownLine; rest: string[] }[] = [];
  for (const line of lines) {
    const open = settings.at(-1);
    if (open && indentOf(line) > indentOf(open.first)) open.rest.push(line.text.trim());
    else settings.push({ first: line, rest: [] });
  }
  return settings.map(({ first, rest }) => {
    const isPath = WINDOWS_PATH.test(valueOfLine(first) || (rest[0] ?? ""));
    const parts = rest.map((text, index) => {
      const above = rest[index - 1] ?? valueOfLine(first);
      // A later line is tested as the end of a longer value.
      const isBreak = endsInLineBreak(index > 0 ? ` ${above}` : above) && !isPath;
      return (isBreak ? "\n" : " ") + text;
    });
    return { ...first, text: first.text + parts.join("") };
  });
}

function takeParagraph(lines: readonly MarkdownLine[]): readonly MarkdownLine[] {
  const end = lines.findIndex(({ text, fence }) => text === "" || fence || startsBlock(text));
  return end < 0 ? lines : lines.slice(0, end);
}

const WINDOWS_PATH = /^[a-z]:\\/i;

/** A backslash that is the whole value, is escaped or ends a path is the value's own. */
function endsInLineBreak(value: string): boolean {
  return /[^\\]\\$/.test(value) && !WINDOWS_PATH.test(value);
}

/** Markdown editors keep a paragraph's lines apart by ending each but the last with a backslash. */
function withoutLineBreak(line: MarkdownLine): MarkdownLine {
  return endsInLineBreak(valueOfLine(line)) ? { ...line, text: line.text.slice(0, -1) } : line;
}

function valueOfLine({ text }: MarkdownLine): string {
  return parseKeyLine(text)?.value ?? "";
}

function readSettingLine(
  { text, number }: MarkdownLine,
  section: SectionKind,
  settings: SectionSettings,
  file: MarkdownFile,
) {
  const { key = "", value = "" } = parseKeyLine(text) ?? {};
  const keys = keyTableOf(file)[section];
  const kind = keys.get(key);
  const fix = "If it is part of the story, put a blank line above it.";
  if (!key) return file.error(number, `This line stands among settings and has no key. ${fix}`);
  if (!kind) {
    if (SETTING_KEYS_2[section].has(key))
      return file.error(number, `"${key}" is a key of format 2. ${ADD_FORMAT_2}`);
    const near = findNearestKey(key, keys);
    const guess = near ? ` Did you mean "${near}"?` : "";
    return file.error(number, `${quote(key)} is not a key of a ${section}.${guess} ${fix}`);
  }

  const earlier = settings.one(key);
  settings.written.push({ key, value, line: number });
  if (value === "") return file.error(number, `"${key}" has no value. Write one after the colon.`);
  if (kind === "single" && earlier) {
    const fault = `"${key}" is already set on line ${earlier.line}.`;
    return file.error(number, `${fault} Keep one of them.`);
  }
  if (kind === "single" || kind === "repeated") return settings.add(key, { value, line: number });
  for (const entry of splitList(value)) {
    if (file.format >= 2 && kind === "tested" && isComparisonText(entry)) {
      settings.add(comparisonKey(key), { value: entry, line: number });
      continue;
    }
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
