import { countVisits, type PassageEntry, passageHistoryOf, type StorySlot } from "../progress.js";
import type { CallExpression, Expression } from "../syntax/ast.js";
import { isVariableName, stringLiteralOf } from "../syntax/ast.js";
import type { Value } from "../values/value.js";

/**
 * A fact is something that a story can read: a variable by its name, or else a part of the
 * seeker's past. `visits > 2` cannot tell a fourth visit from a fifth, so such a fact is named
 * with the count at which it stops changing, and a story that loops stays finite.
 */
export type StoryFact = string;

export const HISTORY_FACT: StoryFact = "history";
export const SAVE_SLOTS_FACT: StoryFact = "slots";
const LAST = /^(?:(\d{1,2})\w\w)?last$/;

/** Visits to whichever passage the seeker is in, until `resolveRelativeFact` names it. */
const visitsHere = (cap: number): StoryFact => `here ${cap}`;
export const visitCountFact = (cap: number, passage: string): StoryFact => `left ${cap} ${passage}`;

export function isRelativeFact(fact: StoryFact): boolean {
  return fact.startsWith("here ");
}

export function resolveRelativeFact(placeless: StoryFact, passage: string): StoryFact {
  return visitCountFact(Number(placeless.slice("here ".length)), passage);
}

/**
 * The fact that an expression is, where it reads the past and nothing else. `cap` is past any
 * number that it is being compared with.
 */
export function historyFactOf(expression: Expression, cap = Infinity): StoryFact | undefined {
  switch (expression.kind) {
    case "keyword":
      if (expression.name === "visits") return visitsHere(cap);
      return expression.name === "turns" ? `turns ${cap}` : undefined;
    case "compare": {
      const { operator, left, right } = expression;
      const [list, item] = operator === "is in" ? [right, left] : [left, right];
      const name = ["is in", "contains"].includes(operator) ? stringLiteralOf(item) : undefined;
      return isHistory(list) && name !== undefined ? visitCountFact(1, name) : undefined;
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

function pastInCall({ name, args }: CallExpression, cap: number): StoryFact | undefined {
  const [first, second] = args.map(stringLiteralOf);
  if (name === "visited" && first !== undefined) return visitCountFact(1, first);
  if (name === "count" && isHistory(args[0]) && second !== undefined && args.length === 2) {
    return visitCountFact(cap, second);
  }
  return name === "savedgames" || name === "loadgame" ? SAVE_SLOTS_FACT : undefined;
}

/** The facts that a string may read, when it is shown and so runs as markup. */
export function factsMentionedIn(text: string, isCode: boolean): StoryFact[] {
  const variables = text.match(/(?:\$|(?<![\p{L}\p{N}])_)\d*\p{L}[\p{L}\p{N}_]*/gu) ?? [];
  const past = isCode && /\b(history|visited):|\([^()]{0,200}\b(visit|turn)s?\b/i.test(text);
  const slots = isCode && /(saved-?games|load-?game):/i.test(text) ? [SAVE_SLOTS_FACT] : [];
  return [...variables, ...slots, ...(past ? [HISTORY_FACT, `turns ${Infinity}`] : [])];
}

function isHistory(expression: Expression | undefined): boolean {
  return expression?.kind === "call" && expression.name === "history" && !expression.args[0];
}

export interface FactSource {
  readonly entry: PassageEntry;
  readonly slots: readonly StorySlot[];
  variable(name: string): Value | undefined;
}

export function valueOfFact(fact: StoryFact, { entry, slots, variable }: FactSource): Value {
  if (fact.startsWith("$")) return variable(fact) ?? 0;
  const [kind, cap, ...words] = fact.split(" ");
  const name = words.join(" ");
  if (kind === "left")
    return Math.min(countVisits(name, entry) - Number(entry.at === name), Number(cap));
  if (kind === "turns") return Math.min(entry.turns, Number(cap));
  if (kind === "last") return entry.history?.slice(-Number(cap)) ?? [];
  if (kind === SAVE_SLOTS_FACT) return slots.map(({ slot }) => slot).sort();
  return passageHistoryOf(entry);
}

export function isFact(origin: StoryFact | CallExpression): origin is StoryFact {
  return typeof origin === "string";
}

/** How the author would know it. */
export function describeFact(fact: StoryFact): string {
  const [kind = "", , ...words] = fact.split(" ");
  if (kind === "left") return `The count of visits to "${words.join(" ")}"`;
  if (kind === "turns") return "The count of turns";
  if (kind === SAVE_SLOTS_FACT) return "The list of saved games";
  if (kind === "text") return "The text of a page";
  return isVariableName(fact) ? fact : "The history of passages";
}
