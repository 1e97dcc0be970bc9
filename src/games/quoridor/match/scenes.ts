import type { Seat } from "../../../engine/match.js";
import type { Scene } from "../../../engine/state.js";
import type { Position } from "../position.js";
import type { Orientation } from "../wall.js";
import { boardFigure } from "./board.js";
import { NO_OPTIONS, type Options, offersOf } from "./offers.js";
import { COLOURS } from "./progress.js";
import { describeLastMove, describePosition } from "./words.js";

/** For whoever has no move to make. It is given nothing that could tell of a wall in hand. */
export function watchingScene(position: Position, seat: Seat | null): Scene {
  return {
    title: describeLastMove(position),
    body: describePosition(position),
    moves: [],
    figure: boardFigure(position, COLOURS[seat ?? 0], NO_OPTIONS),
  };
}

export function movingScene(
  position: Position,
  options: Options,
  inHand: Orientation | null,
): Scene {
  return {
    title: inHand ? `Place a ${inHand} wall` : describeLastMove(position),
    body: describePosition(position),
    moves: offersOf(options),
    controls: boardFigure(position, position.mover.colour, options),
    question: { prompt: ["Or type a move"], options: [] },
  };
}
