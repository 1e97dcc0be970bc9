import { plainText } from "../../engine/node.js";
import { decimalMarkOf } from "../../games/adventure/question/decimal.js";
import { MAX_ANSWER_LENGTH } from "../../games/adventure/question/question.js";
import type { Language } from "../../text/language.js";
import { type Message, msg } from "../../text/message.js";
import { MAX_OPTIONS } from "../limits.js";
import {
  type DraftAnswer,
  type DraftChoice,
  type DraftNumbers,
  type DraftPairs,
  type DraftTruth,
  type DraftWords,
  excerptOf,
  FULL_MARKS,
  plain,
  type SourceText,
} from "./draft.js";
import { formatUnits, outermostRanges } from "./number-range.js";
import type { ChoiceQuestion, PairsQuestion, QuizOption, QuizText, TypedQuestion } from "./quiz.js";
import { UNPRINTABLE } from "./quiz-text.js";

/* Fits a file's answers and weights to a game, in which an answer is either right or wrong. */

/** Stops the building of one question. Its reason becomes a note. */
export class UnplayableError extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super(reason.key);
    this.reason = reason;
  }
}

/** What building one question needs. */
export interface QuestionContext {
  readonly language: Language;
  convert(source: SourceText | undefined): Promise<QuizText>;
  warn(message: Message): void;
}

type AnswerOf<Question> = Omit<Question, "prompt">;

/** @throws UnplayableError */
export async function buildAnswer(answer: DraftAnswer, context: QuestionContext) {
  switch (answer.kind) {
    case "choice":
      return buildChoice(answer, context);
    case "truth":
      return buildChoice(truthAsChoice(answer, context.language), context);
    case "words":
      return buildWords(answer, context);
    case "numbers":
      return buildNumbers(answer, context);
    case "pairs":
      return buildPairs(answer, context);
    default:
      throw new UnplayableError(answer.reason);
  }
}

function truthAsChoice(truth: DraftTruth, language: Language): DraftChoice {
  const options = [true, false].map((value) => ({
    text: plain(language.format(msg(value ? "quizFile.true" : "quizFile.false"))),
    weight: value === truth.isTrue ? FULL_MARKS : 0,
    feedback: value ? truth.feedbackIfTrue : truth.feedbackIfFalse,
  }));
  return { kind: "choice", options, isMultiple: false, keepsOrder: true };
}

async function buildChoice(
  choice: DraftChoice,
  context: QuestionContext,
): Promise<AnswerOf<ChoiceQuestion>> {
  checkCount(choice.options);
  const credited = choice.options.filter(({ weight }) => weight > 0);
  const sharesMarks = credited.every(({ weight }) => weight < FULL_MARKS) && credited.length > 1;
  // Thirds are often written as 33.
  const total = credited.reduce((sum, { weight }) => sum + weight, 0);
  const addsUp = Math.abs(total - FULL_MARKS) <= credited.length;
  const isSum = sharesMarks && (choice.isMultiple || addsUp);
  const right = new Set(isSum ? credited : keepBest(choice.options, context));

  const byText = new Map<string, QuizOption>();
  for (const option of choice.options) {
    const [text, isRight] = [await convertOption(option.text, context), right.has(option)];
    if (text.length === 0 && isRight) throw new UnplayableError(msg("quizFile.emptyOption"));
    if (text.length === 0) continue;
    const key = JSON.stringify(text);
    const twin = byText.get(key);
    if (twin) context.warn(msg("quizFile.sameOptions", { text: excerptOf(plainText(text)) }));
    if (twin && (twin.isRight || !isRight)) continue;
    const feedback = await context.convert(option.feedback);
    byText.set(key, { text, isRight, ...(feedback.length > 0 && { feedback }) });
  }
  const options = [...byText.values()];
  if (options.length < 2) throw new UnplayableError(msg("quizFile.fewOptions"));
  const needsAll = (isSum || choice.isMultiple) && options.filter((o) => o.isRight).length > 1;
  return { kind: "choice", options, needsAll, ...(choice.keepsOrder && { keepsOrder: true }) };
}

/** In a quiz about HTML, `<ul>` is an option, though as HTML it would show nothing. */
async function convertOption(source: SourceText, context: QuestionContext): Promise<QuizText> {
  const text = await context.convert(source);
  return text.length === 0 && /^<\/?\w+ ?\/?>$/.test(source.text) ? [source.text] : text;
}

