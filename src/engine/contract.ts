// Checks that a game keeps to `IGame` and `IState`, for programs that no compiler has checked.

import { quote } from "../text/format.js";
import {
  checkValue,
  describeGivenValue,
  isObject,
  isString,
  optionType,
  STRING_OPTION,
} from "./option-types.js";
import type { Figure, IGame, IState, Move, Outcome, Scene } from "./state.js";

const isFunction = (value: unknown) => typeof value === "function";

const GAME_MEMBERS = {
  id: optionType('a name for addresses, such as "my-game"', (id) => isString(id) && id !== ""),
  title: STRING_OPTION,
  start: optionType("a function that returns { progress }", isFunction),
  stateOf: optionType("a function from a progress to its State", isFunction),
  restore: optionType("a function from a saved progress to { progress }", isFunction),
};

export function assertGame(game: unknown): asserts game is IGame {
  if (!isObject(game)) {
    const fix = isFunction(game)
      ? "Call it, or make one with new."
      : "Give a Maze, a Book, or an object with id, title, start, stateOf and restore.";
    throw new TypeError(`A game is wanted, but this is ${describeGivenValue(game)}. ${fix}`);
  }
  const subject = isString(game.id) ? `The game ${quote(game.id)}` : "A game";
  for (const [name, type] of Object.entries(GAME_MEMBERS))
    checkValue(subject, name, game[name], type);
}

export function checkedState<P>(state: IState<P>, game: IGame<P>, progress: P): IState<P> {
  if (isFunction(state?.scene) && isFunction(state.moves) && isFunction(state.handle)) return state;
  const fault = `stateOf(${JSON.stringify(progress)}) of ${quote(game.id)} gave ${describeResult(state)}.`;
  throw new TypeError(`${fault} Return a State: an object with id, moves, scene and handle.`);
}

/** `method` is that of `owner` which gave the outcome. */
export function checkedOutcome<Given extends Outcome<unknown>>(
  outcome: Given,
  owner: { readonly id: string },
  method: "start" | "restore" | "handle",
): Given {
  if (isObject(outcome) && ("progress" in outcome || "refusal" in outcome)) return outcome;
  const forms = method === "start" ? "{ progress }" : '{ progress } or { refusal: "Why not." }';
  const fix = `Return ${forms}${outcome instanceof Promise ? ", without async" : ""}.`;
  throw new TypeError(`${method}() of "${owner.id}" gave ${describeResult(outcome)}. ${fix}`);
}

export function checkedScene(scene: Scene, state: { readonly id: string }): Scene {
  if (!Array.isArray(scene?.body) || !Array.isArray(scene.moves)) {
    const fix = "Return { title, body, moves }, where body and moves are lists.";
    throw new TypeError(`scene() of "${state.id}" gave ${describeResult(scene)}. ${fix}`);
  }
  checkFigure(scene.figure, state);
  checkFigure(scene.controls, state);
  return scene;
}

function checkFigure(figure: Figure | undefined, state: { readonly id: string }): void {
  if (!figure || isString(figure.view)) return;
  const fix = 'Name its template, as in { view: "padlock", model: {} }.';
  throw new TypeError(
    `scene() of "${state.id}" gave the figure ${describeGivenValue(figure)}. ${fix}`,
  );
}

export function checkedMove(move: Move): Move {
  if (isString(move?.id)) return move;
  throw new TypeError(`The move is ${describeGivenValue(move)}. Give one such as { id: "east" }.`);
}

function describeResult(result: unknown): string {
  return result === undefined ? "nothing" : describeGivenValue(result);
}
