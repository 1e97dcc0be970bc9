import { type Node, paragraph } from "../../engine/node.js";
import { formatList } from "../../text/format.js";
import type { Progress } from "../adventure/progress.js";
import type { CellState } from "./cell-state.js";
import { DIRECTIONS, type Direction } from "./grid.js";

/** Says in words what the drawing of a room shows. */
export function describeWays(cell: CellState, progress: Progress): Node[] {
  const open: Direction[] = [];
  const locks: string[] = [];
  for (const direction of DIRECTIONS) {
    const next = cell.neighbour(direction);
    if (next?.admits(progress)) open.push(direction);
    else if (next) locks.push(describeLock(direction, next, progress));
  }
  return [paragraph([describeOpen(open), ...locks].join(" "))];
}

function describeOpen(open: readonly Direction[]): string {
  if (open.length === 0) return "No way is open.";
  return open.length === 1
    ? `The only way on is ${open[0]}.`
    : `Passages lead ${formatList(open)}.`;
}

/** A locked door says what it needs, short of naming a hidden item. */
export function describeLock(way: Direction, behind: CellState, { items }: Progress): string {
  const { game, rules } = behind;
  const missing = game.shown(rules.requires.filter((item) => !items.includes(item)));
  const unwanted = game.shown(rules.excludedBy.filter((item) => items.includes(item)));
  const sentences = [`The door to the ${way} is locked.`];
  if (missing.length > 0) sentences.push(`It needs: ${missing.join(", ")}.`);
  if (unwanted.length > 0) sentences.push(`It stays shut while you have: ${unwanted.join(", ")}.`);
  return sentences.join(" ");
}
