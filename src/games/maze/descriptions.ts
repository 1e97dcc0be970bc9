import { paragraphs } from "../../engine/node.js";
import type { Theme } from "../../engine/state.js";
import { ENGLISH } from "../../text/language.js";
import {
  firstFew,
  type Message,
  type MessageKey,
  msg,
  sentences,
  type Wording,
} from "../../text/message.js";
import { comparisonsIn, conditionHolds } from "../adventure/condition.js";
import { describeComparison } from "../adventure/counters/counters.js";
import { namesIn } from "../adventure/counters/expression.js";
import type { PlaceOptions } from "../adventure/place-options.js";
import type { AdventureProgress } from "../adventure/progress.js";
import type { CellState } from "./cell-state.js";
import { DIRECTIONS, type Direction } from "./grid.js";
import type { CellKind } from "./map.js";

/** Says in words what the drawing of a room shows. */
export function describeWays(cell: CellState, progress: AdventureProgress): Message {
  const open: Direction[] = [];
  const locks: Message[] = [];
  for (const direction of DIRECTIONS) {
    const next = cell.neighbour(direction);
    if (next?.admits(progress)) open.push(direction);
    else if (next) locks.push(describeLock(direction, next, progress));
  }
  return sentences(describeOpen(open), ...locks);
}

function describeOpen(open: readonly Direction[]): Message {
  const [way] = open;
  if (!way) return msg("maze.noWay");
  if (open.length === 1) return msg("maze.onlyWay", { way });
  return msg("maze.ways", { ways: open.map(toward) });
}

/** A direction as an item of a list. */
export function toward(way: Direction): Message {
  return msg("maze.toward", { way });
}

const MAX_ITEMS_NAMED = 8;

/** Says what a locked door needs, but names no hidden item or counter. */
export function describeLock(
  way: Direction,
  behind: CellState,
  progress: AdventureProgress,
): Message {
  const { game, rules } = behind;
  const missing = game.shown(rules.requires.filter((item) => !progress.items.includes(item)));
  const unwanted = game.shown(rules.excludedBy.filter((item) => progress.items.includes(item)));
  const unmet = comparisonsIn(
    (rules.when ?? []).filter(
      (clause) => clause.length === 1 && !conditionHolds([clause], progress),
    ),
  )
    .filter(({ left, right }) => !game.counters.hidesAny(namesIn(left, right)))
    .map(describeComparison);
  const tell = (key: "maze.needs" | "maze.shutBy", series: readonly Wording[]) =>
    series.length > 0 ? [msg(key, { items: { series: firstFew(series, MAX_ITEMS_NAMED) } })] : [];
  const locked = msg("maze.locked", { way });
  return sentences(
    locked,
    ...tell("maze.needs", [...missing, ...unmet]),
    ...tell("maze.shutBy", unwanted),
  );
}

type RoomShape = "start" | "goal" | "trap" | "deadEnd" | "passage" | "bend" | "fork" | "crossing";

/** A theme's title and text for each shape of room. `keyOf` finds them among the messages. */
function describeRooms(
  keyOf: (name: RoomShape | `${RoomShape}Text`) => MessageKey,
): Record<RoomShape, PlaceOptions> {
  const describe = (titleName: RoomShape, textName: `${RoomShape}Text`) => {
    const [title, text] = [msg(keyOf(titleName)), msg(keyOf(textName))];
    const messages = [title, text];
    return { title: ENGLISH.format(title), text: paragraphs(ENGLISH.format(text)), messages };
  };
  return {
    start: describe("start", "startText"),
    goal: describe("goal", "goalText"),
    trap: describe("trap", "trapText"),
    deadEnd: describe("deadEnd", "deadEndText"),
    passage: describe("passage", "passageText"),
    bend: describe("bend", "bendText"),
    fork: describe("fork", "forkText"),
    crossing: describe("crossing", "crossingText"),
  };
}

const DESCRIPTIONS: Record<Theme, Record<RoomShape, PlaceOptions>> = {
  cavern: describeRooms((name) => `room.${name}`),
  museum: describeRooms((name) => `museum.${name}`),
  space: describeRooms((name) => `space.${name}`),
  garden: describeRooms((name) => `garden.${name}`),
  castle: describeRooms((name) => `castle.${name}`),
};

/** The title and text of a cell that its author has not described. */
export function defaultDescription(
  kind: CellKind,
  exits: readonly Direction[],
  isStart: boolean,
  theme: Theme = "cavern",
): PlaceOptions {
  return DESCRIPTIONS[theme][shapeOf(kind, exits, isStart)];
}

function shapeOf(kind: CellKind, exits: readonly Direction[], isStart: boolean): RoomShape {
  if (kind !== "room") return kind;
  if (isStart) return "start";
  const [first, second] = exits.map((exit) => DIRECTIONS.indexOf(exit));
  if (first === undefined || second === undefined) return "deadEnd";
  if (exits.length === 2) return Math.abs(first - second) === 2 ? "passage" : "bend";
  return exits.length === 3 ? "fork" : "crossing";
}
