import { type Dice, SeededDice, shuffled } from "../../../engine/dice.js";
import { type Node, plainText } from "../../../engine/node.js";
import { decimalMarkOf } from "../../../games/adventure/question/decimal.js";
import { columnName } from "../../../games/maze/grid.js";
import type { Language } from "../../../text/language.js";
import { type Message, msg, sentences } from "../../../text/message.js";
import { MAX_POINTS } from "../../limits.js";
import { findQuestionFault } from "../../questions/question-faults.js";
import { picturesIn, toTypedText } from "../../questions/question-text.js";
import { writeInline, writeTypedAnswer } from "../../questions/write-inline.js";
import { BLANK_QUESTION, textsOf, type WrittenQuestion } from "../../questions/written-question.js";
import { excerptOf } from "../draft.js";
import type {
  Quiz,
  QuizNote,
  QuizPosition,
  QuizQuestion,
  QuizText,
  TypedQuestion,
} from "../quiz.js";
import { settleOptionOrder } from "./option-order.js";

/** A quiz whose questions are ready to go into a game's file. */
export interface WrittenQuiz extends Omit<Quiz, "questions"> {
  readonly questions: readonly WrittenQuestion[];
}

/** All the texts of one question together. A thousand this long still fit in a game's file. */
const MAX_QUESTION_LENGTH = 16_000;

/** Writes each question as Markdown, for a game in this language. One that cannot be played becomes a note. */
export function writeQuestions(quiz: Quiz, language: Language, seed: number): WrittenQuiz {
  const dice = new SeededDice(seed);
  const notes: QuizNote[] = [...quiz.notes];
  const questions = settleOptionOrder(quiz.questions, dice).flatMap((question, index) => {
    const written = writeQuestion(question, language, dice);
    const message =
      textsOf(written).join("").length > MAX_QUESTION_LENGTH
        ? msg("questionFault.tooLong", { max: MAX_QUESTION_LENGTH })
        : findQuestionFault(written, 2)?.message;
    if (!message) return written;
    const { position = { unit: "row", number: index + 1 }, prompt } = question;
    notes.push({
      ...position,
      isLeftOut: true,
      excerpt: excerptOf(plainText(prompt)),
      message,
    });
    return [];
  });
  return { ...quiz, questions, notes: notes.sort((a, b) => a.number - b.number) };
}

/** The names of those pictures that a game's text shows. */
export function picturesUsedIn(text: string, names: Iterable<string>): string[] {
  const shown = new Set(text.match(/(?<=\]\()[^()\s]+(?=\))/g));
  return [...names].filter((name) => shown.has(name));
}

export function describeAtPosition(text: Message, position: QuizPosition | undefined): Message {
  return position?.number
    ? msg("maker.at", { unit: position.unit, number: position.number, text })
    : text;
}

/** A note, with the place and the first words of its question. */
export function describeNote({ excerpt, message, ...position }: QuizNote): Message {
  const named = sentences(msg("common.quoted", { text: excerpt }), message);
  return describeAtPosition(excerpt ? named : message, position);
}

function writeQuestion(question: QuizQuestion, language: Language, dice: Dice): WrittenQuestion {
  const undescribed = language.format(msg("made.picture"));
  const write = (text: QuizText = []) =>
    writeInline(describePictures(text, ({ alt }) => alt || undescribed));
  /** A picture's own description would name the answer, so one that stands alone gets a number. */
  const writerOfPicks = (picks: readonly QuizText[], label: (index: number) => string) => {
    const isBare = (text: QuizText) => toTypedText(text) === "";
    const sources = shuffled(
      [
        ...new Set(
          picks
            .filter(isBare)
            .flatMap(picturesIn)
            .map(({ src }) => src),
        ),
      ],
      dice,
    );
    const describe = ({ src }: { src: string }) => `${undescribed} ${label(sources.indexOf(src))}`;
    return (text: QuizText) => write(isBare(text) ? describePictures(text, describe) : text);
  };
  const byNumber = (index: number) => String(index + 1);

  const { prompt, hints = [], explanation, points = 1 } = question;
  const shared = {
    ...BLANK_QUESTION,
    kind: question.kind,
    prompt: write(prompt),
    hints: hints.map((hint) => write(hint)).filter((hint) => hint !== ""),
    explanation: write(explanation),
    points: points === 1 ? "" : String(Math.round(Math.min(points, MAX_POINTS) * 100) / 100),
  };
  if (question.kind === "typed") return { ...shared, ...writeAnswers(question, language) };
  if (question.kind === "choice") {
    const writePick = writerOfPicks(
      question.options.map(({ text }) => text),
      byNumber,
    );
    const options = question.options.map(({ text, isRight, feedback }) => {
      return { text: writePick(text), isRight, feedback: write(feedback) };
    });
    return { ...shared, options, needsAll: question.needsAll, shuffles: !question.keepsOrder };
  }
  const { pairs, spares } = question;
  const writeLeft = writerOfPicks(
    pairs.map(({ left }) => left),
    columnName,
  );
  const writeRight = writerOfPicks([...pairs.map(({ right }) => right), ...spares], byNumber);
  return {
    ...shared,
    pairs: pairs.map(({ left, right }) => ({ left: writeLeft(left), right: writeRight(right) })),
    options: spares.map((spare) => ({ text: writeRight(spare), isRight: false, feedback: "" })),
  };
}

/** Where the decimal mark is a comma, the reader would take 1.234 for a thousand and more. */
function writeAnswers(
  { answers, isNumeric, within = "", isExact = false }: TypedQuestion,
  { tag }: Language,
) {
  const localise = (number: string) => number.replace(".", decimalMarkOf(tag));
  const written = answers.map((answer) =>
    isNumeric ? localise(answer) : writeTypedAnswer(answer),
  );
  return {
    answers: [...new Set(written)].filter((answer) => answer !== ""),
    within: localise(within),
    isExact: isExact && !isNumeric,
  };
}

function describePictures(
  text: QuizText,
  describe: (picture: { src: string; alt: string }) => string,
): Node[] {
  return text.map((node) => {
    if (typeof node === "string") return node;
    if (node.kind === "picture") return { ...node, alt: describe(node) };
    return "children" in node
      ? { ...node, children: describePictures(node.children, describe) }
      : node;
  });
}
