import type { Seat } from "../../engine/match.js";
import { element, type Node, paragraph } from "../../engine/node.js";
import type { Figure, Offer, Scene } from "../../engine/state.js";
import { collectMessages, ENGLISH } from "../../text/language.js";
import { type Message, msg } from "../../text/message.js";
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

/** The id of each offer about the wall in hand is also the end of its message's key. */
const handOffer = (id: "take-wall" | "turn-wall" | "put-back"): Offer => ({
  id,
  label: ENGLISH.format(msg(`hand.${id}`)),
});

export const TAKE_WALL = handOffer("take-wall");
export const TURN_WALL = handOffer("turn-wall");
export const PUT_WALL_BACK = handOffer("put-back");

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
  const { messages, say } = collectMessages();
  return {
    title: say(describeLastMove(position)),
    body: describePosition(position, say),
    moves: [],
    figure: boardFigure(position, PAWN_COLOURS[seat ?? 0], NO_OPTIONS),
    messages,
  };
}

/** The scene for the player to move. */
export function movingScene(
  position: QuoridorPosition,
  options: TurnOptions,
  inHand: WallOrientation | null,
): Scene {
  const { messages, say } = collectMessages();
  return {
    title: say(
      inHand ? msg("quoridor.place", { orientation: inHand }) : describeLastMove(position),
    ),
    body: describePosition(position, say),
    moves: turnOffers(options),
    controls: boardFigure(position, position.mover.colour, options),
    question: { prompt: [say(msg("quoridor.typeMove"))], options: [] },
    messages,
  };
}

function plyLabel(ply: Ply): Message {
  return msg(isWall(ply) ? "quoridor.wallAt" : "quoridor.moveTo", { name: plyName(ply) });
}

export function turnOffers({ plies, hand }: TurnOptions): Offer[] {
  const offers = plies.map((ply) => ({ id: plyName(ply), label: ENGLISH.format(plyLabel(ply)) }));
  return [...offers, ...hand];
}

// The position in words.

/** The players are warned this many moves before the move limit. */
const LIMIT_WARNING_MOVES = 40;

function describeLastMove({ history, rival }: QuoridorPosition): Message {
  const last = history.at(-1);
  if (!last) return msg("quoridor.firstMove");
  const key = isWall(last) ? "quoridor.placed" : "quoridor.moved";
  return msg(key, { colour: rival.colour, name: plyName(last) });
}

/** Describes everything that the board shows, and lists the moves so far. */
function describePosition(position: QuoridorPosition, say: (message: Message) => string): Node[] {
  const { pawns, walls, winner, history } = position;
  const isNearLimit = !winner && history.length >= MAX_QUORIDOR_MOVES - LIMIT_WARNING_MOVES;
  const limit = msg("quoridor.limit", { count: history.length, max: MAX_QUORIDOR_MOVES });
  const moves = pairMoves(history.map(plyName)).map((pair) => element("li", pair));
  return [
    ...(isNearLimit ? [paragraph(say(limit))] : []),
    element("h2", say(msg("quoridor.position"))),
    ...[...pawns.map(describePawn), describeWalls(walls)].map((text) => paragraph(say(text))),
    ...(moves.length > 0
      ? [element("h2", say(msg("quoridor.moves"))), element("ol", ...moves)]
      : []),
  ];
}

function describePawn({ colour, square, goal, wallsLeft: walls }: Pawn): Message {
  const pawn = { colour, square: squareName(square), walls };
  return square.row === goal
    ? msg("quoridor.pawnAtGoal", pawn)
    : msg("quoridor.pawn", { ...pawn, goal });
}

function describeWalls(walls: readonly Wall[]): Message {
  const [first] = walls;
  if (!first) return msg("quoridor.noWallsPlaced");
  // One wall spelt out is enough to teach the notation.
  const { row, column, orientation } = first;
  const name = (rows: number, columns: number) =>
    squareName({ row: row + rows, column: column + columns });
  const [b, c] = orientation === "horizontal" ? [name(0, 1), name(1, 0)] : [name(1, 0), name(0, 1)];
  const example = { wall: wallName(first), a: name(0, 0), b, c, d: name(1, 1) };
  return msg("quoridor.walls", { walls: { series: walls.map(wallName) }, ...example });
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
    })),
    walls: position.walls.map(toPoint),
    lastMove: last && toPoint(last),
    targets: options.plies.map((ply) => ({
      id: plyName(ply),
      label: plyLabel(ply),
      ...toPoint(ply),
    })),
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
