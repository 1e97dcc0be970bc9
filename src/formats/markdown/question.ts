import { MAX_FIELD_LENGTH, type Node, plainText } from "../../engine/node.js";
import { decimalMarkOf } from "../../games/adventure/question/decimal.js";
import type { AnswerMatching } from "../../games/adventure/question/matching.js";
import {
  indexOptions,
  parseNumber,
  valueOfAnswer,
} from "../../games/adventure/question/matching.js";
import { MAX_ANSWER_LENGTH, type Question } from "../../games/adventure/question/question.js";
import { quote } from "../../text/format.js";
import { formatOverLimit, MAX_OPTIONS, MAX_POINTS } from "../limits.js";
import { readInlineMarkdown, splitPair, stripInlineMarks } from "./inline.js";
import type { MarkdownFile } from "./markdown-file.js";
import { ADD_FORMAT_2 } from "./setting-keys.js";
import { readKeyword, type SectionSetting, type SectionSettings, YES_OR_NO } from "./settings.js";

const QUESTION_KEYS = [
  ...["answer", "hint", "option", "within", "match", "reward"],
  ...["points", "explain", "feedback", "pair"],
];

/** The question that a page's or a cell's settings ask, if they ask one. */
export function readQuestion(
  settings: SectionSettings,
  language: string,
  file: MarkdownFile,
): Question | undefined {
  const question = settings.one("question");
  if (!question) {
    const key = QUESTION_KEYS.find((key) => settings.one(key));
    const stray = settings.one(key ?? "");
    return stray && file.error(stray.line, `"${key}" needs a question. Add a "question:" line.`);
  }
  if (!settings.one("answer") && !settings.one("pair")) {
    file.error(question.line, 'This question has no answer. Add an "answer:" line below it.');
  }

  const { matching, needsAll } = readMatching(settings, language, file);
  const options = settings.all("option").map((option) => readInline(option, file));
  const asked = {
    prompt: readInline(question, file),
    options,
    hints: settings.all("hint").map((hint) => readInline(hint, file)),
    reward: settings.values("reward"),
    matching,
    ...(settings.one("pair")
      ? readPairs(settings, options, file)
      : readAnswers(settings, options, matching, file)),
  };
  if (file.format < 2) return asked;

  checkOptions(settings, asked.options, question.line, file);
  const explain = settings.one("explain");
  return {
    ...asked,
    needsAll,
    shuffle: readKeyword(settings.one("shuffle"), YES_OR_NO, file) ?? file.shuffle,
    feedback: readFeedback(settings, file),
    explanation: explain && readInline(explain, file),
    points: readPoints(settings.one("points"), file),
  };
}

function readInline({ value, line }: SectionSetting, file: MarkdownFile): Node[] {
  return readInlineMarkdown(value, line, file);
}

function readAnswers(
  settings: SectionSettings,
  options: readonly Node[][],
  matching: AnswerMatching,
  file: MarkdownFile,
) {
  const findOption = indexOptions(options.map(plainText), matching);
  const answers = settings.all("answer").map((answer) => {
    const { value, line } = answer;
    if (options.length === 0) {
      if (value.length > MAX_ANSWER_LENGTH) {
        file.error(line, `An answer is at most ${MAX_ANSWER_LENGTH} characters. Shorten it.`);
      }
      return stripInlineMarks(value, file, line);
    }
    const option = findOption(plainText(readInline(answer, file)));
    if (option === undefined) {
      file.error(line, `The answer ${quote(value)} is not among the options. Add it as one.`);
    }
    return option ?? value;
  });
  const hasValues = (written: string) => file.counters.showsValues && written.includes("{");
  const asRead = new Set(answers);
  const literalAnswers = settings
    .values("answer")
    .filter((written) => !asRead.has(written) && !hasValues(written));
  return { answers, literalAnswers };
}

/** The right sides become the options. Any `option` is one more, which matches nothing. */
function readPairs(settings: SectionSettings, spares: readonly Node[][], file: MarkdownFile) {
  for (const key of ["answer", "match", "within", "feedback"]) {
    const stray = settings.one(key);
    if (stray) file.error(stray.line, `A question with pairs has no "${key}". Remove this line.`);
  }
  const pairs = settings.all("pair").map(({ value, line }) => {
    const [left = [], right = [], extra] = splitPair(value, line, file);
    if (!plainText(left) || !plainText(right) || extra) {
      const fix = "Write it as in: France -> Paris. For an arrow that is text, write \\->.";
      file.error(line, `A pair is two sides with one arrow between them. ${fix}`);
    }
    return { left, right };
  });
  const rights = [...pairs.map(({ right }) => right), ...spares];
  return {
    lefts: pairs.map(({ left }) => left),
    answers: pairs.map(({ right }) => plainText(right)),
    options: [...new Map(rights.map((right) => [plainText(right), right])).values()],
  };
}

