import type { Report } from "../../checker/report.js";
import { plainText } from "../../engine/node.js";
import type { Adventure } from "../../games/adventure/adventure.js";

/** A page has no room for more. `statemaze check` gives the whole route. */
const MOST_ROWS = 300;

/** The shortest way through, with each run of one move told once, and every question's answers. */
export function answerKeyOf(report: Report | undefined, adventure: Adventure | undefined) {
  const strides: { label: string; first: number; count: number }[] = [];
  for (const [index, { label }] of (report?.shortest ?? []).entries()) {
    const last = strides.at(-1);
    if (last?.label === label) last.count++;
    else strides.push({ label, first: index + 1, count: 1 });
  }
  const questions = [...(adventure?.places.values() ?? [])].flatMap(({ id, question }) =>
    question ? { place: id, prompt: plainText(question.prompt), answers: question.answers } : [],
  );
  return {
    moves: report?.shortest?.length,
    strides: strides.slice(0, MOST_ROWS),
    questions: questions.slice(0, MOST_ROWS),
    isCut: Math.max(strides.length, questions.length) > MOST_ROWS,
  };
}
