import type { Figure, Offer } from "../../../engine/state.js";
import { isWall, type Ply } from "../notation.js";
import type { Colour } from "../pawn/pawn.js";
import type { Position } from "../position.js";
import { COLUMN_LETTERS, SIZE } from "../square.js";
import type { Orientation } from "../wall.js";
import { drawDiagram } from "./diagram.js";
import { type Options, offerOf } from "./offers.js";
import { countWalls } from "./words.js";

/** Where to draw, from 1 at the viewer's near left. A wall is at the far right corner of x, y. */
interface Spot {
  readonly x: number;
  readonly y: number;
  readonly shape: "square" | Orientation;
}

interface Side {
  readonly colour: Colour;
  readonly pawn: Spot;
  readonly walls: number;
  readonly label: string;
}

export interface BoardModel {
  /** From the viewer's left, and from their near side. */
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  /** The viewer's own is the first. */
  readonly sides: readonly Side[];
  readonly walls: readonly Spot[];
  readonly lastMove: Spot | undefined;
  readonly targets: readonly (Offer & Spot)[];
  readonly hand: readonly Offer[];
  readonly diagram: string;
}

const COLUMNS = [...COLUMN_LETTERS];
const ROWS = COLUMNS.map((_, index) => String(index + 1));

/** The board as one player sees it from their own side. */
export function boardFigure(
  position: Position,
  viewer: Colour,
  { plies, hand }: Options,
): Figure<BoardModel> {
  const turned = viewer === "Black";
  const ordered = <T>(items: readonly T[]) => (turned ? items.toReversed() : items);
  const spot = (ply: Ply) => spotOf(ply, turned);
  const last = position.history.at(-1);
  const model = {
    columns: ordered(COLUMNS),
    rows: ordered(ROWS),
    sides: ordered(position.getPlayers()).map(({ colour, walls, ...square }) => ({
      colour,
      pawn: spot(square),
      walls,
      label: `${colour}, ${countWalls(walls)}`,
    })),
    walls: position.walls.map(spot),
    lastMove: last && spot(last),
    targets: plies.map((ply) => ({ ...offerOf(ply), ...spot(ply) })),
    hand,
    diagram: drawDiagram(position),
  };
  return { view: "quoridor", model };
}

function spotOf(ply: Ply, turned: boolean): Spot {
  const shape = isWall(ply) ? ply.orientation : "square";
  if (!turned) return { x: ply.column, y: ply.row, shape };
  // There is one groove fewer than there are rows or columns.
  const beyond = isWall(ply) ? SIZE : SIZE + 1;
  return { x: beyond - ply.column, y: beyond - ply.row, shape };
}
