import { expect } from "vitest";
import { ExhaustiveDice } from "../../../src/checker/search/exhaustive-dice.js";
import type { IGame, Report } from "../../../src/index.js";

const dice = new ExhaustiveDice();

/** Plays a route with its answer key, and gives the last scene. It fails if a move is refused. */
export function replayWithKey(
  game: IGame,
  { shortest, answers }: Pick<Report, "shortest" | "answers">,
) {
  const answersAfter = (done: number) =>
    answers.flatMap(({ after, answer }) =>
      after === done ? { id: "answer", fields: { answer } } : [],
    );
  const moves = shortest.flatMap(({ move }, index) => [{ id: move }, ...answersAfter(index + 1)]);
  let { progress } = game.start(dice);
  for (const move of [...answersAfter(0), ...moves]) {
    const outcome = game.stateOf(progress).handle(move, progress, dice);
    if ("refusal" in outcome) expect.fail(`"${move.id}" was refused.`);
    progress = outcome.progress;
  }
  return game.stateOf(progress).scene(progress);
}

/** Each progress in which a route can end. It does not say whether accepting or answering is first. */
export function endsOf(game: IGame, route: Report["shortest"]): unknown[] {
  const proof = game.proof();
  const play = (move, progress) => {
    const outcome = game.stateOf(progress).handle(move, progress, dice);
    return "refusal" in outcome ? [] : [outcome.progress];
  };
  const withAnswered = (progress) => {
    const answer = proof.answer(progress);
    const later = answer ? play({ id: "answer", fields: { answer } }, progress) : [];
    return [progress, ...later.flatMap(withAnswered)];
  };
  let ends = withAnswered(game.start(dice).progress);
  for (const { move } of route) {
    ends = ends.flatMap((progress) => play({ id: move }, progress)).flatMap(withAnswered);
  }
  return ends.filter((progress) => !proof.answer(progress));
}