function buildWords(words: DraftWords, context: QuestionContext): AnswerOf<TypedQuestion> {
  checkCount(words.answers);
  const answers = keepBest(words.answers, context).flatMap(({ text }) => {
    const line = text.replace(UNPRINTABLE, "").replace(/\s+/g, " ").trim();
    return (words.hasWildcards ? dropWildcards(line, context) : line) || [];
  });
  if (answers.length === 0) throw new UnplayableError(msg("quizFile.noKey"));
  const typeable = answers.filter((answer) => answer.length <= MAX_ANSWER_LENGTH);
  const tooLong = msg("quizFile.longAnswer", { max: MAX_ANSWER_LENGTH });
  if (typeable.length === 0) throw new UnplayableError(tooLong);
  if (typeable.length < answers.length) context.warn(tooLong);
  return {
    kind: "typed",
    answers: [...new Set(typeable)],
    ...(words.isExact && { isExact: true }),
  };
}

/** A star between two numbers or letters stays, as in "2*x". Moodle accepts that very text too. */
function dropWildcards(pattern: string, context: QuestionContext): string {
  const toLiteral = (text: string) => text.replaceAll("\\*", "*").trim();
  if (!/(?<!\\)\*/.test(pattern)) return toLiteral(pattern);
  const answer = toLiteral(pattern.replace(/^\*+|(?<![\\*])\*+$/g, ""));
  if (answer) context.warn(msg("quizFile.wildcard", { answer: excerptOf(answer) }));
  return answer;
}

/** Where the decimal mark is a comma, "1.250" is how people write more than a thousand. */
const POINT_BEFORE_THREE_DIGITS = /^[-+−]?[1-9]\d{0,2}\.\d{3}(?!\d)/;

function buildNumbers(numbers: DraftNumbers, context: QuestionContext): AnswerOf<TypedQuestion> {
  checkCount(numbers.answers);
  const all = keepBest(numbers.answers, context).map(({ text, range }) => {
    if (!range) throw new UnplayableError(msg("quizFile.notNumber", { text: excerptOf(text) }));
    if (POINT_BEFORE_THREE_DIGITS.test(text) && decimalMarkOf(context.language.tag) === ",") {
      context.warn(msg("quizFile.maybeThousands", { text: excerptOf(text) }));
    }
    return range;
  });
  const ranges = outermostRanges(all);
  const least = ranges[0]?.tolerance ?? 0n;
  const within = formatUnits(least);
  if (ranges.some(({ tolerance }) => tolerance !== least)) {
    context.warn(msg("quizFile.tolerances", { within }));
  }
  const answers = ranges.map(({ middle }) => formatUnits(middle));
  return { kind: "typed", answers, isNumeric: true, ...(least > 0n && { within }) };
}

async function buildPairs(
  draft: DraftPairs,
  context: QuestionContext,
): Promise<AnswerOf<PairsQuestion>> {
  checkCount(draft.pairs);
  const byText = new Map<string, PairsQuestion["pairs"][number]>();
  for (const { left, right } of draft.pairs) {
    const pair = { left: await context.convert(left), right: await context.convert(right) };
    if (pair.right.length > 0) byText.set(JSON.stringify(pair), pair);
    else if (pair.left.length > 0) throw new UnplayableError(msg("quizFile.badPair"));
  }
  const pairs = [...byText.values()].filter(({ left }) => left.length > 0);
  const matched = new Set(pairs.map(({ right }) => JSON.stringify(right)));
  const spares = [...byText.values()]
    .map(({ right }) => right)
    .filter((right) => !matched.has(JSON.stringify(right)));
  if (pairs.length === 0 || matched.size + spares.length < 2) {
    throw new UnplayableError(msg("quizFile.fewOptions"));
  }
  const lefts = pairs.map(({ left }) => JSON.stringify(left));
  const twin = pairs[lefts.findIndex((left, index) => lefts.indexOf(left) < index)];
  if (twin) context.warn(msg("quizFile.sameLefts", { text: excerptOf(plainText(twin.left)) }));
  return { kind: "pairs", pairs, spares };
}

/** The answers that earn most. The teacher is told if that changes what any answer is worth. */
function keepBest<Answer extends { readonly weight: number }>(
  answers: readonly Answer[],
  context: QuestionContext,
): Answer[] {
  const most = Math.min(FULL_MARKS, Math.max(0, ...answers.map(({ weight }) => weight)));
  if (!(most > 0)) throw new UnplayableError(msg("quizFile.noKey"));
  if (answers.some(({ weight }) => weight > 0 && weight < FULL_MARKS)) {
    context.warn(msg("quizFile.partialCredit"));
  }
  return answers.filter(({ weight }) => weight >= most);
}

function checkCount(answers: readonly unknown[]): void {
  if (answers.length <= MAX_OPTIONS) return;
  throw new UnplayableError(msg("quizFile.manyOptions", { max: MAX_OPTIONS }));
}
