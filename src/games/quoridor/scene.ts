import type { Seat } from "../../engine/match.js";
import { element, type Node, paragraph } from "../../engine/node.js";
import type { Figure, Offer, Scene } from "../../engine/state.js";
import type { Square, Wall, WallOrientation } from "./geometry.js";
import {
  BOARD_SIZE,
  COLUMN_LETTERS,
  isSameSquare,
  RIGHT,
  squareName,
  UP,
  wallName,
  wallsBlock,
} from "./geometry.js";
import { isWall, type Ply, pairMoves, plyName } from "./notation.js";
import { PAWN_COLOURS, type Pawn, type PawnColour } from "./pawn/pawn.js";
import { MAX_QUORIDOR_MOVES, type QuoridorPosition } from "./position.js";

export const TAKE_WALL: Offer = { id: "take-wall", label: "Take a wall" };
export const TURN_WALL: Offer = { id: "turn-wall", label: "Turn the wall" };
export const PUT_BACK: Offer = { id: "put-back", label: "Put it back" };

/** What the player to move can do. */
export interface TurnOptions {
  /** The moves that are buttons on the board. */
  readonly plies: readonly Ply[];
  /** Taking a wall in hand, turning it, or putting it back. */
  readonly hand: readonly Offer[];
}

const NO_OPTIONS: TurnOptions = { plies: [], hand: [] };

/** The scene for a spectator or a waiting player. It is given nothing about a wall in hand. */
export function watchingScene(position: QuoridorPosition, seat: Seat | null): Scene {
  return {
    title: describeLastMove(position),
    body: describePosition(position),
    moves: [],
    figure: boardFigure(position, PAWN_COLOURS[seat ?? 0], NO_OPTIONS),
  };
}

/** The scene for the player to move. */
export function movingScene(
  position: QuoridorPosition,
  options: TurnOptions,
  inHand: WallOrientation | null,
): Scene {
  return {
    title: inHand ? `Place a ${inHand} wall` : describeLastMove(position),
    body: describePosition(position),
    moves: turnOffers(options),
    controls: boardFigure(position, position.mover.colour, options),
    question: { prompt: ["Or type a move"], options: [] },
  };
}

function plyOffer(ply: Ply): Offer {
  const id = plyName(ply);
  return { id, label: isWall(ply) ? `Wall at ${id}` : `Move to ${id}` };
}

export function turnOffers({ plies, hand }: TurnOptions): Offer[] {
  return [...plies.map(plyOffer), ...hand];
}

// The position in words.

/** The players are warned this many moves before the move limit. */
const LIMIT_WARNING_MOVES = 40;

function describeLastMove({ history, rival }: QuoridorPosition): string {
  const last = history.at(-1);
  if (!last) return "White moves first";
  return `${rival.colour} ${isWall(last) ? "placed a wall at" : "moved to"} ${plyName(last)}`;
}

/** Describes everything that the board shows, and lists the moves so far. */
function describePosition(position: QuoridorPosition): Node[] {
  return [
    ...describeLimit(position),
    element("h2", "Position"),
    ...position.pawns.map((pawn) => paragraph(describePawn(pawn))),
    paragraph(describeWalls(position.walls)),
    ...listMoves(position),
  ];
}

function formatWallCount(count: number): string {
  return count === 1 ? "1 wall" : `${count || "no"} walls`;
}

function describePawn({ colour, square, goal, wallsLeft }: Pawn): string {
  const aim = square.row === goal ? "the goal" : `bound for row ${goal}`;
  return `${colour} is on ${squareName(square)}, ${aim}, with ${formatWallCount(wallsLeft)} left.`;
}

function describeWalls(walls: readonly Wall[]): string {
  const [first] = walls;
  if (!first) return "No wall has been placed.";
  // One wall spelt out is enough to teach the notation.
  const example = `The wall ${wallName(first)} ${describeWallPlace(first)}.`;
  return `Walls: ${walls.map(wallName).join(", ")}. ${example}`;
}

