import { COLUMN_LETTERS, type Square, squareName, type Wall, wallName } from "./geometry.js";

/** One player's move: a square for the pawn to go to, or a wall to place. */
export type Ply = Square | Wall;

export function isWall(ply: Ply): ply is Wall {
  return "orientation" in ply;
}

export function plyName(ply: Ply): string {
  return isWall(ply) ? wallName(ply) : squareName(ply);
}

/** Matches e2, e3h and also he3, because some players write a wall's orientation first. */
const PLY_PATTERN = /^(?<before>[hv]?)(?<letter>[a-i])(?<digit>[1-9])(?<after>[hv]?)$/;

export function parsePly(text: string): Ply | undefined {
  const parts = PLY_PATTERN.exec(normalisePaste(text).trim().toLowerCase())?.groups;
  if (!parts) return undefined;
  const { before = "", letter = "", digit, after = "" } = parts;
  if (before && after) return undefined;
  const square = { row: Number(digit), column: COLUMN_LETTERS.indexOf(letter) + 1 };
  const axis = before || after;
  return axis ? { ...square, orientation: axis === "h" ? "horizontal" : "vertical" } : square;
}

/** Spaces, the punctuation round a move number, and what spreadsheets put between cells. */
const SEPARATORS = /[\s,;.:()|"]+/;

const MOVE_NUMBER = /^\d+$/;

/** Splits a move list into words. It drops only move numbers, so a mistyped move is reported. */
export function splitMoveList(text: string): string[] {
  const words = normalisePaste(text).split(SEPARATORS);
  return words.filter((word) => word !== "" && !MOVE_NUMBER.test(word));
}

/** Joins each of White's moves with Black's reply: "e2 e8". */
export function pairMoves(moves: readonly string[]): string[] {
  const count = Math.ceil(moves.length / 2);
  return Array.from({ length: count }, (_, pair) => moves.slice(2 * pair, 2 * pair + 2).join(" "));
}

export function formatMoveList(moves: readonly string[]): string {
  return pairMoves(moves)
    .map((pair, index) => `${index + 1}. ${pair}\n`)
    .join("");
}

/** Pasted text may contain full-width letters and invisible characters. */
function normalisePaste(text: string): string {
  return text.normalize("NFKC").replace(/\p{Cf}/gu, "");
}
