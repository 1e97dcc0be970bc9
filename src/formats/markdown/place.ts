import type { Lesson } from "../../engine/guide.js";
import { type ElementNode, element } from "../../engine/node.js";
import type { ConditionalText } from "../../games/adventure/condition.js";
import type { PlaceOptions } from "../../games/adventure/place-options.js";
import { quote } from "../../text/format.js";
import { type ParsedChoice, parseBlocks, readSectionBody, type SectionBody } from "./body.js";
import type { CounterReader } from "./counter-settings.js";
import { readInlineMarkdown } from "./inline.js";
import type { MarkdownFile } from "./markdown-file.js";
import { readQuestion } from "./question.js";
import type { MarkdownSection } from "./sections.js";
import type { SectionKind } from "./setting-keys.js";
import type { SectionSetting, SectionSettings } from "./settings.js";
import { readSectionSettings } from "./settings.js";

/** What pages and cells have in common. */
export interface ParsedPlace {
  readonly options: PlaceOptions & { readonly text: readonly ConditionalText[] };
  readonly settings: SectionSettings;
  readonly choices: readonly ParsedChoice[];
}

export function readPlaceSection(
  section: MarkdownSection,
  kind: SectionKind,
  language: string,
  file: MarkdownFile,
): ParsedPlace {
  const { settings, prose } = readSectionSettings(section.lines, kind, file);
  const counted = file.counters.enterPlace(settings);
  const body = readSectionBody(parseBlocks(prose, file), file);
  return makePlace({ line: section.line, settings, body, counted }, kind, language, file);
}

/** A section whose settings and text have been read. */
interface ParsedSection {
  readonly line: number;
  readonly settings: SectionSettings;
  readonly body: SectionBody;
  readonly counted: ReturnType<CounterReader["enterPlace"]>;
}

export function makePlace(
  section: ParsedSection,
  kind: SectionKind,
  language: string,
  file: MarkdownFile,
): ParsedPlace {
  const { settings } = section;
  const { text, choices, conditions } = section.body;
  const question = readQuestion(settings, language, file);
  file.counters.leavePlace();
  const { when, ...counted } = section.counted;

  const testing = (kind: string) =>
    conditions.filter(({ when }) => when.flat().some((test) => test.kind === kind));
  for (const { line } of settings.one("question") ? [] : testing("solved")) {
    const fix = "To test a question elsewhere, give it a reward and name that item.";
    file.error(line, `"solved" is about this ${kind}'s own question, and it has none. ${fix}`);
  }

  const options = {
    ...counted,
    text,
    question,
    line: section.line,
    lessons: settings.all("lesson").map((lesson) => readLesson(lesson, file)),
    countsVisits: testing("first visit").length > 0,
    rules: {
      requires: settings.values("requires"),
      excludedBy: settings.values("excluded by"),
      ...(when.length > 0 && { when }),
      adds: settings.values("adds"),
      addsOnce: settings.values("adds once"),
      removes: settings.values("removes"),
    },
  };
  return { options, settings, choices };
}

/** Call this once every place has claimed its present name, which outranks any earlier one. */
export function registerFormerNames(id: string, settings: SectionSettings, file: MarkdownFile) {
  for (const { value, line } of settings.all("was")) {
    const owner = file.places.claim(value, id);
    if (owner === id) continue;
    const fix = "Remove this line, or rename that place.";
    file.warning(line, `${quote(value)} names ${quote(owner)}, so no save follows it here. ${fix}`);
  }
}

function readLesson({ value, line }: SectionSetting, file: MarkdownFile): Lesson {
  const headline = readInlineMarkdown(value, line, file);
  const words: ElementNode = { kind: "element", tag: "p", children: headline };
  return { headline, body: [element("blockquote", words)] };
}
