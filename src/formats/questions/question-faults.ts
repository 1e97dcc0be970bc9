import { MAX_FIELD_LENGTH, plainText } from "../../engine/node.js";
import { parseNumber, valueOfAnswer } from "../../games/adventure/question/matching.js";
import { MAX_ANSWER_LENGTH } from "../../games/adventure/question/question.js";
import { truncate } from "../../text/format.js";
import { type Message, msg } from "../../text/message.js";
import { MAX_OPTIONS, MAX_POINTS } from "../limits.js";
import { readText, readTypedAnswer } from "./question-text.js";
import type { WrittenQuestion } from "./written-question.js";

/** Why a question cannot be played, and the part of it to correct. */
export interface QuestionFault {
  readonly field: "prompt" | "options" | "answers" | "within" | "points";
  readonly message: Message;
}

const MAX_EXCERPT_LENGTH = 40;

/** Finds what the reader would refuse, and says it in a teacher's words. */
export function findQuestionFault(
  question: WrittenQuestion,
  format: number,
): QuestionFault | undefined {
  const { kind, prompt, points } = question;
  if (prompt === "") return { field: "prompt", message: msg("questionFault.noPrompt") };
  if (!/^(?:\d+(?:[.,]\d{1,2})?)?$/.test(points) || Number(points.replace(",", ".")) > MAX_POINTS)
    return { field: "points", message: msg("questionFault.points", { max: MAX_POINTS }) };
  if (kind === "typed") return findAnswerFault(question, format);
  const message =
    kind === "pairs" ? findPairFault(question, format) : findOptionFault(question, format);
  return message && { field: "options", message };
}

function findAnswerFault(
  { answers, within, isExact }: WrittenQuestion,
  format: number,
): QuestionFault | undefined {
  if (answers.length === 0) return { field: "answers", message: msg("questionFault.noAnswer") };
  if (answers.some(({ length }) => length > MAX_ANSWER_LENGTH))
    return { field: "answers", message: msg("questionFault.tooLong", { max: MAX_ANSWER_LENGTH }) };
  if (within === "") return undefined;
  const matching = { exact: false, within: undefined, decimalMark: ".", readsFractions: true };
  const isNumber = (answer: string) =>
    /^\{[^{}]+\}$/.test(answer) || valueOfAnswer(readTypedAnswer(answer, format), matching);
  const tolerance = parseNumber(readTypedAnswer(within, format).replace(/^(?:±|\+\/?-)/, ""), ".");
  const fits = tolerance && tolerance.units >= 0n && !isExact && answers.some(isNumber);
  return fits ? undefined : { field: "within", message: msg("questionFault.within") };
}

function findOptionFault({ options }: WrittenQuestion, format: number): Message | undefined {
  if (options.length < 2) return msg("questionFault.tooFew");
  if (!options.some(({ isRight }) => isRight)) return msg("questionFault.noRight");
  return findUnclearText(
    options.map(({ text }) => text),
    format,
  );
}

function findPairFault({ pairs, options }: WrittenQuestion, format: number): Message | undefined {
  if (pairs.length === 0 || pairs.some(({ left, right }) => !left || !right))
    return msg("questionFault.halfPair");
  // Several left sides may share a right one.
  const rights = new Set([...pairs.map(({ right }) => right), ...options.map(({ text }) => text)]);
  if (rights.size < 2) return msg("questionFault.tooFew");
  if (pairs.length > MAX_OPTIONS) return msg("questionFault.tooMany", { max: MAX_OPTIONS });
  return findUnclearText([...rights], format);
}

/** A seeker's pick is known by its plain text, so that must fit a field and differ from the rest. */
function findUnclearText(texts: readonly string[], format: number): Message | undefined {
  if (texts.length > MAX_OPTIONS) return msg("questionFault.tooMany", { max: MAX_OPTIONS });
  const plain = texts.map((text) => plainText(readText(text, format)));
  if (plain.includes("")) return msg("questionFault.blank");
  if (plain.some(({ length }) => length > MAX_FIELD_LENGTH))
    return msg("questionFault.tooLong", { max: MAX_FIELD_LENGTH });
  const twice = plain.find((text, index) => plain.indexOf(text) < index);
  return twice
    ? msg("questionFault.twice", { text: truncate(twice, MAX_EXCERPT_LENGTH) })
    : undefined;
}
