import type { ElementNode, FieldNode, MoveNode, Node } from "../../engine/node.js";
import { plainText } from "../../engine/node.js";

export function isElement(node: Node): node is ElementNode {
  return typeof node !== "string" && node.kind === "element";
}

export function isMove(node: Node): node is MoveNode {
  return typeof node !== "string" && node.kind === "move";
}

export function isField(node: Node): node is FieldNode {
  return typeof node !== "string" && node.kind === "field";
}

export function isFresh(node: Node): boolean {
  return isElement(node) && node.fresh === true;
}

/** The most characters that are sure to fit on one line of a phone. */
const ONE_LINE = 24;

const CLOSING = /^[.,;:!?…"'”’)]+/;

/**
 * A button that wraps takes whole lines, and would leave its full stop alone at the start of the
 * next. So a long move takes in the punctuation that follows it.
 */
export function attachPunctuation(nodes: readonly Node[]): Node[] {
  const joined = [...nodes];
  for (const [index, node] of nodes.entries()) {
    const next = nodes[index + 1];
    if (!isMove(node) || typeof next !== "string") continue;
    const [marks] = CLOSING.exec(next) ?? [];
    if (!marks || plainText(node.children).length <= ONE_LINE) continue;
    joined[index] = { ...node, children: [...node.children, marks] };
    joined[index + 1] = next.slice(marks.length);
  }
  return joined;
}
