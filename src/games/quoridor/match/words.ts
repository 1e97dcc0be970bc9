import { element, type Node, paragraph } from "../../../engine/node.js";
import { inPairs, isWall, plyName } from "../notation.js";
import type { Pawn } from "../pawn/pawn.js";
import type { Position } from "../position.js";
import { squareName } from "../square.js";
import { type Wall, wallName } from "../wall.js";
import { LONGEST_GAME } from "./progress.js";

/** How many moves before the limit the players are first told of it. */
const NOTICE = 40;

export function describeLastMove({ history, rival }: Position): string {
  const last = history.at(-1);
  if (!last) return "White moves first";
  return `${rival.colour} ${isWall(last) ? "placed a wall at" : "moved to"} ${plyName(last)}`;
}

/** All that the board shows, and the moves that led to it. */
export function describePosition(position: Position): Node[] {
  return [
    ...describeLimit(position),
    element("h2", "Position"),
    ...position.pawns.map((pawn) => paragraph(describePawn(pawn))),
    paragraph(describeWalls(position.walls)),
    ...listMoves(position),
  ];
}

export function countWalls(count: number): string {
  return count === 1 ? "1 wall" : `${count || "no"} walls`;
}

function describePawn({ colour, square, goal, wallsLeft }: Pawn): string {
  const aim = square.row === goal ? "the goal" : `bound for row ${goal}`;
  return `${colour} is on ${squareName(square)}, ${aim}, with ${countWalls(wallsLeft)} left.`;
}

function describeWalls(walls: readonly Wall[]): string {
  const [first] = walls;
  if (!first) return "No wall has been placed.";
  // One wall spelt out is enough to teach the notation.
  return `Walls: ${walls.map(wallName).join(", ")}. The wall ${wallName(first)} ${locate(first)}.`;
}

function locate({ row, column, orientation }: Wall): string {
  const name = (rows: number, columns: number) =>
    squareName({ row: row + rows, column: column + columns });
  return orientation === "horizontal"
    ? `parts ${name(0, 0)} and ${name(0, 1)} from ${name(1, 0)} and ${name(1, 1)}`
    : `parts ${name(0, 0)} and ${name(1, 0)} from ${name(0, 1)} and ${name(1, 1)}`;
}

function describeLimit(position: Position): Node[] {
  if (position.winner || position.history.length < LONGEST_GAME - NOTICE) return [];
  const played = `${position.history.length} moves have been made, and a game stops at ${LONGEST_GAME}.`;
  return [paragraph(`${played} The shorter path then wins, and White wins a tie.`)];
}

function listMoves({ history }: Position): Node[] {
  if (history.length === 0) return [];
  const items = inPairs(history.map(plyName)).map((pair) => element("li", pair));
  return [element("h2", "Moves"), element("ol", ...items)];
}
