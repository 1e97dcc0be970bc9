import { SeededDice } from "../../src/engine/dice.js";
import { isRefusal } from "../../src/engine/outcome.js";
import { Adventure } from "../../src/games/adventure/adventure.js";
import type { Progress } from "../../src/games/adventure/progress.js";
import type { IGame } from "../../src/index.js";
import { moveOf, type RouteStep } from "./samples.js";

interface Reached {
  readonly progress: Progress;
  readonly by?: { readonly step: RouteStep; readonly from: Reached };
}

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

/** The shortest route to each ending of a book or a maze that can be reached, by its id. */
export function routesToEndings(game: IGame): Map<string, RouteStep[]> {
  if (!(game instanceof Adventure)) throw new Error(`"${game.title}" is no book or maze.`);
  const routes = new Map<string, RouteStep[]>();
  const start = game.start().progress;
  const reached = new Map<string, Reached>([[JSON.stringify(start), { progress: start }]]);
  // A Map's iterator takes in later entries, so the map is its own queue.
  for (const from of reached.values()) {
    const place = game.stateOf(from.progress);
    if (place.ending && !routes.has(place.id)) routes.set(place.id, routeTo(from));
    const answers = place.openQuestion(from.progress)?.answers.map((answer) => ({ answer }));
    for (const step of answers ?? place.moves(from.progress).map(({ id }) => ({ move: id }))) {
      const outcome = place.handle(moveOf(step), from.progress);
      if (isRefusal(outcome)) continue;
      const key = JSON.stringify(outcome.progress);
      if (!reached.has(key)) reached.set(key, { progress: outcome.progress, by: { step, from } });
    }
  }
  return routes;
}

function routeTo(end: Reached): RouteStep[] {
  const route: RouteStep[] = [];
  for (let link = end.by; link; link = link.from.by) route.push(link.step);
  return route.reverse();
}
