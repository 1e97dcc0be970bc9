import { readText, readTypedAnswer } from "../../formats/questions/question-text.js";
import type { WrittenQuestion } from "../../formats/questions/written-question.js";

/** What it takes to show a question's Markdown as its seekers will see it. */
export interface TextContext {
  readonly format: number;
  readonly language: string | undefined;
  /** The address of one of the game's own pictures, from its name as that stands in an address. */
  addressOf(name: string): string;
}

/** The model of `editor/question-summary`: a question with its key in plain sight. */
export function summariseQuestion(
  question: WrittenQuestion,
  { format, language, addressOf }: TextContext,
) {
  const read = (markdown: string) => readText(markdown, format, addressOf);
  return {
    ...question,
    source: { language },
    prompt: read(question.prompt),
    options: question.options.map(({ text, isRight, feedback }) => ({
      text: read(text),
      isRight,
      feedback: read(feedback),
    })),
    answers: question.answers.map((answer) => readTypedAnswer(answer, format)),
    pairs: question.pairs.map(({ left, right }) => ({ left: read(left), right: read(right) })),
    hints: question.hints.map(read),
    explanation: read(question.explanation),
  };
}
