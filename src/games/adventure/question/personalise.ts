import { type Dice, SeededDice, shuffled } from "../../../engine/dice.js";
import { type Node, plainText } from "../../../engine/node.js";
import { rollExpression } from "../counters/counters.js";
import { ROLL_BOUNDS, type Roll } from "../counters/rules.js";
import { exactValueOf, mapWords, showValues } from "../counters/values.js";
import type { PlaceState } from "../place-state.js";
import type { AdventureProgress } from "../progress.js";
import type { Question } from "./question.js";

/* What makes a question one seeker's own: the numbers drawn for them, and their order of options. */

/** A place's question as this seeker is asked it. */
export function personalise(
  place: PlaceState,
  written: Question,
  progress: AdventureProgress,
): Question {
  const { showsValues, language } = place.game;
  const filled = showsValues
    ? withoutRepeatedOptions(fillInQuestion(written, withDraws(place, progress), language), written)
    : written;
  if (!isShuffled(filled)) return filled;
  return shuffleOptions(filled, steadyDice(progress.seed ?? 0, place.id, "shuffle"));
}

/** All that a question's words and order can depend on. */
const SHOWN_FIELDS = ["seed", "counters", "rolls", "texts"] as const;

/** Whether `personalise` is sure to give the same for both. */
export function asksAlike(one: AdventureProgress, other: AdventureProgress): boolean {
  return SHOWN_FIELDS.every((field) => one[field] === other[field]);
}

/** The progress with the place's draws among its rolls, for showing values. It is never saved. */
export function withDraws(
  { id, draws }: PlaceState,
  progress: AdventureProgress,
): AdventureProgress {
  if (draws.length === 0) return progress;
  const drawn = drawNumbers(draws, steadyDice(progress.seed ?? 0, id, "draw"));
  return { ...progress, rolls: { ...progress.rolls, ...drawn } };
}

/** Dice that fall the same way whenever this run is in this place. `use` keeps two uses apart. */
function steadyDice(seed: number, place: string, use: "draw" | "shuffle"): Dice {
  let mixed = seed;
  for (const letter of `${use} ${place}`) {
    mixed = new SeededDice(mixed ^ (letter.codePointAt(0) ?? 0)).pick(2 ** 32);
  }
  return new SeededDice(mixed);
}

/** A place's draws by name. Each may use those before it. */
function drawNumbers(draws: readonly Roll[], dice: Dice): Record<string, number> {
  const rolls: Record<string, number> = {};
  for (const { name, value } of draws) {
    rolls[name] = rollExpression(value, { rolls }, ROLL_BOUNDS, dice).value;
  }
  return rolls;
}

function fillInQuestion(
  question: Question,
  values: AdventureProgress,
  language: string | undefined,
): Question {
  const show = (words: string) => showValues(words, values, language);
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

function shuffleOptions(question: Question, dice: Dice): Question {
  return withOptionsAt(question, shuffled([...question.options.keys()], dice));
}

/**
 * Drawn numbers can make two options the same, and then one would give the other away. If one was
 * written as right, it stands for both, so that a right answer gets no feedback on a mistake.
 */
function withoutRepeatedOptions(filled: Question, written: Question): Question {
  const isRight = (index: number) =>
    written.answers.includes(plainText(written.options[index] ?? []));
  const kept = new Map<string, number>();
  for (const [index, text] of filled.options.map(plainText).entries()) {
    const earlier = kept.get(text);
    if (earlier === undefined || (isRight(index) && !isRight(earlier))) kept.set(text, index);
  }
  return kept.size === filled.options.length ? filled : withOptionsAt(filled, [...kept.values()]);
}

function withOptionsAt(question: Question, indexes: readonly number[]): Question {
  const pick = (lists: readonly (readonly Node[])[]) => indexes.map((index) => lists[index] ?? []);
  const { options, feedback } = question;
  return { ...question, options: pick(options), feedback: feedback && pick(feedback) };
}
