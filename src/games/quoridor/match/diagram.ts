import type { Position } from "../position.js";
import { COLUMN_LETTERS, isSameSquare, RIGHT, SIZE, type Square, UP } from "../square.js";
import { isWalled } from "../wall.js";

const LINES = Array.from({ length: SIZE }, (_, index) => index + 1);

/** The board in plain characters, from White's side, for browsers that have no CSS. */
export function drawDiagram({ pawns, walls }: Position): string {
  const piece = (square: Square) =>
    pawns.find((pawn) => isSameSquare(pawn.square, square))?.colour[0] ?? ".";
  const wallAbove = (square: Square) => (isWalled(walls, square, UP) ? "=== " : "    ");
  const withWallBeside = (square: Square) =>
    ` ${piece(square)} ${isWalled(walls, square, RIGHT) ? "|" : " "}`;

  const lines = LINES.toReversed().flatMap((row) => {
    const squares = LINES.map((column) => ({ row, column }));
    return [
      `  ${squares.map(wallAbove).join("")}`,
      `${row} ${squares.map(withWallBeside).join("")}`,
    ];
  });
  // No wall can lie above the top row, so the letters take that line.
  return lines
    .with(0, `   ${[...COLUMN_LETTERS].join("   ")}`)
    .map((line) => line.trimEnd())
    .join("\n");
}
