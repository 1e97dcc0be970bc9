import type { KeyItems } from "../../../engine/proof.js";
import type { Adventure } from "../adventure.js";
import { type Condition, conditionHolds, entryCondition, itemsTestedBy } from "../condition.js";
import { changeOnArrival } from "../items.js";
import type { AdventureProgress } from "../progress.js";
import { placesWithRules } from "./liveness.js";

/** Describes the keys of a maze or a book whose places all follow our own rules. */
export function findKeyItems(game: Adventure): KeyItems<AdventureProgress> {
  return {
    names: findKeyNames(game),
    withItems: (progress, items) => ({ ...progress, items }),
    missingFor(progress, move) {
      const ways = game.stateOf(progress).writtenWays();
      const way = ways.find(({ offer }) => offer.id === move);
      const target = way && game.places.get(way.to);
      if (!target) return [];
      return [...entryCondition(target.rules), ...way.when]
        .filter((clause) => !conditionHolds([clause], progress))
        .map((clause) => itemsTestedBy([clause]));
    },
    firstVisitEvents(id) {
      const place = game.places.get(id);
      if (!place) return [];
      const { rules, question } = place;
      const gained = [...changeOnArrival(rules, [], true).gained, ...(question?.reward ?? [])];
      const events = gained.map((target) => ({ type: "gained", target }));
      return question ? [{ type: "solved", target: id }, ...events] : events;
    },
  };
}

/** The items that some rule asks for, that no rule forbids, and that no place removes. */
function findKeyNames(game: Adventure): ReadonlySet<string> {
  const described = placesWithRules(game.places);
  const conditions = described.flatMap((place): Condition[] => [
    entryCondition(place.rules),
    ...place.writtenWays().map(({ when }) => when),
  ]);
  const names = new Set(conditions.flatMap(itemsTestedBy));
  for (const test of conditions.flat(2)) {
    if (test.kind === "item" && test.negated) names.delete(test.item);
  }
  for (const item of described.flatMap(({ rules }) => rules.removes)) names.delete(item);
  return names;
}
