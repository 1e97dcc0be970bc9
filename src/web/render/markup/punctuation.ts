import { type Node, plainText } from "../../../engine/node.js";
import { isMove } from "./descendants.js";

/** The most characters that are sure to fit on one line of a phone. */
const ONE_LINE = 24;

const CLOSING = /^[.,;:!?…"'”’)]+/;

/**
 * A button that wraps takes whole lines, and would leave its full stop alone at the start of the
 * next. So a long move takes in the punctuation that follows it.
 */
export function withPunctuationTied(nodes: readonly Node[]): Node[] {
  const tied = [...nodes];
  for (const [index, node] of nodes.entries()) {
    const next = nodes[index + 1];
    if (!isMove(node) || typeof next !== "string") continue;
    const [marks] = CLOSING.exec(next) ?? [];
    if (!marks || plainText(node.children).length <= ONE_LINE) continue;
    tied[index] = { ...node, children: [...node.children, marks] };
    tied[index + 1] = next.slice(marks.length);
  }
  return tied;
}
