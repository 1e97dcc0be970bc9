import { type Node, paragraph, paragraphs } from "../../engine/node.js";
import { formatList } from "../../text/format.js";
import type { PlaceOptions } from "../adventure/place-state.js";
import type { AdventureProgress } from "../adventure/progress.js";
import type { CellState } from "./cell-state.js";
import { DIRECTIONS, type Direction } from "./grid.js";
import type { CellKind } from "./map.js";

/** Says in words what the drawing of a room shows. */
export function describeWays(cell: CellState, progress: AdventureProgress): Node[] {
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

/** Says what a locked door needs, but names no hidden item. */
export function describeLock(way: Direction, behind: CellState, { items }: AdventureProgress) {
  const { game, rules } = behind;
  const missing = game.shown(rules.requires.filter((item) => !items.includes(item)));
  const unwanted = game.shown(rules.excludedBy.filter((item) => items.includes(item)));
  const sentences = [`The door to the ${way} is locked.`];
  if (missing.length > 0) sentences.push(`It needs: ${missing.join(", ")}.`);
  if (unwanted.length > 0) sentences.push(`It stays shut while you have: ${unwanted.join(", ")}.`);
  return sentences.join(" ");
}

const describe = (title: string, text: string): PlaceOptions => ({ title, text: paragraphs(text) });

const START = describe("The start", "Your search begins here.");
const GOAL = describe("The goal", "You have found your way through the maze.");
const TRAP = describe("A trap", "The floor tips, and you slide a long way in the dark.");
const DEAD_END = describe("A dead end", "Stone closes in on three sides.");
const PASSAGE = describe("A passage", "The way runs straight on.");
const BEND = describe("A bend", "The way turns a corner.");
const FORK = describe("A fork", "The way divides.");
const CROSSING = describe("A crossing", "Draughts meet here from every side.");

/** The title and text of a cell that its author has not described. */
export function defaultDescription(
  kind: CellKind,
  exits: readonly Direction[],
  isStart: boolean,
): PlaceOptions {
  if (kind !== "room") return kind === "goal" ? GOAL : TRAP;
  if (isStart) return START;
  const [first, second] = exits.map((exit) => DIRECTIONS.indexOf(exit));
  if (first === undefined || second === undefined) return DEAD_END;
  if (exits.length === 2) return Math.abs(first - second) === 2 ? PASSAGE : BEND;
  return exits.length === 3 ? FORK : CROSSING;
}
