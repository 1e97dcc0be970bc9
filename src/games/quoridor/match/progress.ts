import { z } from "zod";
import type { Seat } from "../../../engine/match.js";
import { isRefusal, type Outcome } from "../../../engine/state.js";
import { plyName } from "../notation.js";
import type { Colour } from "../pawn/pawn.js";
import { Position } from "../position.js";
import { ORIENTATIONS, type Orientation } from "../wall.js";

export const COLOURS = ["White", "Black"] as const satisfies readonly Colour[];

/** Pawns can pace to and fro for ever, and a saved match must not grow for ever. */
export const LONGEST_GAME = 400;

/** The board is not saved but played again from the moves, so the two can never disagree. */
export interface QuoridorProgress {
  readonly moves: readonly string[];
  /** How the player to move is holding a wall, if they have taken one. */
  readonly inHand: Orientation | null;
}

const SAVED = z.object({
  moves: z.array(z.string()).max(LONGEST_GAME),
  inHand: z.enum(ORIENTATIONS).nullable(),
});

export function restore(saved: unknown): Outcome<QuoridorProgress> {
  const { data } = SAVED.safeParse(saved);
  if (!data) return { refusal: "This is not a saved game of Quoridor." };
  const position = Position.start().afterAll(data.moves);
  if (isRefusal(position)) return position;
  return { progress: { ...progressAt(position), inHand: data.inHand } };
}

export function progressAt(position: Position): QuoridorProgress {
  return { moves: position.history.map(plyName), inHand: null };
}

export function positionOf({ moves }: QuoridorProgress): Position {
  const position = Position.start().afterAll(moves);
  // Progress comes only from legal moves and from `restore`, so this would be a bug.
  if (isRefusal(position)) throw new Error(position.refusal);
  return position;
}

export function seatOf(colour: Colour): Seat {
  return colour === "White" ? 0 : 1;
}

export function seatToMove({ moves }: QuoridorProgress): Seat {
  return moves.length % 2 === 0 ? 0 : 1;
}

/** At the limit the shorter path wins. A tie goes to the player to move, who would arrive first. */
export function winnerAt(position: Position): Colour | undefined {
  if (position.winner || position.history.length < LONGEST_GAME) return position.winner;
  const { mover, rival } = position;
  return position.stepsToGoal(mover) <= position.stepsToGoal(rival) ? mover.colour : rival.colour;
}
