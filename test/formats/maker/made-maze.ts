import { SeededDice } from "../../../src/engine/dice.js";
import { plainText } from "../../../src/engine/node.js";
import { answerField, isRefusal } from "../../../src/engine/state.js";
import { readGame } from "../../../src/formats/game-file.js";
import { picturesIn, toTypedText } from "../../../src/formats/questions/question-text.js";
import { makeMaze } from "../../../src/formats/quiz/maker/make-maze.js";
import { writeQuestions } from "../../../src/formats/quiz/maker/write-questions.js";
import { makeCellId, parseCellId, stepFrom } from "../../../src/games/maze/grid.js";
import { loadLanguage } from "../../../src/runtime/load-language.js";
import { withoutQuests } from "../../support/games.js";

/** A maze of these questions, as text and as the reader gives it back. */
export function madeMaze(questions, { language: tag = "en", ...recipe } = {}) {
  const language = loadLanguage(tag);
  const { seed = 1 } = recipe;
  const written = writeQuestions({ questions, notes: [], pictures: new Map() }, language, seed);
  const text = makeMaze(written.questions, {
    title: "Quiz",
    theme: "cavern",
    order: "fixed",
    seed,
    ...recipe,
    language,
  });
  const locate = (path) => ({ path, exists: true });
  const { value: game, problems } = readGame(Buffer.from(text), { id: "quiz", title: "", locate });
  return { text, game, problems, notes: written.notes, asked: game && askingCellsOf(game) };
}

/** In the order written. */
function askingCellsOf(game) {
  return [...withoutQuests(game).places.values()]
    .filter(({ question }) => question)
    .sort((a, b) => a.line - b.line);
}

export function choice(prompt, right, ...wrong) {
  const options = [right, ...wrong].map((text, index) => ({ text: [text], isRight: index === 0 }));
  return { kind: "choice", prompt: [prompt], options, needsAll: false };
}

export const sums = (count) =>
  Array.from({ length: count }, (_, n) =>
    choice(`What is ${n} + 1?`, `${n + 1}`, `${n + 2}`, `${n + 3}`),
  );

/** What a seeker sees of a text: its words, and which pictures it shows. */
function lookOf(nodes): string {
  const words = toTypedText(nodes).replace(/\s+/g, " ");
  return [words, ...picturesIn(nodes).map(({ src }) => src.split("/").at(-1))].join(" ");
}

/** The fields that answer a scene's question, or nothing if this question of the source is another. */
function answerFrom(source, { prompt, options, lefts }) {
  if (lookOf(source.prompt) !== lookOf(prompt)) return undefined;
  if (source.kind === "typed") return options.length === 0 ? [source.answers[0]] : undefined;
  const pick = (text) => options.find((option) => lookOf(option) === lookOf(text));
  const picks =
    source.kind === "pairs"
      ? source.pairs.map(
          ({ left, right }, index) => lookOf(left) === lookOf(lefts?.[index] ?? []) && right,
        )
      : source.options.filter(({ isRight }) => isRight).map(({ text }) => text);
  const isSame =
    picks.length > 0 &&
    picks.every((text) => text && pick(text)) &&
    (source.options ?? []).every(({ text }) => pick(text));
  return isSame ? picks.map((text) => plainText(pick(text))) : undefined;
}

/**
 * Plays as a pupil who sees only the scenes, and knows only the source's answers. They take a way
 * that is new at random, and else walk back to the nearest. It fails at any wrong answer.
 */
export function playByNose(game, questions, seed = 1) {
  const dice = new SeededDice(seed);
  const unasked = [...questions];
  const cells = askingCellsOf(game).map(({ id }) => id);
  const ways = new Map();
  let { progress } = game.start(dice);
  const act = (move) => {
    const outcome = game.stateOf(progress).handle(move, progress, dice);
    if (isRefusal(outcome) || outcome.events?.some(({ type }) => type === "missed"))
      throw new Error(`Refused: ${JSON.stringify(move)}`);
    progress = outcome.progress;
  };

  for (let steps = 0; ; ) {
    const state = game.stateOf(progress);
    const { question, ending, moves } = state.scene(progress);
    if (ending) return { ending, steps, unasked };
    if (question) {
      // Some files ask the same words twice with different keys, so a question is known by its place.
      const source = questions[cells.indexOf(state.id)];
      if (!answerFrom(source, question))
        throw new Error(`Not as in the source: ${plainText(question.prompt)}`);
      unasked.splice(unasked.indexOf(source), 1);
      act({
        id: "answer",
        fields: Object.fromEntries(
          answerFrom(source, question).map((part, index) => [answerField(index), part]),
        ),
      });
      continue;
    }
    const next = (way) => makeCellId(stepFrom(parseCellId(state.id), way));
    ways.set(
      state.id,
      moves.map(({ id }) => [id, next(id)]),
    );
    const untried = moves.filter(({ id }) => !ways.has(next(id)));
    const way =
      untried.length > 0 ? untried[dice.pick(untried.length)].id : wayBack(ways, state.id, game);
    act({ id: way });
    steps++;
  }
}

/** The first move towards the nearest cell that is unseen, or else towards the locked door. */
function wayBack(ways, here, game) {
  const firstMoves = new Map([[here, undefined]]);
  for (const [cell, first] of firstMoves) {
    if (!ways.has(cell)) return first;
    for (const [way, next] of ways.get(cell))
      if (!firstMoves.has(next)) firstMoves.set(next, first ?? way);
  }
  const goal = [...withoutQuests(game).places.values()].find(({ ending }) => ending);
  return firstMoves.get(goal.writtenWays()[0].to);
}
