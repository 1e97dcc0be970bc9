import { Board } from "./board.js";
import { type MoveCode, parseMoveName } from "./move-code.js";

/** Once or twice can be sound waiting, to make the rival be the one who is jumped. */
const VISITS_ALLOWED = 2;

/** Drops the moves that go round in a circle, if any other is left, or a game could run to its limit. */
export function withoutRepeats(moves: MoveCode[], game: readonly string[]): MoveCode[] {
  const board = new Board();
  const visits = new Map<number, number>();
  const visitsTo = ({ key }: Board) => visits.get(key) ?? 0;
  for (const name of game) {
    board.play(parseMoveName(name));
    visits.set(board.key, visitsTo(board) + 1);
  }
  const fresh = moves.filter((move) => board.peek(move, visitsTo) < VISITS_ALLOWED);
  return fresh.length > 0 ? fresh : moves;
}
