import { plainText } from "../../engine/node.js";
import { THEMES, type Theme } from "../../engine/state.js";
import { isPlainNode } from "../../games/adventure/condition.js";
import { formatList, quote } from "../../text/format.js";
import type { AdventureInfo } from "../game-data.js";
import { parseBlocks, readSectionBody } from "./body.js";
import { readInlineMarkdown, readPictureSetting, readPlainSetting } from "./inline.js";
import type { MarkdownLine } from "./lines.js";
import type { MarkdownFile } from "./markdown-file.js";
import { makePlace, type ParsedPlace } from "./place.js";
import type { MarkdownSection } from "./sections.js";
import { parseKeyLine } from "./setting-keys.js";
import type { SectionSetting, SectionSettings } from "./settings.js";
import { readKeyword, readSectionSettings, YES_OR_NO } from "./settings.js";

const LATEST_FORMAT = 2;

/** What the title's section says of the game as a whole. */
export interface TitleSection {
  readonly options: AdventureInfo & { readonly language: string };
  readonly settings: SectionSettings;
  /** The same section, where it is also a book's first page. */
  readonly page: (ParsedPlace & MarkdownSection) | undefined;
}

export function readTitleSection(
  front: MarkdownSection,
  kind: "title" | "first page",
  file: MarkdownFile,
): TitleSection {
  const { settings, prose } = readSectionSettings(front.lines, kind, file);
  const language = readLanguage(settings.one("language"), file) ?? "en";
  file.shuffle = readKeyword(settings.one("shuffle"), YES_OR_NO, file) ?? false;
  const counters = file.counters.readCounters(settings);
  const counted = kind === "first page" ? file.counters.enterPlace(settings) : undefined;
  const body = readSectionBody(parseBlocks(prose, file), file);
  const page = counted && {
    ...front,
    ...makePlace({ line: front.line, settings, body, counted }, "page", language, file),
  };
  const { text, choices, conditions } = body;
  for (const { line } of kind === "title" ? [...choices, ...conditions] : []) {
    file.error(line, "A choice or a condition belongs to a page. Put a ## heading above it.");
  }
  warnAboutFrontMatter(prose, file);
  checkFormat(settings.one("format"), file);

  const { places, items } = file;
  const author = settings.one("author");
  const options = {
    id: file.source.id,
    title: plainText(readInlineMarkdown(front.heading, front.line, file)) || file.source.title,
    blurb: plainText(text.filter(isPlainNode)) || undefined,
    author: author && readPlainSetting(author, file),
    language,
    theme: readTheme(settings.one("theme"), file),
    cover: readPictureSetting(settings.one("cover"), file, "-")?.src,
    undo: readKeyword(settings.one("undo"), YES_OR_NO, file),
    hidden: settings.values("hidden"),
    counters,
    showsValues: file.format >= 2,
    pictures: file.pictures,
    tested: items.tested,
    names: { places: places.byKey, items: items.spellings.byKey },
  };
  return { options, settings, page };
}

/** Other programs keep a title and settings between two rules. Here they would be the blurb. */
function warnAboutFrontMatter([rule, next]: readonly MarkdownLine[], file: MarkdownFile): void {
  if (rule?.number !== 1 || rule.text !== "---" || !parseKeyLine(next?.text ?? "")) return;
  const fix = 'Write "# The title", with the settings below it and no --- around them.';
  file.warning(rule.number, `Front matter is shown as text. ${fix}`);
}

/** Other words that authors use for a theme. */
const THEME_SYNONYMS = new Map<string, Theme>([
  ["cave", "cavern"],
  ["school", "museum"],
  ["spaceship", "space"],
]);

export function findTheme(written: string): Theme | undefined {
  const name = written.toLowerCase();
  return THEMES.find((known) => known === name) ?? THEME_SYNONYMS.get(name);
}

/** A theme that this version lacks is no reason to keep a class from playing. */
function readTheme(setting: SectionSetting | undefined, file: MarkdownFile): Theme | undefined {
  if (!setting) return undefined;
  const theme = findTheme(setting.value);
  const fix = `The themes are ${formatList(THEMES)}.`;
  return theme ?? file.warning(setting.line, `There is no theme ${quote(setting.value)}. ${fix}`);
}

function checkFormat(format: SectionSetting | undefined, file: MarkdownFile): void {
  if (!format || [1, file.format].includes(Number(format.value))) return;
  const fix =
    Number(format.value) > LATEST_FORMAT
      ? "Upgrade statemaze to play it."
      : `Write ${LATEST_FORMAT}.`;
  file.error(format.line, `This version cannot read format ${quote(format.value)}. ${fix}`);
}

function readLanguage(language: SectionSetting | undefined, file: MarkdownFile) {
  if (!language) return undefined;
  const tag = language.value.replaceAll("_", "-");
  try {
    // "French" is a well-formed tag, of no language.
    if (/^[a-z]{2,3}(-|$)/i.test(tag)) return Intl.getCanonicalLocales(tag)[0];
  } catch {
    // Told below, as any other value that is no tag.
  }
  const fix = "Write a code such as en, fr or pt-BR.";
  return file.error(language.line, `${quote(language.value)} is no language code. ${fix}`);
}
