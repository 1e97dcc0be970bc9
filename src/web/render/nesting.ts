import type { ElementNode, Node, Tag, TextStyle } from "../../engine/node.js";
import { element, isInline } from "../../engine/node.js";
import { isElement } from "./nodes.js";

/** What the elements around a node allow it to be. */
export interface Ancestors {
  readonly parent?: Tag | undefined;
  /** HTML allows no block here. */
  readonly inPhrase?: boolean | undefined;
  readonly inHeaderCell?: boolean | undefined;
  readonly inLink?: boolean | undefined;
  readonly inMove?: boolean | undefined;
}

const HEADINGS = new Set<Tag>(["h2", "h3", "h4", "h5", "h6"]);

/** What keeps the appearance of a tag that has to be written as another. */
const LOOKS_OF: Partial<Record<Tag, readonly TextStyle[]>> = {
  ...Object.fromEntries([...HEADINGS].map((tag) => [tag, ["bold"]])),
  em: ["italic"],
  strong: ["bold"],
  s: ["strike"],
  code: ["mono"],
  pre: ["mono"],
  sup: ["raised"],
  sub: ["lowered"],
};

export function isBlock(tag: Tag): boolean {
  return tag !== "br" && !isInline(tag);
}

/** The nearest tag that can stand in this place. */
export function allowedTag(place: Ancestors, tag: Tag): Tag {
  if (place.inPhrase) return isBlock(tag) ? "span" : tag;
  const isBarred = isMisplaced(tag, place.parent) || (place.inHeaderCell && HEADINGS.has(tag));
  return isBarred ? "div" : tag;
}

/** The nearest tag that can hold a block. */
export function tagAroundBlock(tag: Tag): Tag {
  return tag === "p" || isInline(tag) ? "div" : tag;
}

export function ancestorsInside(place: Ancestors, tag: Tag): Ancestors {
  return {
    ...place,
    parent: tag,
    inPhrase: place.inPhrase || tag === "pre" || HEADINGS.has(tag),
    inHeaderCell: place.inHeaderCell || tag === "th",
  };
}

/** The classes of an element that is written with this tag, which may not be its own. */
export function classesOf({ tag, looks = [] }: ElementNode, written: Tag): string | undefined {
  const stoodIn = written !== tag;
  const all = new Set([...((stoodIn && LOOKS_OF[tag]) || []), ...looks]);
  const classes = [...all].map((look) => `look-${look}`);
  if (stoodIn) classes.unshift(`as-${isInline(tag) ? "span" : tag}`);
  return classes.join(" ") || undefined;
}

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
function isMisplaced(tag: Tag, parent: Tag | undefined): boolean {
  return EVERY_PART.has(tag) && !(parent && PARTS[parent]?.includes(tag));
}

/** An element's children, with whatever lies loose in a list or a table gathered into parts. */
export function validChildren({ tag, children }: ElementNode): readonly Node[] {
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
