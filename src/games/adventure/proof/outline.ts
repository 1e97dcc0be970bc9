import { type Lock, NO_LOCK, type Outline, type OutlinePlace } from "../../../engine/proof.js";
import type { Adventure } from "../adventure.js";
import { type Condition, entryCondition, itemsTestedBy } from "../condition.js";
import type { PlaceState } from "../place-state.js";

/** A maze or a book as it is written, for the checker's findings and maps. */
export function outlineAdventure(game: Adventure, noun: Outline["noun"]): Outline {
  return {
    noun,
    start: game.entrance.id,
    *places() {
      for (const place of game.places.values()) yield place.outline();
    },
    place: (id) => game.places.get(id)?.outline(),
    lineTesting: (item) => game.tested?.get(item),
  };
}

/** `textConditions` are the conditions inside the place's text, which it does not expose. */
export function outlinePlace(
  place: PlaceState,
  textConditions: readonly Condition[],
): OutlinePlace {
  const { id, title, line, plain, ending, question, rules } = place;
  const ways = ending ? [] : place.writtenWays();
  const entry = entryCondition(rules);
  const conditions = [entry, ...textConditions, ...ways.map(({ when }) => when)];
  return {
    id,
    title,
    line,
    plain,
    ending,
    asks: question !== undefined,
    gives: [...rules.adds, ...rules.addsOnce, ...(question?.reward ?? [])],
    takes: rules.removes,
    tests: conditions.flatMap(itemsTestedBy),
    lock: lockOf(entry),
    links: ways.map(({ offer, to, when, line }) => {
      return { move: offer.id, label: offer.label, to, line, lock: lockOf(when) };
    }),
  };
}

/** The part of a condition that is only about items. The checker explains faults with it. */
function lockOf(condition: Condition): Lock {
  if (condition.length === 0) return NO_LOCK;
  const allAre = (negated: boolean) =>
    condition.filter((clause) =>
      clause.every((test) => test.kind === "item" && test.negated === negated),
    );
  return {
    needs: allAre(false).map((clause) => itemsTestedBy([clause])),
    shuns: itemsTestedBy(allAre(true).filter((clause) => clause.length === 1)),
  };
}
