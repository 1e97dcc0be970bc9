import {
  type Lock,
  NO_LOCK,
  type Outline,
  type OutlinePlace,
  type Proof,
  type WrittenCondition,
} from "../../../engine/proof.js";
import type { Adventure } from "../adventure.js";
import type { Comparison, Condition } from "../condition.js";
import { comparisonsIn, entryCondition, itemsTestedBy } from "../condition.js";
import { namesIn } from "../counters/expression.js";
import type { CounterChange } from "../counters/rules.js";
import type { PlaceState } from "../place-state.js";
import type { AdventureProgress } from "../progress.js";
import { rightAnswerOf } from "../question/question.js";
import { findCounterUses, findRelevantCounters, withCountersInKey } from "./counter-uses.js";
import { findKeyItems } from "./key-items.js";
import { FactLiveness, findFactUses } from "./liveness.js";
import { makeProgressKey } from "./progress-key.js";

/**
 * The methods that make up a place's rules. The checker takes shortcuts that are sound only for
 * our own versions of them, so a game that overrides one is searched without any.
 */
export const RULE_METHODS = [
  ...["handle", "moves", "scene", "leave", "waysOn", "writtenWays", "leadsTo"],
  ...["admits", "enter", "settle", "openQuestion", "isAsking"],
];

interface Class {
  readonly prototype: object;
}

interface AdventureKind {
  readonly noun: Outline["noun"];
  /** Our class of game, and our classes of place, whose rules the shortcuts understand. */
  readonly game: Class;
  readonly places: readonly Class[];
}

/** What a maze or a book tells the checker. `watched` are items that its quests read. */
export function adventureProof(
  game: Adventure,
  kind: AdventureKind,
  watched: readonly string[],
): Proof<AdventureProgress> {
  const hasQuestions = [...game.places.values()].some(({ question, ask }) => question ?? ask);
  const proof: Proof<AdventureProgress> = {
    outline: outlineAdventure(game, kind.noun),
    items: ({ items }) => items,
    // Rolls are left out: their outcomes are merged, so the values met are only examples.
    ...(game.hasCounters && { counters: ({ counters = {} }) => counters }),
    stepBackMatters: () => stepBackMatters(game),
    // The search asks this after every move, so a game without questions skips the look-up.
    answer: (progress) => {
      const question = hasQuestions && game.stateOf(progress).openQuestion(progress);
      return question ? rightAnswerOf(question) : undefined;
    },
  };
  // A subclass with rules of its own may read anything, so nothing can be left out of its key.
  if (overridesRules(game, kind)) return proof;
  const uses = findFactUses(game.places, watched);
  const liveness = new FactLiveness(game.places);
  const key = makeProgressKey(game.places, uses, liveness);
  const counterUses = game.hasCounters && findCounterUses(game, findRelevantCounters(game));
  return {
    ...proof,
    prepare: () => (uses.items.size > 0 || counterUses ? liveness.prepare() : []),
    key: counterUses ? withCountersInKey(key, game, counterUses, liveness) : key,
    reads: (item) => uses.items.has(item),
    ending: (progress) => game.stateOf(progress).ending,
    isQuiz: isQuiz(game),
    // A start or a reward of the program's own may give keys, or roll dice, unknown to that search.
    keyItems: () =>
      game.hasCounters || overridesAny(game, ["start", "grant"], [kind.game])
        ? undefined
        : findKeyItems(game),
  };
}

/** Whether a seeker can step back from a question with a change that a rule may read. */
function stepBackMatters(game: Adventure): boolean {
  if (game.undo || !game.hasCounters) return false;
  const isRead = ({ name }: CounterChange) => game.followedCounters?.relevant.has(name) ?? true;
  return [...game.places.values()].some(
    ({ question, ask, changes }) => (question ?? ask) && changes.some(isRead),
  );
}

/** A game of format 2 whose only locks take the rewards of questions, as the maze maker writes them. */
function isQuiz({ places, showsValues }: Adventure): boolean {
  if (!showsValues) return false;
  const rewards = new Set([...places.values()].flatMap(({ question }) => question?.reward ?? []));
  const locks = [...places.values()].flatMap(({ rules }) => rules.requires);
  return locks.length > 0 && locks.every((item) => rewards.has(item));
}

function overridesRules(game: Adventure, kind: AdventureKind): boolean {
  // A file's places are as their class made them. One in code may have been given a method of its own.
  const examples = new Map<unknown, PlaceState>();
  for (const place of game.places.values())
    examples.set(place.line === undefined ? place : place.constructor, place);
  return (
    overridesAny(game, ["stateOf"], [kind.game]) ||
    [...examples.values()].some((place) => overridesAny(place, RULE_METHODS, kind.places))
  );
}

/** Whether an object has a version of any of these methods that is in none of our classes. */
export function overridesAny(
  object: object,
  methods: readonly string[],
  ours: readonly Class[],
): boolean {
  return methods.some((method) =>
    ours.every(({ prototype }) => Reflect.get(prototype, method) !== Reflect.get(object, method)),
  );
}

/** A maze or a book as it is written, for the checker's findings and maps. */
function outlineAdventure(game: Adventure, noun: Outline["noun"]): Outline {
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
  const conditions = [
    entry,
    ...textConditions,
    ...[...ways, ...place.changes].map(({ when }) => when),
  ];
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

/** The clauses of a condition that are all about items, or are one comparison. The checker explains faults with it. */
function lockOf(condition: Condition): Lock {
  if (condition.length === 0) return NO_LOCK;
  const comparisons = comparisonsIn(condition.filter((clause) => clause.length === 1));
  const allAre = (negated: boolean) =>
    condition.filter((clause) =>
      clause.every((test) => test.kind === "item" && test.negated === negated),
    );
  return {
    needs: allAre(false).map((clause) => itemsTestedBy([clause])),
    shuns: itemsTestedBy(allAre(true).filter((clause) => clause.length === 1)),
    ...(comparisons.length > 0 && { conditions: comparisons.map(writtenConditionOf) }),
  };
}

function writtenConditionOf(comparison: Comparison): WrittenCondition {
  const { sign, left, right, written } = comparison;
  const text = written.join(` ${sign} `);
  return { text, negated: false, variables: namesIn(left, right), limit: limitOf(comparison) };
}

const MIRRORED_SIGNS = {
  "<": ">",
  "<=": ">=",
  "=": "=",
  "!=": "!=",
  ">=": "<=",
  ">": "<",
} as const;

/** A comparison of a name with a number, in either order: `20 <= gold` is `gold >= 20`. */
function limitOf({ sign, left, right, written }: Comparison): WrittenCondition["limit"] {
  if (left.kind === "name" && right.kind === "number")
    return { name: left.name, label: written[0], sign, value: right.value };
  if (left.kind === "number" && right.kind === "name")
    return { name: right.name, label: written[1], sign: MIRRORED_SIGNS[sign], value: left.value };
  return undefined;
}