function describeWallPlace({ row, column, orientation }: Wall): string {
  const name = (rows: number, columns: number) =>
    squareName({ row: row + rows, column: column + columns });
  return orientation === "horizontal"
    ? `parts ${name(0, 0)} and ${name(0, 1)} from ${name(1, 0)} and ${name(1, 1)}`
    : `parts ${name(0, 0)} and ${name(1, 0)} from ${name(0, 1)} and ${name(1, 1)}`;
}

function describeLimit({ winner, history }: QuoridorPosition): Node[] {
  if (winner || history.length < MAX_QUORIDOR_MOVES - LIMIT_WARNING_MOVES) return [];
  const played = `${history.length} moves have been made, and a game stops at ${MAX_QUORIDOR_MOVES}.`;
  return [paragraph(`${played} The shorter path then wins, and White wins a tie.`)];
}

function listMoves({ history }: QuoridorPosition): Node[] {
  if (history.length === 0) return [];
  const items = pairMoves(history.map(plyName)).map((pair) => element("li", pair));
  return [element("h2", "Moves"), element("ol", ...items)];
}

// The position as a drawing.

/** Counts from 1 at the viewer's near left. A wall is centred on its square's far right corner. */
interface BoardPoint {
  readonly x: number;
  readonly y: number;
  readonly shape: "square" | WallOrientation;
}

const LINES = Array.from({ length: BOARD_SIZE }, (_, index) => index + 1);
const COLUMNS = [...COLUMN_LETTERS];
const ROWS = LINES.map(String);

/** What `views/figures/quoridor.ejs` draws: the board as `viewer` sees it from their own side. */
function boardFigure(position: QuoridorPosition, viewer: PawnColour, options: TurnOptions): Figure {
  const isFlipped = viewer === "Black";
  // Each list starts from the viewer's left, or from their near side.
  const ordered = <T>(items: readonly T[]) => (isFlipped ? items.toReversed() : items);
  const toPoint = (ply: Ply) => pointOf(ply, isFlipped);
  const last = position.history.at(-1);
  const model = {
    columns: ordered(COLUMNS),
    rows: ordered(ROWS),
    sides: ordered(position.getPlayers()).map(({ colour, walls, ...square }) => ({
      colour,
      pawn: toPoint(square),
      walls,
      label: `${colour}, ${formatWallCount(walls)}`,
    })),
    walls: position.walls.map(toPoint),
    lastMove: last && toPoint(last),
    targets: options.plies.map((ply) => ({ ...plyOffer(ply), ...toPoint(ply) })),
    hand: options.hand,
    diagram: drawDiagram(position),
  };
  return { view: "quoridor", model };
}

function pointOf(ply: Ply, isFlipped: boolean): BoardPoint {
  const shape = isWall(ply) ? ply.orientation : "square";
  if (!isFlipped) return { x: ply.column, y: ply.row, shape };
  // There is one groove fewer than there are rows or columns.
  const beyond = isWall(ply) ? BOARD_SIZE : BOARD_SIZE + 1;
  return { x: beyond - ply.column, y: beyond - ply.row, shape };
}

/** The board in plain characters, from White's side, for browsers that have no CSS. */
function drawDiagram({ pawns, walls }: QuoridorPosition): string {
  const piece = (square: Square) =>
    pawns.find((pawn) => isSameSquare(pawn.square, square))?.colour[0] ?? ".";
  const wallAbove = (square: Square) => (wallsBlock(walls, square, UP) ? "=== " : "    ");
  const withWallBeside = (square: Square) =>
    ` ${piece(square)} ${wallsBlock(walls, square, RIGHT) ? "|" : " "}`;

  const lines = LINES.toReversed().flatMap((row) => {
    const squares = LINES.map((column) => ({ row, column }));
    return [
      `  ${squares.map(wallAbove).join("")}`,
      `${row} ${squares.map(withWallBeside).join("")}`,
    ];
  });
  // No wall can lie above the top row, so the letters take that line.
  return lines
    .with(0, `   ${COLUMNS.join("   ")}`)
    .map((line) => line.trimEnd())
    .join("\n");
}
