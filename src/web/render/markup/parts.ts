import { type ElementNode, element, type Node, type Tag } from "../../../engine/node.js";
import { isElement } from "./descendants.js";

/** The elements that can hold nothing but certain parts. Anything else is put in the first kind. */
const PARTS: Partial<Record<Tag, readonly [Tag, ...Tag[]]>> = {
  ul: ["li"],
  ol: ["li"],
  table: ["tbody", "thead"],
  thead: ["tr"],
  tbody: ["tr"],
  tr: ["td", "th"],
};

const EVERY_PART = new Set(Object.values(PARTS).flat());

/** Whether the tag belongs in a list or a table that its parent is not. */
export function isStray(tag: Tag, parent: Tag | undefined): boolean {
  return EVERY_PART.has(tag) && !(parent && PARTS[parent]?.includes(tag));
}

/** An element's children, with whatever lies loose in a list or a table gathered into parts. */
export function partsOf({ tag, children }: ElementNode): readonly Node[] {
  const allowed = PARTS[tag];
  if (!allowed) return children;
  const parts: ElementNode[] = [];
  let loose: Node[] = [];
  const gather = () => {
    const [first, last] = [loose.findIndex(isSeen), loose.findLastIndex(isSeen)];
    if (first >= 0) parts.push({ ...element(allowed[0]), children: loose.slice(first, last + 1) });
    loose = [];
  };
  for (const child of children) {
    if (isElement(child) && allowed.includes(child.tag)) {
      gather();
      // Only a table's first part can be its head.
      parts.push(child.tag === "thead" && parts.length > 0 ? { ...child, tag: "tbody" } : child);
    } else {
      loose.push(child);
    }
  }
  gather();
  return parts;
}

function isSeen(node: Node): boolean {
  if (typeof node === "string") return node.trim() !== "";
  return node.kind !== "element" || node.tag !== "br";
}
