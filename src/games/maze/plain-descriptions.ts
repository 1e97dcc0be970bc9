import { paragraphs } from "../../engine/node.js";
import type { PlaceOptions } from "../adventure/place-state.js";
import type { CellKind } from "./figures.js";
import { DIRECTIONS, type Direction } from "./grid.js";

const describe = (title: string, text: string): PlaceOptions => ({ title, text: paragraphs(text) });

const START = describe("The start", "Your search begins here.");
const GOAL = describe("The goal", "You have found your way through the maze.");
const TRAP = describe("A trap", "The floor tips, and you slide a long way in the dark.");
const DEAD_END = describe("A dead end", "Stone closes in on three sides.");
const PASSAGE = describe("A passage", "The way runs straight on.");
const BEND = describe("A bend", "The way turns a corner.");
const FORK = describe("A fork", "The way divides.");
const CROSSING = describe("A crossing", "Draughts meet here from every side.");

/** Words for a cell that its author has not described. */
export function plainDescription(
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
