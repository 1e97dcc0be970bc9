import type { Lesson } from "../../engine/guide.js";
import { type ElementNode, element, plainText } from "../../engine/node.js";
import type { ConditionalText } from "../../games/adventure/condition.js";
import type { PlaceOptions } from "../../games/adventure/place-state.js";
import { decimalMarkOf } from "../../games/adventure/question/decimal.js";
import { indexOptions, parseNumber } from "../../games/adventure/question/matching.js";
import { MAX_ANSWER_LENGTH } from "../../games/adventure/question/question.js";
import { quote } from "../../text/format.js";
import { type ParsedChoice, parseBlocks, readSectionBody, type SectionBody } from "./body.js";
import type { CounterReader } from "./counter-settings.js";
import { readInlineMarkdown, stripInlineMarks } from "./inline.js";
import type { MarkdownFile } from "./markdown-file.js";
import type { MarkdownSection } from "./sections.js";
import type { SectionKind } from "./setting-keys.js";
import type { SectionSetting, SectionSettings } from "./settings.js";
import { readKeyword, readSectionSettings } from "./settings.js";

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
  file.counters.warnAboutValueIn(value, line);
  const headline = readInlineMarkdown(value, line, file);
  const words: ElementNode = { kind: "element", tag: "p", children: headline };
  return { headline, body: [element("blockquote", words)] };
}

const QUESTION_KEYS = ["answer", "hint", "option", "within", "match", "reward"];

function readQuestion(settings: SectionSettings, language: string, file: MarkdownFile) {
  const question = settings.one("question");
  if (!question) {
    const key = QUESTION_KEYS.find((key) => settings.one(key));
    const stray = settings.one(key ?? "");
    return stray && file.error(stray.line, `"${key}" needs a question. Add a "question:" line.`);
  }
  if (!settings.one("answer")) {
    file.error(question.line, 'This question has no answer. Add an "answer:" line below it.');
  }

  const inline = ({ value, line }: SectionSetting) => readInlineMarkdown(value, line, file);
  const matching = readMatching(settings, language, file);
  const options = settings.all("option").map(inline);
  const findOption = indexOptions(options.map(plainText), matching);

  const readAnswer = (answer: SectionSetting): string => {
    const { value, line } = answer;
    if (options.length === 0) {
      if (value.length > MAX_ANSWER_LENGTH) {
        file.error(line, `An answer is at most ${MAX_ANSWER_LENGTH} characters. Shorten it.`);
      }
      return stripInlineMarks(value, file, line);
    }
    const option = findOption(plainText(inline(answer)));
    if (option === undefined) {
      file.error(line, `The answer ${quote(value)} is not among the options. Add it as one.`);
    }
    return option ?? value;
  };

  const answers = settings.all("answer").map(readAnswer);
  return {
    prompt: inline(question),
    answers,
    literalAnswers: settings
      .values("answer")
      .filter(
        (written) =>
          !answers.includes(written) && !(file.counters.showsValues && written.includes("{")),
      ),
    options,
    hints: settings.all("hint").map(inline),
    reward: settings.values("reward"),
    matching,
  };
}

function readMatching(settings: SectionSettings, language: string, file: MarkdownFile) {
  const decimalMark = decimalMarkOf(language);
  const exact = readKeyword(settings.one("match"), { exact: true }, file) ?? false;
  const tolerance = settings.one("within");
  if (!tolerance) return { exact, within: undefined, decimalMark, language };

  const numberIn = (text: string) =>
    parseNumber(stripInlineMarks(text, file, tolerance.line), decimalMark);
  const isNumeric = (answer: string) =>
    numberIn(answer) || (file.counters.showsValues && /^\{[^{}]+\}$/.test(answer));
  const within = numberIn(tolerance.value.replace(/^(±|\+\/?-)/, ""));
  if (!within || within.units < 0n) {
    file.error(tolerance.line, '"within" takes a number that is not negative, such as 0.5.');
  } else if (exact || settings.one("option") || !settings.values("answer").some(isNumeric)) {
    const fix = "It needs a typed answer that is a number, and no exact match.";
    file.error(tolerance.line, `"within" has nothing to work on here. ${fix}`);
  }
  return { exact, within, decimalMark, language };
}
