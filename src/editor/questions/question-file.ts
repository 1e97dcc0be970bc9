import { plainText } from "../../engine/node.js";
import type { BookData, MazeData } from "../../formats/game-data.js";
import { splitAtArrows } from "../../formats/markdown/inline.js";
import { MarkdownFile } from "../../formats/markdown/markdown-file.js";
import { readMarkdown } from "../../formats/markdown/read-markdown.js";
import {
  type MarkdownSection,
  type MarkdownSections,
  splitSections,
} from "../../formats/markdown/sections.js";
import type { SectionKind } from "../../formats/markdown/setting-keys.js";
import {
  findFormat,
  readSectionSettings,
  type SectionSetting,
  YES_OR_NO,
} from "../../formats/markdown/settings.js";
import { BLANK_QUESTION, type WrittenQuestion } from "../../formats/questions/written-question.js";
import { decodeText } from "../../formats/text.js";
import type { Question } from "../../games/adventure/question/question.js";

/* Finds where in a Markdown game's file each question stands. The real reader does all the parsing. */

/** A setting, and the lines that it takes up. */
export interface SettingLines extends SectionSetting {
  readonly key: string;
  readonly count: number;
}

/** A heading, and the settings under it. */
export interface SettingsBlock {
  readonly section: MarkdownSection;
  readonly settings: readonly SettingLines[];
}

export interface FilePlace extends SettingsBlock {
  readonly id: string;
  readonly title: string;
  readonly question: WrittenQuestion | undefined;
}

export interface QuestionFile {
  /** Without their ends. */
  readonly lines: readonly string[];
  readonly game: MazeData | BookData;
  readonly outline: MarkdownSections;
  readonly format: number;
  /** Whether the title's settings ask for options to be shuffled. */
  readonly shuffles: boolean;
  readonly front: SettingsBlock;
  /** The pages, or the cells that have a heading, in the order written. */
  readonly places: readonly FilePlace[];
}

export const UNNAMED_SOURCE = { id: "-", title: "-" };

/** Gives nothing unless the file is a Markdown book or maze with no errors. */
export function readQuestionFile(bytes: Uint8Array): QuestionFile | undefined {
  const text = decodeText(bytes).value ?? "";
  const game = readMarkdown(text, UNNAMED_SOURCE).value;
  const file = new MarkdownFile(UNNAMED_SOURCE);
  const outline = game && splitSections(text, file);
  if (!outline || (game.kind !== "maze" && game.kind !== "book")) return undefined;
  file.format = findFormat(outline.front.lines);

  const described =
    game.kind === "book"
      ? [...game.parts]
      : Array.from(game.parts, ({ id, description }) => ({ id, options: description }));
  const byLine = new Map(described.map((part) => [part.options?.line, part]));
  const isFrontAPage = game.kind === "book" && described.length > outline.places.length;
  const front = readBlock(outline.front, isFrontAPage ? "first page" : "title", file);
  const shuffles = isYes(front.settings.find(({ key }) => key === "shuffle")?.value) ?? false;
  const blocks = outline.places.map((section) =>
    readBlock(section, outline.maze ? "cell" : "page", file),
  );
  const places = [...(isFrontAPage ? [front] : []), ...blocks].flatMap((block) => {
    const { id, options } = byLine.get(block.section.line) ?? {};
    if (id === undefined || !options) return [];
    // On a first page, `shuffle` speaks for the whole game, and is no part of the question.
    const settings =
      block === front
        ? block.settings.map((one) => (one.key === "shuffle" ? { ...one, key: "title" } : one))
        : block.settings;
    const question = options.question && toWrittenQuestion(settings, options.question, shuffles);
    return { ...block, settings, id, title: options.title ?? "", question };
  });
  return { lines: text.split("\n"), game, outline, format: file.format, shuffles, front, places };
}

function readBlock(section: MarkdownSection, kind: SectionKind, file: MarkdownFile): SettingsBlock {
  const { settings, prose } = readSectionSettings(section.lines, kind, file);
  const paragraph = section.lines.slice(0, section.lines.length - prose.length);
  const withCounts = settings.written.map((setting, index, all) => {
    const next = all[index + 1]?.line ?? Infinity;
    const last = paragraph.findLast(({ number }) => number < next)?.number ?? setting.line;
    return { ...setting, count: last - setting.line + 1 };
  });
  return { section, settings: withCounts };
}

function isYes(value: string | undefined): boolean | undefined {
  return new Map(Object.entries(YES_OR_NO)).get(value?.toLowerCase() ?? "");
}

function toWrittenQuestion(
  settings: readonly SettingLines[],
  read: Question,
  gameShuffles: boolean,
): WrittenQuestion {
  const all = (name: string) =>
    settings.filter(({ key }) => key === name).map(({ value }) => value);
  const one = (name: string) => all(name)[0] ?? "";
  const kind = read.lefts ? "pairs" : read.options.length > 0 ? "choice" : "typed";
  const picks = settings.filter(({ key }) => key === "option" || key === "feedback");
  const options = picks
    .flatMap(({ key, value }, index) => {
      const next = picks[index + 1];
      return key === "option"
        ? { text: value, feedback: next?.key === "feedback" ? next.value : "" }
        : [];
    })
    .map((option, index) => {
      const isRight =
        kind === "choice" && read.answers.includes(plainText(read.options[index] ?? []));
      return { ...option, isRight };
    });
  return {
    ...BLANK_QUESTION,
    kind,
    prompt: one("question"),
    options,
    needsAll: read.needsAll ?? false,
    shuffles: isYes(one("shuffle")) ?? gameShuffles,
    answers: kind === "typed" ? all("answer") : [],
    within: one("within"),
    isExact: read.matching.exact,
    pairs: all("pair").map((pair) => {
      const [left = "", right = ""] = splitAtArrows(pair).map((side) => side.trim());
      return { left, right };
    }),
    hints: all("hint"),
    explanation: one("explain"),
    points: one("points"),
    draws: all("draw"),
  };
}
