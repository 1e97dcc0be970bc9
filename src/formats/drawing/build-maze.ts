import type { AdventureOptions } from "../../games/adventure/adventure.js";
import type { PlaceOptions } from "../../games/adventure/place-state.js";
import { GoalState, RoomState, TrapState } from "../../games/maze/cell-state.js";
import { defaultDescription } from "../../games/maze/descriptions.js";
import { Maze } from "../../games/maze/maze.js";
import type { MazeDrawing } from "./drawing.js";

const STATE_CLASSES = { room: RoomState, trap: TrapState, goal: GoalState };

/** What a section of a Markdown file says of its cell. */
export interface CellDescription extends PlaceOptions {
  readonly trap: boolean;
}

/** Makes one State for each cell of a drawing. */
export function buildMaze(
  drawing: MazeDrawing,
  options: AdventureOptions,
  descriptions: ReadonlyMap<string, CellDescription> = new Map(),
): Maze {
  const cells = Array.from(drawing.cells, ([id, { kind: drawn, exits, line }]) => {
    const own = descriptions.get(id);
    const kind = own?.trap ? "trap" : drawn;
    const { title, text } = defaultDescription(kind, exits, id === drawing.start);
    if (!own) return new STATE_CLASSES[kind](id, { title, text, exits, line, plain: true });
    const words = { title: own.title || title, text: own.text?.length ? own.text : text };
    return new STATE_CLASSES[kind](id, { ...own, ...words, exits });
  });
  const blurb = options.blurb ?? `A maze of ${drawing.columns} by ${drawing.rows} cells.`;
  return new Maze({ ...options, blurb, start: drawing.start, cells });
}
