import { paragraphs } from "../../engine/node.js";
import { ENGLISH } from "../../text/language.js";
import { firstFew, type Message, msg, sentences, type Wording } from "../../text/message.js";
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

function describe(title: Message, text: Message): PlaceOptions {
  const messages = [title, text];
  return { title: ENGLISH.format(title), text: paragraphs(ENGLISH.format(text)), messages };
}

const START = describe(msg("room.start"), msg("room.startText"));
const GOAL = describe(msg("room.goal"), msg("room.goalText"));
const TRAP = describe(msg("room.trap"), msg("room.trapText"));
const DEAD_END = describe(msg("room.deadEnd"), msg("room.deadEndText"));
const PASSAGE = describe(msg("room.passage"), msg("room.passageText"));
const BEND = describe(msg("room.bend"), msg("room.bendText"));
const FORK = describe(msg("room.fork"), msg("room.forkText"));
const CROSSING = describe(msg("room.crossing"), msg("room.crossingText"));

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
