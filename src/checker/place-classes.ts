// Finds the slips in a program's own class of cell or page that no constructor can see, because a
// subclass sets its fields after ours has run.

import {
  checkValue,
  describeGivenValue,
  isObject,
  isString,
  optionType,
} from "../engine/option-types.js";
import type { IGame } from "../engine/state.js";
import { Adventure } from "../games/adventure/adventure.js";
import { overridesAny, RULE_METHODS } from "../games/adventure/proof/proof.js";
import { Page } from "../games/book/page.js";
import { CellState, GoalState, RoomState, TrapState } from "../games/maze/cell-state.js";
import { DIRECTIONS } from "../games/maze/grid.js";

const OUR_CLASSES = [RoomState, TrapState, GoalState, Page];

const ITEM_OPTIONS = ["requires", "excludedBy", "adds", "addsOnce", "removes"];

const MOVE_METHOD = optionType("a method", (move) => typeof move === "function");

/** Whether a place is of a class that a program wrote. */
export function hasOwnClass(place: object): boolean {
  return !OUR_CLASSES.some((ours) => ours === place.constructor);
}

/** Throws a TypeError that says how to mend the first slip. */
export function checkPlaceClasses(game: IGame): void {
  if (!(game instanceof Adventure)) return;
  for (const place of game.places.values()) {
    if (!hasOwnClass(place)) continue;
    const subject = place instanceof CellState ? `Cell ${place.id}` : `Page "${place.id}"`;
    const field = findOptionSetAsField(place);
    if (field) {
      const fix = `Give it among the options of super(), as in { ${field}: … }.`;
      throw new TypeError(`${subject}: "${field}" is set as a field of the class. ${fix}`);
    }
    if (place instanceof CellState) checkMoves(subject, place);
  }
}

function findOptionSetAsField(place: object): string | undefined {
  const { text, question } = place as Record<string, unknown>;
  if (!Array.isArray(text)) return "text";
  if (question && !isObject(question)) return "question";
  // A class with rules of its own may read such a field. In any other it would do nothing.
  const field = ITEM_OPTIONS.find((option) => Object.hasOwn(place, option));
  return field && !overridesAny(place, RULE_METHODS, OUR_CLASSES) ? field : undefined;
}

function checkMoves(subject: string, cell: CellState): void {
  for (const way of DIRECTIONS) {
    const method = `${way}Move` as const;
    checkValue(subject, method, cell[method], MOVE_METHOD);
    const next: unknown = cell[method]();
    if (!next || isString(next)) continue;
    const fix = `Return the id of a cell, such as "B1"${next instanceof Promise ? ", without async" : ""}.`;
    throw new TypeError(`${subject}: ${method}() gave ${describeGivenValue(next)}. ${fix}`);
  }
}
