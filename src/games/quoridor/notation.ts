import { COLUMN_LETTERS, type Square, squareName } from "./square.js";
import { type Wall, wallName } from "./wall.js";

/** A move is a square for the pawn to go to, or a wall to place. */
export type Ply = Square | Wall;

export function isWall(ply: Ply): ply is Wall {
  return "orientation" in ply;
}

export function plyName(ply: Ply): string {
  return isWall(ply) ? wallName(ply) : squareName(ply);
}

/** Some players write a wall's letter first, as in he3. */
const PLY = /^(?<before>[hv]?)(?<letter>[a-i])(?<digit>[1-9])(?<after>[hv]?)$/;

export function parsePly(text: string): Ply | undefined {
  const parts = PLY.exec(plain(text).trim().toLowerCase())?.groups;
  if (!parts) return undefined;
  const { before = "", letter = "", digit, after = "" } = parts;
  if (before && after) return undefined;
  const square = { row: Number(digit), column: COLUMN_LETTERS.indexOf(letter) + 1 };
  const mark = before || after;
  return mark ? { ...square, orientation: mark === "h" ? "horizontal" : "vertical" } : square;
}

/** Besides spaces, the marks round a move number and those that spreadsheets put between cells. */
const SEPARATORS = /[\s,;.:()|"]+/;

const MOVE_NUMBER = /^\d+$/;

/** The words of a move list that should each be a move. None that could be one is dropped. */
export function splitMoveList(text: string): string[] {
  const words = plain(text).split(SEPARATORS);
  return words.filter((word) => word !== "" && !MOVE_NUMBER.test(word));
}

/** White's move and Black's reply, for each move number. */
export function inPairs(moves: readonly string[]): string[] {
  const count = Math.ceil(moves.length / 2);
  return Array.from({ length: count }, (_, pair) => moves.slice(2 * pair, 2 * pair + 2).join(" "));
}

export function makeMoveList(moves: readonly string[]): string {
  return inPairs(moves)
    .map((pair, index) => `${index + 1}. ${pair}\n`)
    .join("");
}

/** Pasted text brings full-width letters and invisible marks with it. */
function plain(text: string): string {
  return text.normalize("NFKC").replace(/\p{Cf}/gu, "");
}
