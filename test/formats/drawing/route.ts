import type { MazeDrawing } from "../../../src/formats/drawing/drawing.js";
import { makeCellId, parseCellId, stepFrom } from "../../../src/games/maze/grid.js";

export function neighboursOf(drawing: MazeDrawing, id: string): string[] {
  const square = parseCellId(id);
  const exits = drawing.cells.get(id)?.exits ?? [];
  return square ? exits.map((way) => makeCellId(stepFrom(square, way))) : [];
}

/** The fewest moves to each cell that can be reached. Traps and goals lead no further. */
export function distances(drawing: MazeDrawing): Map<string, number> {
  const moves = new Map([[drawing.start, 0]]);
  for (const [id, distance] of moves) {
    if (drawing.cells.get(id)?.kind !== "room") continue;
    for (const next of neighboursOf(drawing, id)) {
      if (!moves.has(next)) moves.set(next, distance + 1);
    }
  }
  return moves;
}

export function shortestRoute(drawing: MazeDrawing): number | undefined {
  return [...distances(drawing)].find(([id]) => drawing.cells.get(id)?.kind === "goal")?.[1];
}

/** A drawing in a few words, such as "3x2 A1 to C1 in 4, traps A2". */
export function summarise(drawing: MazeDrawing | undefined): string | undefined {
  if (!drawing) return undefined;
  const { columns, rows, start, cells } = drawing;
  const all = (kind: string) => [...cells.keys()].filter((id) => cells.get(id)?.kind === kind);
  const route = `${start} to ${all("goal").join(" ")} in ${shortestRoute(drawing) ?? "no way"}`;
  const traps = all("trap").length > 0 ? `, traps ${all("trap").join(" ")}` : "";
  return `${columns}x${rows} ${route}${traps}`;
}
