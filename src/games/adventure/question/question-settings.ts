import { MAX_FIELD_LENGTH } from "../../../engine/node.js";
import type { OneOrList, OptionTypes } from "../../../engine/option-types.js";
import {
  BOOLEAN_OPTION,
  isObject,
  isString,
  keywordType,
  listOf,
  oneOrListType,
  optionType,
  STRING_OPTION,
} from "../../../engine/option-types.js";
import { quote } from "../../../text/format.js";
import { ITEMS, splitItems } from "../items.js";
import { decimalMarkOf, parseDecimal } from "./decimal.js";
import { type AnswerMatching, indexOptions, valueOfAnswer } from "./matching.js";
import { MAX_ANSWER_LENGTH, type Question } from "./question.js";

type Answer = string | number;

/** The keys that go with a question, as in a game's file. One that repeats there has a plural too. */
export interface QuestionSettings {
  /** Any one of them is right. */
  readonly answer?: OneOrList<Answer>;
  readonly answers?: OneOrList<Answer>;
  /** Offered for picking. Without any, the answer is typed. */
  readonly option?: OneOrList<Answer>;
  readonly options?: OneOrList<Answer>;
  /** Such as "France -> Paris". Pairs take the place of `answer`. */
  readonly pair?: OneOrList<string>;
  readonly pairs?: OneOrList<string>;
  readonly hint?: OneOrList<string>;
  readonly hints?: OneOrList<string>;
  /** What is said to whoever picks an option, by the option's text. */
  readonly feedback?: Readonly<Record<string, string>>;
  /** Shown once the question is answered. */
  readonly explain?: string;
  readonly match?: "exact" | "all";
  /** How far out a number may be. */
  readonly within?: number;
  readonly shuffle?: boolean;
  readonly points?: number;
  /** The items that the right answer gives. */
  readonly reward?: OneOrList<string>;
}

const isWords = (value: unknown) => isString(value) && value.trim() !== "";
const ANSWERS = oneOrListType(
  "a string or a number",
  (one) => isWords(one) || Number.isFinite(one),
);
const PAIRS = oneOrListType('a string such as "France -> Paris"', isWords);
const HINTS = oneOrListType("a string", isWords);
const AMOUNT = optionType(
  "a number that is not negative",
  (value) => Number.isFinite(value) && Number(value) >= 0,
);

export const QUESTION_SETTINGS: OptionTypes<QuestionSettings> = {
  answer: ANSWERS,
  answers: ANSWERS,
  option: ANSWERS,
  options: ANSWERS,
  pair: PAIRS,
  pairs: PAIRS,
  hint: HINTS,
  hints: HINTS,
  feedback: optionType(
    'words for each option, such as { Lyon: "That is further south." }',
    (value) => isObject(value) && Object.values(value).every(isString),
  ),
  explain: STRING_OPTION,
  match: keywordType("exact", "all"),
  within: AMOUNT,
  shuffle: BOOLEAN_OPTION,
  points: AMOUNT,
  reward: ITEMS,
};

/** Makes the question that these settings ask. Numbers and letters are read as in `language`. */
export function makeQuestion(
  prompt: string,
  settings: QuestionSettings,
  language: string,
): Question {
  const { match, within, shuffle = false, points, explain } = settings;
  const decimalMark = decimalMarkOf(language);
  const write = (answer: Answer) =>
    isString(answer) ? answer.replace(/\s+/g, " ").trim() : `${answer}`.replace(".", decimalMark);
  const matching = {
    exact: match === "exact",
    within: within === undefined ? undefined : parseDecimal(String(within), "."),
    decimalMark,
    language,
    readsFractions: true,
  };
  const answers = listOf(settings.answer, settings.answers).map(write);
  const options = listOf(settings.option, settings.options).map(write);
  const pairs = listOf(settings.pair, settings.pairs).map(write);
  checkOptionTexts(options);
  return {
    prompt: [prompt],
    hints: listOf(settings.hint, settings.hints).map((hint) => [hint]),
    reward: splitItems(settings.reward),
    explanation: explain ? [explain] : undefined,
    matching,
    shuffle,
    points,
    ...(pairs.length > 0
      ? readPairs(pairs, options, settings)
      : readAnswers(answers, options, settings, matching)),
  };
}

/** A browser sends an option's text as the answer, so that must fit a field and tell it from the rest. */
function checkOptionTexts(options: readonly string[]): void {
  const repeated = options.find((option, index) => options.indexOf(option) < index);
  if (repeated) throw new RangeError(`two options read ${quote(repeated)}. Change one.`);
  if (options.some((option) => option.length > MAX_FIELD_LENGTH)) {
    throw new RangeError(`an option is at most ${MAX_FIELD_LENGTH} characters. Shorten it.`);
  }
}

function readAnswers(
  answers: readonly string[],
  options: readonly string[],
  { match, feedback }: QuestionSettings,
  matching: AnswerMatching,
) {
  if (answers.length === 0) throw new RangeError('its question has no answer. Add "answer".');
  const isNumeric = (answer: string) => valueOfAnswer(answer, matching) || answer.startsWith("{");
  if (matching.within && (matching.exact || options.length > 0 || !answers.some(isNumeric))) {
    throw new RangeError('"within" needs a typed answer that is a number, and no exact match.');
  }
  const findOption = indexOptions(options, matching);
  const optionFor = (key: string, text: string) => {
    const option = findOption(text);
    if (option !== undefined) return option;
    throw new RangeError(`its ${key} ${quote(text)} is not among the options. Add it as one.`);
  };
  const said = new Map(
    Object.entries(feedback ?? {}).map(([text, words]) => [optionFor("feedback on", text), words]),
  );
  if (options.length > 0) {
    return {
      answers: answers.map((answer) => optionFor("answer", answer)),
      options: options.map((option) => [option]),
      feedback: said.size > 0 ? options.map((option) => listOf(said.get(option))) : undefined,
      needsAll: match === "all" || undefined,
    };
  }
  if (match === "all") throw new RangeError('match: "all" needs "options" to pick from.');
  if (answers.some((answer) => answer.length > MAX_ANSWER_LENGTH)) {
    throw new RangeError(`an answer is at most ${MAX_ANSWER_LENGTH} characters. Shorten it.`);
  }
  return { answers, options: [] };
}

/** The right sides become the options. Each of `spares` is one more, which matches nothing. */
function readPairs(
  pairs: readonly string[],
  spares: readonly string[],
  settings: QuestionSettings,
) {
  const stray = (["answer", "answers", "match", "within", "feedback"] as const).find(
    (key) => settings[key] != null,
  );
  if (stray) throw new RangeError(`a question with pairs has no "${stray}". Remove it.`);
  const sides = pairs.map((pair) => {
    const [left, right, extra] = pair.split(/(?<!\\)->/).map((side) => side.trim());
    if (left && right && extra === undefined)
      return { left: left.replaceAll("\\->", "->"), right: right.replaceAll("\\->", "->") };
    throw new RangeError(`${quote(pair)} is no pair. Write it as in "France -> Paris".`);
  });
  const answers = sides.map(({ right }) => right);
  return {
    lefts: sides.map(({ left }) => [left]),
    answers,
    options: Array.from(new Set([...answers, ...spares]), (option) => [option]),
  };
}
