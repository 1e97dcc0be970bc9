import type { Offer } from "../../../engine/state.js";
import { isWall, type Ply, plyName } from "../notation.js";

export const TAKE_WALL: Offer = { id: "take-wall", label: "Take a wall" };
export const TURN_WALL: Offer = { id: "turn-wall", label: "Turn the wall" };
export const PUT_BACK: Offer = { id: "put-back", label: "Put it back" };

/** What the player to move can do: moves made on the board, and things to do with a wall. */
export interface Options {
  readonly plies: readonly Ply[];
  readonly hand: readonly Offer[];
}

export const NO_OPTIONS: Options = { plies: [], hand: [] };

export function offerOf(ply: Ply): Offer {
  const id = plyName(ply);
  return { id, label: isWall(ply) ? `Wall at ${id}` : `Move to ${id}` };
}

export function offersOf({ plies, hand }: Options): Offer[] {
  return [...plies.map(offerOf), ...hand];
}