/** A browser sends an option's text as the answer, so that must fit a field and tell it from the rest. */
function checkOptions(
  settings: SectionSettings,
  options: readonly (readonly Node[])[],
  questionLine: number,
  file: MarkdownFile,
): void {
  if (options.length > MAX_OPTIONS || settings.all("pair").length > MAX_OPTIONS) {
    file.error(questionLine, formatOverLimit("This question", MAX_OPTIONS, "options or pairs"));
    return;
  }
  const texts = options.map(plainText);
  for (const [index, text] of texts.entries()) {
    const line = (!settings.one("pair") && settings.all("option")[index]?.line) || questionLine;
    if (text === "") {
      file.error(
        line,
        "This option has no words. Describe its picture between the square brackets.",
      );
    } else if (text.length > MAX_FIELD_LENGTH) {
      file.error(line, formatOverLimit("An option", MAX_FIELD_LENGTH, "characters"));
    } else if (texts.indexOf(text) < index) {
      file.warning(
        line,
        `Two options read ${quote(text)}, so only the first is shown. Change one.`,
      );
    }
  }
}

/** Each `feedback` belongs to the last option above it. */
function readFeedback(settings: SectionSettings, file: MarkdownFile): Node[][] | undefined {
  if (!settings.one("feedback") || settings.one("pair")) return undefined;
  const options = settings.all("option");
  const feedback = options.map((): Node[] => []);
  let index = -1;
  for (const setting of settings.all("feedback")) {
    while ((options[index + 1]?.line ?? Infinity) < setting.line) index++;
    if (feedback[index]?.length === 0) feedback[index] = readInline(setting, file);
    else {
      const fix = 'Put one under each option, or use "explain" for the whole question.';
      file.error(setting.line, `"feedback" is about the option on the line before. ${fix}`);
    }
  }
  return feedback;
}

function readPoints(setting: SectionSetting | undefined, file: MarkdownFile): number | undefined {
  if (!setting) return undefined;
  const { value, line } = setting;
  const points = /^\d+(?:[.,]\d{1,2})?$/.test(value) ? Number(value.replace(",", ".")) : NaN;
  if (points <= MAX_POINTS) return points;
  return file.error(line, `"points" takes a number from 0 to ${MAX_POINTS}, such as 2 or 0.5.`);
}

function readMatching(settings: SectionSettings, language: string, file: MarkdownFile) {
  const match = settings.one("match");
  if (file.format < 2 && match?.value.toLowerCase() === "all") {
    file.error(match.line, `"match: all" is of format 2. ${ADD_FORMAT_2}`);
  }
  const way = readKeyword(match, { exact: "exact", all: "all" }, file);
  if (match && way === "all" && !settings.one("option")) {
    file.error(match.line, '"match: all" needs options to pick from. Add "option:" lines.');
  }
  const matching = {
    exact: way === "exact",
    within: undefined,
    decimalMark: decimalMarkOf(language),
    language,
    ...(file.format >= 2 && { readsFractions: true }),
  };
  const within = readTolerance(settings, matching, file);
  return { matching: { ...matching, within }, needsAll: way === "all" || undefined };
}

function readTolerance(settings: SectionSettings, matching: AnswerMatching, file: MarkdownFile) {
  const tolerance = settings.one("within");
  if (!tolerance) return undefined;
  const plain = (text: string) => stripInlineMarks(text, file, tolerance.line);
  const isNumeric = (answer: string) =>
    valueOfAnswer(plain(answer), matching) ||
    (file.counters.showsValues && /^\{[^{}]+\}$/.test(answer));
  const within = parseNumber(
    plain(tolerance.value.replace(/^(±|\+\/?-)/, "")),
    matching.decimalMark,
  );
  if (!within || within.units < 0n) {
    file.error(tolerance.line, '"within" takes a number that is not negative, such as 0.5.');
  } else if (
    matching.exact ||
    settings.one("option") ||
    !settings.values("answer").some(isNumeric)
  ) {
    const fix = "It needs a typed answer that is a number, and no exact match.";
    file.error(tolerance.line, `"within" has nothing to work on here. ${fix}`);
  }
  return within;
}
