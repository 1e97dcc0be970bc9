import type { Progress } from "./progress.js";

export type Test = { readonly negated: boolean } & (
  | { readonly kind: "item"; readonly item: string }
  | { readonly kind: "first visit" | "solved" }
);

/** Holds when each of its clauses has a test that passes. One with no clauses always holds. */
export type Condition = readonly (readonly Test[])[];

export function holds(condition: Condition, progress: Progress): boolean {
  for (const clause of condition) {
    if (!clause.some((test) => isSo(test, progress) !== test.negated)) return false;
  }
  return true;
}

function isSo(test: Test, { at, items, solved, first }: Progress): boolean {
  if (test.kind === "item") return items.includes(test.item);
  return test.kind === "solved" ? solved.includes(at) : first;
}

export function itemsIn(condition: Condition): string[] {
  return condition.flat().flatMap((test) => (test.kind === "item" ? [test.item] : []));
}
