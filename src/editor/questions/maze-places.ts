import type { MazeData } from "../../formats/game-data.js";
import { type Door, drawMaze } from "../../formats/starters/random-maze.js";
import {
  type Direction,
  type GridPosition,
  makeCellId,
  parseCellId,
  stepFrom,
} from "../../games/maze/grid.js";
import type { QuestionFile } from "./question-file.js";

/* Where a maze has room for another question, and how it grows when it has none. */

function squareOf(id: string): GridPosition {
  return parseCellId(id) ?? { column: 0, row: 0 };
}

/** The cells that every way from the start to a goal passes through, in the order that it does. */
export function findUnavoidableCells({ parts, start }: MazeData): string[] {
  const cells = new Map(Array.from(parts, (cell) => [cell.id, cell]));
  const isGoal = (id: string) => cells.get(id)?.kind === "goal";
  const waysFrom = (id: string) => {
    const { kind, exits = [] } = cells.get(id) ?? {};
    return kind === "room" ? exits.map((way) => makeCellId(stepFrom(squareOf(id), way))) : [];
  };

  const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
  for (const id of cameFrom.keys())
    for (const next of waysFrom(id)) if (!cameFrom.has(next)) cameFrom.set(next, id);
  const route: string[] = [];
  for (let id = [...cameFrom.keys()].find(isGoal); id !== undefined; id = cameFrom.get(id))
    route.push(id);
  const steps = new Map(route.reverse().map((id, step) => [id, step]));

  // A cell of one route is unavoidable unless a detour from an earlier cell rejoins it further on.
  const explored = new Set<string>();
  let furthest = 0;
  return route.slice(0, -1).filter((id, step) => {
    const isUnavoidable = furthest <= step;
    const detour = [id];
    for (const here of detour) {
      for (const next of waysFrom(here).filter((one) => !explored.has(one))) {
        furthest = Math.max(furthest, isGoal(next) ? route.length : (steps.get(next) ?? 0));
        if (steps.has(next)) continue;
        explored.add(next);
        detour.push(next);
      }
    }
    return isUnavoidable;
  });
}

/** One more cell for a maze. Every cell that was there keeps its name, and so its seekers and marks. */
export interface Growth {
  readonly from: string;
  readonly to: string;
  /** Whether the goal moves on into the new cell, which frees a cell that no win avoids. */
  readonly movesGoal: boolean;
}

/** Grows from the goal if that can move, and otherwise adds a side room. */
export function planGrowth(maze: MazeData, { front }: QuestionFile): Growth | undefined {
  const used = [...maze.parts].filter(({ exits, description }) => exits.length > 0 || description);
  const taken = new Set(used.map(({ id }) => id));
  const lowestIn = new Map(used.map(({ id }) => [squareOf(id).column, squareOf(id).row]));
  // With nothing below the new cell, the maze can always grow again. Sideways first keeps it compact.
  const spaceBeside = (id: string) =>
    (["west", "east", "south"] satisfies Direction[])
      .map((way) => stepFrom(squareOf(id), way))
      .filter(({ column, row }) => column >= 0 && row > (lowestIn.get(column) ?? -1))
      .sort((a, b) => Number(a.column >= maze.columns) - Number(b.column >= maze.columns))
      .map(makeCellId)
      .find((next) => !taken.has(next));

  const [goal, otherGoal] = used.filter(({ kind }) => kind === "goal");
  const isPinned =
    otherGoal || goal?.description?.question || front.settings.some(({ key }) => key === "goal");
  const beyondGoal = goal && !isPinned ? spaceBeside(goal.id) : undefined;
  if (goal && beyondGoal) return { from: goal.id, to: beyondGoal, movesGoal: true };
  const room = used.findLast(({ id, kind }) => kind === "room" && spaceBeside(id));
  const beside = room && spaceBeside(room.id);
  return room && beside ? { from: room.id, to: beside, movesGoal: false } : undefined;
}

/** The grown maze as a wall drawing, whichever form it was drawn in. */
export function drawGrownMaze(
  { parts, start, columns, rows }: MazeData,
  { from, to, movesGoal }: Growth,
): string {
  const doors = [...parts].flatMap(({ id, exits }) =>
    exits.map((way): Door => [squareOf(id), stepFrom(squareOf(id), way)]),
  );
  const marks = [...parts].flatMap(({ id, kind }) => {
    const letter = { room: id === start ? "S" : "", trap: "T", goal: "G" }[kind];
    return letter ? [[letter, squareOf(movesGoal && id === from ? to : id)] as const] : [];
  });
  const corner = [" ", { column: columns - 1, row: rows - 1 }] as const;
  return drawMaze([...doors, [squareOf(from), squareOf(to)]], [corner, ...marks]);
}
