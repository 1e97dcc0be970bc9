import { plainText } from "../../../src/engine/node.js";
import { readQuiz } from "../../../src/formats/quiz/read-quiz.js";

export const read = (file, options?) =>
  readQuiz(typeof file === "string" ? Buffer.from(file) : file, options);

/** The quiz in a file. Any other reading fails the test. */
export async function quizIn(file, options?) {
  const reading = await read(file, options);
  if (reading.kind !== "quiz") throw new Error(`${reading.kind}: ${reading.message.key}`);
  return reading.quiz;
}

/** A question's answers on one line. `+` marks a right option, and `&` joins those that are all needed. */
export function answersOf(question): string {
  if (question.kind === "pairs") {
    const pairs = question.pairs.map(({ left, right }) => `${plainText(left)}>${plainText(right)}`);
    return [...pairs, ...question.spares.map((spare) => `>${plainText(spare)}`)].join(" | ");
  }
  if (question.kind === "typed") {
    const within = question.within ? ` ±${question.within}` : "";
    return `${question.isNumeric ? "#" : "="}${question.answers.join(" | ")}${within}`;
  }
  return question.options
    .map(({ text, isRight }) => (isRight ? "+" : "") + plainText(text))
    .join(question.needsAll ? " & " : " | ");
}

/** A line for each question, and then one for each note. `!` marks a question that is left out. */
export async function summarise(file, options?): Promise<string[]> {
  const { questions, notes } = await quizIn(file, options);
  return [
    ...questions.map((question) => `${plainText(question.prompt)} ${answersOf(question)}`),
    ...notes.map(
      ({ number, isLeftOut, message }) =>
        `${number}${isLeftOut ? "!" : ""} ${message.key.replace("quizFile.", "")}`,
    ),
  ];
}

/** Text on one line, with each style as `em(…)` and each formula in angle or square brackets. */
export function markupOf(nodes): string {
  const write = (node) => {
    if (typeof node === "string") return node;
    if (node.kind === "math") return node.display ? `⟦${node.tex}⟧` : `⟨${node.tex}⟩`;
    if (node.kind === "picture") return `[${node.alt}](${node.src})`;
    return node.tag === "br" ? "⏎" : `${node.tag}(${markupOf(node.children)})`;
  };
  return nodes.map(write).join("");
}

export const GIF = Buffer.from("GIF89a\x01\0\x01\0\0\0\0;", "latin1");
