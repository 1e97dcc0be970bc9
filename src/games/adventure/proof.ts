import type { Outline, Proof } from "../../engine/proof.js";
import type { Adventure } from "./adventure.js";
import { Liveness } from "./liveness.js";
import { outlineOf } from "./outline.js";
import type { Progress } from "./progress.js";
import { progressKey } from "./progress-key.js";
import { usesOf } from "./uses.js";

/** The methods through which a place's rules act. */
const RULES = [
  "moves",
  "handle",
  "scene",
  "admits",
  "enter",
  "settle",
  "waysOn",
  "leave",
  "openQuestion",
];

export interface Kind {
  readonly noun: Outline["noun"];
  /** The classes of place whose rules the shortcuts below understand. */
  readonly stock: readonly { readonly prototype: object }[];
}

export function proofOf(game: Adventure, kind: Kind, watched: readonly string[]): Proof<Progress> {
  const asks = [...game.places.values()].some(({ question }) => question);
  const proof: Proof<Progress> = {
    outline: outlineOf(game, kind.noun),
    items: ({ items }) => items,
    // Asked after every move of a search, so a game without questions need not look.
    answer: (progress) =>
      asks ? game.stateOf(progress).openQuestion(progress)?.answers[0] : undefined,
  };
  // A subclass with rules of its own may read anything, so nothing can be left out of its key.
  if (hasOwnRules(game, kind)) return proof;
  const uses = usesOf(game.places, watched);
  const liveness = new Liveness(game.places);
  return {
    ...proof,
    prepare: () => (uses.items.size > 0 ? liveness.prepare() : []),
    key: progressKey(game.places, uses, liveness),
    reads: (item) => uses.items.has(item),
    ending: (progress) => game.stateOf(progress).ending,
  };
}

function hasOwnRules(game: Adventure, { stock }: Kind): boolean {
  const specimens = new Map<unknown, object>();
  for (const place of game.places.values()) specimens.set(place.constructor, place);
  const isStock = (place: object, rule: string) =>
    stock.some(({ prototype }) => Reflect.get(prototype, rule) === Reflect.get(place, rule));
  return [...specimens.values()].some((place) => !RULES.every((rule) => isStock(place, rule)));
}
