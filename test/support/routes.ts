import { SeededDice } from "../../src/engine/dice.js";
import { isRefusal } from "../../src/engine/state.js";
import { check, type IGame } from "../../src/index.js";
import { moveOf, type RouteStep } from "./samples.js";

/** The scene at the end of a route. It fails at the first step that is refused. */
export function sceneAfter(game: IGame, route: readonly RouteStep[], seed = 0) {
  const dice = new SeededDice(seed);
  let { progress } = game.start(dice);
  for (const step of route) {
    const outcome = game.stateOf(progress).handle(moveOf(step), progress, dice);
    if (isRefusal(outcome)) throw new Error(`${JSON.stringify(step)}: ${outcome.refusal}`);
    progress = outcome.progress;
  }
  return game.stateOf(progress).scene(progress);
}

/** Whether a route wins with any of the first 500 seeds. One through dice needs the right rolls. */
export function winsWithSomeSeed(game: IGame, route: readonly RouteStep[]): boolean {
  return Array.from({ length: 500 }).some((_, seed) => {
    try {
      return sceneAfter(game, route, seed).ending === "win";
    } catch {
      return false;
    }
  });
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
