import { countVisits, type PassageEntry, passageHistoryOf, type SaveSlot } from "../progress.js";
import {
  type CallExpression,
  type HarloweExpression,
  isVariableName,
  stringLiteralOf,
} from "../syntax/ast.js";
import type { HarloweValue } from "../values/value.js";

/**
 * A fact is something that a story can read: a variable by its name, or else a part of the
 * seeker's past. `visits > 2` cannot tell a fourth visit from a fifth, so such a fact is named
 * with the count at which it stops changing, and a story that loops stays finite.
 */
export type Fact = string;

export const WHOLE_HISTORY: Fact = "history";
export const SLOTS: Fact = "slots";
const LAST = /^(?:(\d{1,2})\w\w)?last$/;

/** Visits to whichever passage the seeker is in, until `placed` names it. */
const visitsHere = (cap: number): Fact => `here ${cap}`;
export const timesLeft = (cap: number, passage: string): Fact => `left ${cap} ${passage}`;

export function isPlaceless(fact: Fact): boolean {
  return fact.startsWith("here ");
}

export function placed(placeless: Fact, passage: string): Fact {
  return timesLeft(Number(placeless.slice("here ".length)), passage);
}

/**
 * The fact that an expression is, where it reads the past and nothing else. `cap` is past any
 * number that it is being compared with.
 */
export function pastIn(expression: HarloweExpression, cap = Infinity): Fact | undefined {
  switch (expression.kind) {
    case "keyword":
      if (expression.name === "visits") return visitsHere(cap);
      return expression.name === "turns" ? `turns ${cap}` : undefined;
    case "compare": {
      const { operator, left, right } = expression;
      const [list, item] = operator === "is in" ? [right, left] : [left, right];
      const name = ["is in", "contains"].includes(operator) ? stringLiteralOf(item) : undefined;
      return isHistory(list) && name !== undefined ? timesLeft(1, name) : undefined;
    }
    case "property": {
      const last = isHistory(expression.owner)
        ? stringLiteralOf(expression.key)?.match(LAST)
        : undefined;
      return last ? `last ${last[1] ?? 1}` : undefined;
    }
    case "call":
      return pastInCall(expression, cap);
    default:
      return undefined;
  }
}

function pastInCall({ name, args }: CallExpression, cap: number): Fact | undefined {
  const [first, second] = args.map(stringLiteralOf);
  if (name === "visited" && first !== undefined) return timesLeft(1, first);
  if (name === "count" && isHistory(args[0]) && second !== undefined && args.length === 2) {
    return timesLeft(cap, second);
  }
  return name === "savedgames" || name === "loadgame" ? SLOTS : undefined;
}

/** The facts that a string may read, when it is shown and so runs as markup. */
export function factsMentionedIn(text: string, isCode: boolean): Fact[] {
  const variables = text.match(/(?:\$|(?<![\p{L}\p{N}])_)\d*\p{L}[\p{L}\p{N}_]*/gu) ?? [];
  const past = isCode && /\b(history|visited):|\([^()]{0,200}\b(visit|turn)s?\b/i.test(text);
  const slots = isCode && /(saved-?games|load-?game):/i.test(text) ? [SLOTS] : [];
  return [...variables, ...slots, ...(past ? [WHOLE_HISTORY, `turns ${Infinity}`] : [])];
}

function isHistory(expression: HarloweExpression | undefined): boolean {
  return expression?.kind === "call" && expression.name === "history" && !expression.args[0];
}

export interface Knowledge {
  readonly entry: PassageEntry;
  readonly slots: readonly SaveSlot[];
  variable(name: string): HarloweValue | undefined;
}

export function valueOfFact(fact: Fact, { entry, slots, variable }: Knowledge): HarloweValue {
  if (fact.startsWith("$")) return variable(fact) ?? 0;
  const [kind, cap, ...words] = fact.split(" ");
  const name = words.join(" ");
  if (kind === "left")
    return Math.min(countVisits(name, entry) - Number(entry.at === name), Number(cap));
  if (kind === "turns") return Math.min(entry.turns, Number(cap));
  if (kind === "last") return entry.history?.slice(-Number(cap)) ?? [];
  if (kind === SLOTS) return slots.map(({ slot }) => slot).sort();
  return passageHistoryOf(entry);
}

export function isFact(origin: Fact | CallExpression): origin is Fact {
  return typeof origin === "string";
}

/** How the author would know it. */
export function nameOf(fact: Fact): string {
  const [kind = "", , ...words] = fact.split(" ");
  if (kind === "left") return `The count of visits to "${words.join(" ")}"`;
  if (kind === "turns") return "The count of turns";
  if (kind === SLOTS) return "The list of saved games";
  if (kind === "text") return "The text of a page";
  return isVariableName(fact) ? fact : "The history of passages";
}
