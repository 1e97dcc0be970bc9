import { type Lock, NO_LOCK, type Outline, type OutlinePlace } from "../../engine/proof.js";
import type { Adventure } from "./adventure.js";
import { type Condition, itemsIn } from "./condition.js";
import type { PlaceState } from "./place-state.js";

export function outlineOf(game: Adventure, noun: Outline["noun"]): Outline {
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

/** `conditions` are those of the place's text. */
export function outlinePlace(place: PlaceState, conditions: readonly Condition[]): OutlinePlace {
  const { id, title, line, plain, ending, question, rules } = place;
  const ways = ending ? [] : place.writtenWays();
  const tested = [...conditions, ...ways.map(({ when }) => when)].flatMap(itemsIn);
  return {
    id,
    title,
    line,
    plain,
    ending,
    asks: question !== undefined,
    gives: [...rules.adds, ...rules.addsOnce, ...(question?.reward ?? [])],
    takes: rules.removes,
    tests: [...rules.requires, ...rules.excludedBy, ...tested],
    lock: { needs: rules.requires.map((item) => [item]), shuns: rules.excludedBy },
    links: ways.map(({ offer, to, when, line }) => {
      return { move: offer.id, label: offer.label, to, line, lock: lockOf(when) };
    }),
  };
}

function lockOf(condition: Condition): Lock {
  if (condition.length === 0) return NO_LOCK;
  const allAre = (negated: boolean) =>
    condition.filter((clause) =>
      clause.every((test) => test.kind === "item" && test.negated === negated),
    );
  return {
    needs: allAre(false).map((clause) => itemsIn([clause])),
    shuns: itemsIn(allAre(true).filter((clause) => clause.length === 1)),
  };
}
