import type { ElementNode, Node } from "../../engine/node.js";
import type { ItemRules } from "./items.js";
import type { AdventureProgress } from "./progress.js";

/**
 * The one kind of condition in mazes and books: on entering a place, on a choice, and on text.
 * It holds when every clause has a test that passes, so one with no clauses always holds.
 */
export type Condition = readonly (readonly ConditionTest[])[];

export type ConditionTest = { readonly negated: boolean } & (
  | { readonly kind: "item"; readonly item: string }
  | { readonly kind: "first visit" | "solved" }
);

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
  return test.kind === "solved" ? progress.solved.includes(progress.at) : progress.first;
}

/** The condition on entering a place that has these rules. */
export function entryCondition({ requires, excludedBy }: ItemRules): Condition {
  const clause = (item: string, negated: boolean) => [{ kind: "item", item, negated } as const];
  return [
    ...requires.map((item) => clause(item, false)),
    ...excludedBy.map((item) => clause(item, true)),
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
