import type { Dice } from "../../../engine/dice.js";
import { quote } from "../../../text/format.js";
import type { Adventure } from "../adventure.js";
import { comparisonsIn } from "../condition.js";
import type { PlaceState } from "../place-state.js";
import { wordsOfQuestion } from "../question/question.js";
import { CounterError, type NumberExpression } from "./expression.js";
import { CounterScope } from "./rules.js";
import { valuesInNodes } from "./values.js";

/**
 * Checks the counters of a game that was made in code, as the reader of a file does line by line.
 * @throws CounterError, naming the place.
 */
export function checkCounterRules({
  title,
  counters,
  milestones,
  places,
  showsValues,
}: Adventure): void {
  const whole = new CounterScope();
  const asked = new Set([...places.values()].map(({ ask }) => ask?.name));
  let where = title;
  try {
    for (const counter of counters.all.values()) whole.addCounter(counter);
    whole.checkCondition([[...milestones.values()]]);
    for (const place of places.values()) {
      if (place.plain) continue;
      where = place.id;
      const scope = whole.forPlace();
      scope.checkCondition(place.rules.when ?? []);
      for (const roll of place.rolls) scope.addRoll(roll);
      for (const change of place.changes) scope.checkChange(change);
      for (const draw of place.draws) scope.addDraw(draw);
      for (const { when } of place.writtenWays()) scope.checkCondition(when);
      const inText = showsValues ? valuesInNodes(place.unconditionalText) : [];
      for (const value of [...inText, ...valuesOnRoute(place)]) {
        if (value.kind !== "name" || !asked.has(value.name)) scope.checkValue(value);
      }
    }
  } catch (error) {
    throw error instanceof CounterError
      ? new CounterError(`In ${quote(where)}: ${error.message}`)
      : error;
  }
}

/** Whether a game made in code has a lock with a comparison, even if it declares no counter. */
export function comparesInCode({ entrance, places }: Adventure): boolean {
  if (entrance.line !== undefined) return false;
  const locksOf = (place: PlaceState) => [place.rules, ...place.writtenWays()];
  return [...places.values()].some(
    (place) =>
      !place.plain && locksOf(place).some(({ when = [] }) => comparisonsIn(when).length > 0),
  );
}

/** The values in a place's choices, ask and question. A route and its answer key show these. */
export function valuesOnRoute(place: PlaceState): NumberExpression[] {
  const { ask, question, game } = place;
  if (!game.showsValues) return [];
  return valuesInNodes([
    ...place.writtenWays().flatMap(({ offer }) => offer.content ?? offer.label),
    ...(ask?.prompt ?? []),
    ...(question ? wordsOfQuestion(question) : []),
  ]);
}

export function requireDice(dice: Dice | undefined): Dice {
  if (dice) return dice;
  throw new CounterError(
    "This game has counters, so it needs dice. If you override `leave`, `enter` or `settle`, pass its dice on.",
  );
}
