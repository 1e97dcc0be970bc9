import type { ElementNode, FieldNode, MoveNode, Node } from "../../../engine/node.js";

/** These nodes and all that they hold, in the order of reading. */
export function descendants(nodes: readonly Node[], found: Node[] = []): Node[] {
  for (const node of nodes) {
    found.push(node);
    if (typeof node !== "string" && "children" in node) descendants(node.children, found);
  }
  return found;
}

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
