import type { Quoridor } from "../../../src/games/quoridor/quoridor.js";

/** Perft: counts the sequences of `depth` legal moves, to compare with the known counts. */
export function countGames(position: Quoridor, depth: number): number {
  const moves = position.legalMoves();
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + countGames(position.play(move), depth - 1), 0);
}
