import { type Dice, SeededDice, shuffled } from "../../../engine/dice.js";
import { type Node, plainText } from "../../../engine/node.js";
import { evaluate, type NamedValues, toWholeNumber } from "../counters/expression.js";
import { ROLL_BOUNDS, type Roll } from "../counters/rules.js";
import { exactValueOf, mapWords } from "../counters/values.js";
import type { Question } from "./question.js";

/* What makes a question one seeker's own: the numbers drawn for them, and their order of options. */

/** Dice that fall the same way whenever this run is in this place. `use` keeps two uses apart. */
export function steadyDice(seed: number, place: string, use: "draw" | "shuffle"): Dice {
  let mixed = seed;
  for (const letter of `${use} ${place}`) {
    mixed = new SeededDice(mixed ^ (letter.codePointAt(0) ?? 0)).pick(2 ** 32);
  }
  return new SeededDice(mixed);
}

/** A place's draws by name. Each may use those before it. */
export function drawNumbers(draws: readonly Roll[], dice: Dice): Record<string, number> {
  const rolls: Record<string, number> = {};
  for (const { name, value } of draws) {
    const drawn = evaluate(value, { rolls }, ({ count, min, max }) => {
      const faces = Array.from({ length: count }, () => min + dice.pick(max - min + 1));
      return faces.reduce((sum, face) => sum + face, 0);
    });
    rolls[name] = toWholeNumber(drawn, ROLL_BOUNDS);
  }
  return rolls;
}

/** A question with its values filled in. `show` does that for one string. */
export function fillInQuestion(
  question: Question,
  values: NamedValues,
  show: (words: string) => string,
): Question {
  const fill = (nodes: readonly Node[]) => mapWords(nodes, show);
  const options = question.options.map(fill);
  const written = question.options.map(plainText);
  const fillAnswer = (answer: string) => {
    const option = options[written.indexOf(answer)];
    return option ? plainText(option) : show(answer);
  };
  // A third shows as 0.3333, but whoever types 1/3 is right too.
  const exact = question.answers.flatMap((answer) => exactValueOf(answer, values) ?? []);
  return {
    ...question,
    prompt: fill(question.prompt),
    answers: question.answers.map(fillAnswer),
    literalAnswers: [...(question.literalAnswers ?? []), ...exact],
    options,
    lefts: question.lefts?.map(fill),
    feedback: question.feedback?.map(fill),
    explanation: question.explanation && fill(question.explanation),
    hints: question.hints.map(fill),
  };
}

export function isShuffled({ shuffle, lefts, options }: Question): boolean {
  return lefts !== undefined || (shuffle === true && options.length > 1);
}

export function shuffleOptions(question: Question, dice: Dice): Question {
  return withOptionsAt(question, shuffled([...question.options.keys()], dice));
}

/** Drawn numbers can make two options the same, and then one of them would give the other away. */
export function withoutRepeatedOptions(question: Question): Question {
  const texts = question.options.map(plainText);
  const firsts = [...texts.keys()].filter((index) => texts.indexOf(texts[index] ?? "") === index);
  return firsts.length === texts.length ? question : withOptionsAt(question, firsts);
}

function withOptionsAt(question: Question, indexes: readonly number[]): Question {
  const pick = (lists: readonly (readonly Node[])[]) => indexes.map((index) => lists[index] ?? []);
  const { options, feedback } = question;
  return { ...question, options: pick(options), feedback: feedback && pick(feedback) };
}
