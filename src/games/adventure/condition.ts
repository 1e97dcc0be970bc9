import type { ElementNode, Node } from "../../engine/node.js";
import { quote } from "../../text/format.js";
import { nameKey } from "../../text/names.js";
import type { NamedValues, NumberExpression } from "./counters/expression.js";
import {
  CounterError,
  compareNumbers,
  evaluate,
  namesIn,
  parseExpression,
} from "./counters/expression.js";
import { type ItemRules, LIST_COMMA } from "./items.js";
import type { AdventureProgress } from "./progress.js";

/**
 * The one kind of condition in mazes and books: on entering a place, on a choice, and on text.
 * It holds when every clause has a test that passes, so one with no clauses always holds.
 */
export type Condition = readonly (readonly ConditionTest[])[];

export type ConditionTest = { readonly negated: boolean } & (
  | { readonly kind: "item"; readonly item: string }
  | { readonly kind: "first visit" | "solved" }
  | Comparison
);

export interface Comparison {
  readonly kind: "comparison";
  readonly sign: ComparisonSign;
  readonly left: NumberExpression;
  readonly right: NumberExpression;
  /** The two sides as their author wrote them. */
  readonly written: readonly [string, string];
}

/** Each sign, and the one that says the opposite. */
const OPPOSITES = { "<": ">=", "<=": ">", "=": "!=", "!=": "=", ">=": "<", ">": "<=" } as const;

type ComparisonSign = keyof typeof OPPOSITES;

const SIGN = /<=|>=|!=|[<>=≤≥≠]/;
const TYPESET_SIGNS: Readonly<Record<string, string>> = { "≤": "<=", "≥": ">=", "≠": "!=" };

export function isComparisonText(text: string): boolean {
  return SIGN.test(text);
}

/** Reads `gold >= 6`. A negated one gets the opposite sign. @throws CounterError */
export function parseComparison(text: string, negated = false): Comparison & ConditionTest {
  const [left = "", right = "", extra] = text.split(SIGN).map((side) => side.trim());
  if (!left || !right || extra !== undefined) {
    throw new CounterError(
      `${quote(text)} is no comparison. Put one of < <= = != >= > between two sides, and a comma between comparisons.`,
    );
  }
  const typed = SIGN.exec(text)?.[0] ?? "";
  const sign = (TYPESET_SIGNS[typed] ?? typed) as ComparisonSign;
  const sides = {
    left: parseExpression(left),
    right: parseExpression(right),
    written: [left, right] as const,
  };
  return { kind: "comparison", negated: false, sign: negated ? OPPOSITES[sign] : sign, ...sides };
}

interface ConditionSyntax {
  /** Whether a test may be a comparison. */
  readonly compares?: boolean;
  /** Gives an item's proper name. */
  readonly itemOf?: (written: string) => string;
}

