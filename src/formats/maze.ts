import { GoalState } from "../games/maze/goal-state.js";
import { Maze } from "../games/maze/maze.js";
import { plainDescription } from "../games/maze/plain-descriptions.js";
import { RoomState } from "../games/maze/room-state.js";
import { TrapState } from "../games/maze/trap-state.js";
import type { Drawing } from "./drawing/drawing.js";
import type { Naming } from "./game-file.js";

const STATES = { room: RoomState, trap: TrapState, goal: GoalState };

/** Makes one State for each cell of a drawing. */
export function makeMaze(drawing: Drawing, { id, title }: Naming): Maze {
  return new Maze({
    id,
    title: drawing.title ?? title,
    blurb: `A maze of ${drawing.columns} by ${drawing.rows} cells.`,
    start: drawing.start,
    cells: Array.from(drawing.cells, ([cell, drawn]) => {
      const plain = plainDescription(drawn.kind, drawn.exits, cell === drawing.start);
      return new STATES[drawn.kind](cell, { ...plain, exits: drawn.exits });
    }),
  });
}
