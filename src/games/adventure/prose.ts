import type { ElementNode, Node } from "../../engine/node.js";
import { type Condition, holds } from "./condition.js";
import type { Progress } from "./progress.js";

/** An author's text, parts of which are shown only on a condition. */
export type Prose = Node | Conditional | Container;

export interface Conditional {
  readonly kind: "conditional";
  readonly when: Condition;
  readonly shows: Node;
}

/** A list or a quotation with a conditional inside. It goes when all that it holds has gone. */
export interface Container extends Omit<ElementNode, "kind" | "children"> {
  readonly kind: "container";
  readonly children: readonly Prose[];
}

export function isNode(prose: Prose): prose is Node {
  return typeof prose === "string" || (prose.kind !== "conditional" && prose.kind !== "container");
}

/** The text as this seeker sees it. */
export function resolve(prose: readonly Prose[], progress: Progress): readonly Node[] {
  if (prose.every(isNode)) return prose;
  return prose.flatMap((part): Node[] => {
    if (isNode(part)) return [part];
    if (part.kind === "conditional") return holds(part.when, progress) ? [part.shows] : [];
    const children = resolve(part.children, progress);
    return children.length > 0 ? [{ ...part, kind: "element", children }] : [];
  });
}

export function conditionsIn(prose: readonly Prose[]): Condition[] {
  return prose.flatMap((part) => {
    if (isNode(part)) return [];
    return part.kind === "conditional" ? [part.when] : conditionsIn(part.children);
  });
}
