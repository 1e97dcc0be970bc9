import { SeededDice } from "../../src/engine/dice.js";
import { isRefusal } from "../../src/engine/state.js";
import { check, type IGame } from "../../src/index.js";
import { moveOf, type RouteStep } from "./samples.js";

/** The scene at the end of a route. It fails at the first step that is refused. */
export function sceneAfter(game: IGame, route: readonly RouteStep[]) {
  const dice = new SeededDice(0);
  let { progress } = game.start(dice);
  for (const step of route) {
    const outcome = game.stateOf(progress).handle(moveOf(step), progress, dice);
    if (isRefusal(outcome)) throw new Error(`${JSON.stringify(step)}: ${outcome.refusal}`);
    progress = outcome.progress;
  }
  return game.stateOf(progress).scene(progress);
}

/** The checker's shortest way through, with its answers in their places. */
export async function shortestWay(game: IGame): Promise<RouteStep[]> {
  const { shortest, answers } = await check(game);
  if (!shortest) throw new Error(`There is no way through "${game.title}".`);
  const answersAfter = (moves: number) =>
    answers.filter(({ after }) => after === moves).map(({ answer }) => ({ answer }));
  const steps = shortest.flatMap(({ move, fields }, index) => [
    { move, ...(fields && { fields }) },
    ...answersAfter(index + 1),
  ]);
  return [...answersAfter(0), ...steps];
}