/** Reads what follows `if`, such as `gold >= 6, not sword or axe`. @throws CounterError */
export function parseCondition(
  text: string,
  { compares = true, itemOf = String }: ConditionSyntax = {},
): Condition {
  const clauses = text
    .replace(/\s+/g, " ")
    .split(LIST_COMMA)
    .map((clause) => ` ${clause} `.split(/ or(?= )/i).map((test) => test.trim()));
  const isComparison = (test: string) => compares && isComparisonText(test);
  if (clauses.flat().some((test) => /^(not)?$/i.test(test))) {
    throw new CounterError(
      "This condition, or a part of it, is empty. Name an item, as in {if lantern}.",
    );
  }
  if (clauses.flat().some((test) => /^(not ?)?[(!]/i.test(test) && !isComparison(test))) {
    throw new CounterError(
      "A condition has no brackets or signs. Write it as {if boots, not cold or coat}.",
    );
  }

  const parseTest = (written: string): ConditionTest => {
    const name = written.replace(/^not /i, "");
    const [negated, kind] = [name !== written, nameKey(name)];
    if (isComparison(name)) return parseComparison(name, negated);
    if (kind === "first visit" || kind === "solved") return { negated, kind };
    return { negated, kind: "item", item: itemOf(name) };
  };
  return clauses.map((clause) => clause.map(parseTest));
}

export function comparisonHolds({ sign, left, right }: Comparison, values: NamedValues): boolean {
  const order = compareNumbers(evaluate(left, values), evaluate(right, values));
  if (order === 0) return sign === "=" || sign === "<=" || sign === ">=";
  return sign === "!=" || sign.startsWith(order < 0 ? "<" : ">");
}

export function comparisonsIn(condition: Condition): Comparison[] {
  return condition.flat().filter((test) => test.kind === "comparison");
}

/** The counters and rolls that a condition reads. */
export function namesComparedBy(condition: Condition): string[] {
  return comparisonsIn(condition).flatMap(({ left, right }) => namesIn(left, right));
}

export function conditionHolds(condition: Condition, progress: AdventureProgress): boolean {
  for (const clause of condition) if (!anyPasses(clause, progress)) return false;
  return true;
}

function anyPasses(tests: readonly ConditionTest[], progress: AdventureProgress): boolean {
  for (const test of tests) if (isTrue(test, progress) !== test.negated) return true;
  return false;
}

function isTrue(test: ConditionTest, progress: AdventureProgress): boolean {
  if (test.kind === "item") return progress.items.includes(test.item);
  if (test.kind === "comparison") return comparisonHolds(test, progress);
  return test.kind === "solved" ? progress.solved.includes(progress.at) : progress.first;
}

/** The condition on entering a place that has these rules. */
export function entryCondition({ requires, excludedBy, when = [] }: ItemRules): Condition {
  const clause = (item: string, negated: boolean) => [{ kind: "item", item, negated } as const];
  return [
    ...requires.map((item) => clause(item, false)),
    ...excludedBy.map((item) => clause(item, true)),
    ...when,
  ];
}

export function itemsTestedBy(condition: Condition): string[] {
  return condition.flat().flatMap((test) => (test.kind === "item" ? [test.item] : []));
}

/** A part of an author's text, which may be shown only on a condition. */
export type ConditionalText = Node | ConditionalNode | ConditionalContainer;

interface ConditionalNode {
  readonly kind: "conditional";
  readonly when: Condition;
  readonly shows: Node;
}

/** A list or a quotation with conditional parts. It is left out when all its parts are. */
interface ConditionalContainer extends Omit<ElementNode, "kind" | "children"> {
  readonly kind: "container";
  readonly children: readonly ConditionalText[];
}

/** Whether a part of the text is always shown whole. */
export function isPlainNode(part: ConditionalText): part is Node {
  return typeof part === "string" || (part.kind !== "conditional" && part.kind !== "container");
}

/** The text as this seeker sees it. */
export function resolveText(
  text: readonly ConditionalText[],
  progress: AdventureProgress,
): readonly Node[] {
  if (text.every(isPlainNode)) return text;
  return text.flatMap((part): Node[] => {
    if (isPlainNode(part)) return [part];
    if (part.kind === "conditional") return conditionHolds(part.when, progress) ? [part.shows] : [];
    const children = resolveText(part.children, progress);
    return children.length > 0 ? [{ ...part, kind: "element", children }] : [];
  });
}

export function conditionsInText(text: readonly ConditionalText[]): Condition[] {
  return text.flatMap((part) => {
    if (isPlainNode(part)) return [];
    return part.kind === "conditional" ? [part.when] : conditionsInText(part.children);
  });
}

export function testsFirstVisit(condition: Condition): boolean {
  return condition.some((clause) => clause.some(({ kind }) => kind === "first visit"));
}

/** Adds to what a place asks of those who enter. Each clause is one item, or only comparisons. */
export function withEntryCondition(rules: ItemRules, condition: Condition): ItemRules {
  const lone = condition.flatMap(([test, other]) =>
    test?.kind === "item" && !other ? [test] : [],
  );
  const when = condition.filter((clause) => clause.every(({ kind }) => kind === "comparison"));
  if (lone.length + when.length < condition.length) {
    throw new CounterError(
      'A condition on entering cannot have "or" with an item, "first visit" or "solved". Put it on the choice.',
    );
  }
  const items = (negated: boolean) =>
    lone.filter((test) => test.negated === negated).map(({ item }) => item);
  return {
    ...rules,
    requires: [...rules.requires, ...items(false)],
    excludedBy: [...rules.excludedBy, ...items(true)],
    when: [...(rules.when ?? []), ...when],
  };
}
