import type { Outline, Proof } from "../../../engine/proof.js";
import type { Adventure } from "../adventure.js";
import type { AdventureProgress } from "../progress.js";
import { findFactUses, Liveness } from "./liveness.js";
import { outlineAdventure } from "./outline.js";
import { makeProgressKey } from "./progress-key.js";

/**
 * The methods that make up a place's rules. The checker takes shortcuts that are sound only for
 * our own versions of them, so a game that overrides one is searched without any.
 */
export const RULE_METHODS = [
  ...["handle", "moves", "scene", "leave", "waysOn", "writtenWays", "leadsTo"],
  ...["admits", "enter", "settle", "openQuestion"],
];

interface AdventureKind {
  readonly noun: Outline["noun"];
  /** The classes of place whose rules the shortcuts understand. */
  readonly builtIn: readonly { readonly prototype: object }[];
}

/** What a maze or a book tells the checker. `watched` are items that its quests read. */
export function adventureProof(
  game: Adventure,
  kind: AdventureKind,
  watched: readonly string[],
): Proof<AdventureProgress> {
  const hasQuestions = [...game.places.values()].some(({ question }) => question);
  const proof: Proof<AdventureProgress> = {
    outline: outlineAdventure(game, kind.noun),
    items: ({ items }) => items,
    // The search asks this after every move, so a game without questions skips the look-up.
    answer: (progress) =>
      hasQuestions ? game.stateOf(progress).openQuestion(progress)?.answers[0] : undefined,
  };
  // A subclass with rules of its own may read anything, so nothing can be left out of its key.
  if (overridesRules(game, kind)) return proof;
  const uses = findFactUses(game.places, watched);
  const liveness = new Liveness(game.places);
  return {
    ...proof,
    prepare: () => (uses.items.size > 0 ? liveness.prepare() : []),
    key: makeProgressKey(game.places, uses, liveness),
    reads: (item) => uses.items.has(item),
    ending: (progress) => game.stateOf(progress).ending,
  };
}

function overridesRules(game: Adventure, { builtIn }: AdventureKind): boolean {
  const oneOfEachClass = new Map<unknown, object>();
  for (const place of game.places.values()) oneOfEachClass.set(place.constructor, place);
  const isBuiltIn = (place: object, method: string) =>
    builtIn.some(({ prototype }) => Reflect.get(prototype, method) === Reflect.get(place, method));
  return [...oneOfEachClass.values()].some((place) =>
    RULE_METHODS.some((method) => !isBuiltIn(place, method)),
  );
}
