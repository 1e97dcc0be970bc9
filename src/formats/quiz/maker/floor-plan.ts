import type { Dice } from "../../../engine/dice.js";
import { DIRECTIONS, type GridPosition, stepFrom } from "../../../games/maze/grid.js";
import { type Door, findRouteTo, generateMaze } from "../../starters/random-maze.js";

/* Lays out a maze for a number of questions. A cell with no door is solid rock. */

export const QUESTION_ORDERS = ["fixed", "any"] as const;

export type QuestionOrder = (typeof QUESTION_ORDERS)[number];

export interface QuizLayout {
  readonly start: GridPosition;
  /** It is in the bottom row, so that the maze can grow from it and rename no cell. */
  readonly goal: GridPosition;
  /** In the order in which a seeker comes to them. */
  readonly questions: readonly GridPosition[];
  readonly sideRooms: readonly GridPosition[];
  readonly doors: readonly Door[];
}

type MainRooms = Omit<QuizLayout, "sideRooms">;

export function planMaze(
  order: QuestionOrder,
  questions: number,
  sideRooms: number,
  dice: Dice,
): QuizLayout {
  const plan = order === "fixed" ? planOneWay(questions, dice) : planHall(questions, dice);
  return moveToCorner(addSideRooms(plan, sideRooms, dice));
}

/** After this many questions comes a cell with none, where the way can be seen to wind. */
const QUESTIONS_IN_A_ROW = 3;

/** One winding way, which every question bars. */
function planOneWay(count: number, dice: Dice): MainRooms {
  const stepOf = (question: number) => 1 + question + Math.floor(question / QUESTIONS_IN_A_ROW);
  const route = makeWindingRoute(stepOf(count - 1) + 2, dice);
  const questions = Array.from({ length: count }, (_, index) => route[stepOf(index)] ?? ORIGIN);
  return { start: route[0] ?? ORIGIN, goal: ORIGIN, questions, doors: doorsAlong(route) };
}

/** Stretches of the hall lie this far apart, which leaves space for a room on each side of each. */
const HALL_SPACING = 3;

/** A stretch has two rooms to a cell, less one at a corner. */
const ROOMS_PER_STRETCH = 2 * HALL_SPACING - 1;

/**
 * A winding hall with no question in it, and a room for each on either side. Rooms that adjoin
 * are joined too, so that the next question is seldom more than a step away.
 */
function planHall(count: number, dice: Dice): MainRooms {
  const corners = makeWindingRoute(Math.ceil(count / ROOMS_PER_STRETCH) + 2, dice).reverse();
  const hall = doorsAlong(corners).flatMap(([from, to]) =>
    Array.from({ length: HALL_SPACING }, (_, step) => ({
      column: from.column * HALL_SPACING + (to.column - from.column) * step,
      row: from.row * HALL_SPACING + (to.row - from.row) * step,
    })),
  );
  const goal = stepFrom(ORIGIN, "south");
  const taken = new Set([...hall, goal].map(keyOf));
  const rooms = new Map<string, GridPosition>();
  const doors: Door[] = [];
  let length = 0;
  for (const cell of hall) {
    if (rooms.size === count) break;
    for (const room of freeNeighbours(cell, taken).slice(0, count - rooms.size)) {
      const adjoining = neighboursOf(room).filter((next) => rooms.has(keyOf(next)));
      doors.push(...[cell, ...adjoining].map((next): Door => [next, room]));
      rooms.set(keyOf(room), room);
      taken.add(keyOf(room));
    }
    length++;
  }
  const way = [goal, ...hall.slice(0, length + 1)];
  const questions = [...rooms.values()].reverse();
  return { start: way.at(-1) ?? ORIGIN, goal, questions, doors: [...doors, ...doorsAlong(way)] };
}

/** Each is one step from a question's room, and they are spread evenly among those. */
function addSideRooms(plan: MainRooms, count: number, dice: Dice): QuizLayout {
  const taken = new Set(plan.doors.flat().map(keyOf));
  const { questions, goal } = plan;
  const spaceBeside = (cell: GridPosition) =>
    freeNeighbours(cell, taken).filter(({ row }) => row <= goal.row);
  const doors: Door[] = [];
  for (let index = 0; index < count; index++) {
    const first = Math.floor((questions.length * (index + 0.5)) / count);
    const host = [...questions.slice(first), ...questions, plan.start].find(
      (cell) => spaceBeside(cell).length > 0,
    );
    const space = host ? spaceBeside(host) : [];
    const room = host && space[dice.pick(space.length)];
    if (!host || !room) break;
    taken.add(keyOf(room));
    doors.push([host, room]);
  }
  return { ...plan, sideRooms: doors.map(([, room]) => room), doors: [...plan.doors, ...doors] };
}

const ORIGIN: GridPosition = { column: 0, row: 0 };

/** A route of this many cells that ends at the origin, and lies in a small square to its north-west. */
function makeWindingRoute(length: number, dice: Dice): GridPosition[] {
  for (let side = Math.ceil(Math.sqrt(length * 1.3)); ; side = Math.ceil(side * 1.1)) {
    const end = generateMaze({ columns: side, rows: side }, dice).find(
      ({ depth }) => depth === length - 1,
    );
    if (end)
      return findRouteTo(end)
        .map(({ column, row }) => ({ column: -column, row: -row }))
        .reverse();
  }
}

/** Moves a plan so that it touches the first column and the first row. */
function moveToCorner(plan: QuizLayout): QuizLayout {
  const cells = plan.doors.flat();
  const left = cells.reduce((least, { column }) => Math.min(least, column), 0);
  const top = cells.reduce((least, { row }) => Math.min(least, row), 0);
  const move = ({ column, row }: GridPosition) => ({ column: column - left, row: row - top });
  return {
    start: move(plan.start),
    goal: move(plan.goal),
    questions: plan.questions.map(move),
    sideRooms: plan.sideRooms.map(move),
    doors: plan.doors.map(([one, other]) => [move(one), move(other)]),
  };
}

function doorsAlong(route: readonly GridPosition[]): Door[] {
  return route.slice(1).map((cell, index) => [route[index] ?? cell, cell]);
}

function neighboursOf(cell: GridPosition): GridPosition[] {
  return DIRECTIONS.map((way) => stepFrom(cell, way));
}

function freeNeighbours(cell: GridPosition, taken: ReadonlySet<string>): GridPosition[] {
  return neighboursOf(cell).filter((next) => !taken.has(keyOf(next)));
}

function keyOf({ column, row }: GridPosition): string {
  return `${column} ${row}`;
}
