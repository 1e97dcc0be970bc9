import { type ElementNode, isInline, type Tag, type TextStyle } from "../../../engine/node.js";
import { isStray } from "./parts.js";

/** What the elements around a node allow it to be. */
export interface Place {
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
export function tagAt(place: Place, tag: Tag): Tag {
  if (place.inPhrase) return isBlock(tag) ? "span" : tag;
  const isBarred = isStray(tag, place.parent) || (place.inHeaderCell && HEADINGS.has(tag));
  return isBarred ? "div" : tag;
}

/** The nearest tag that can hold a block. */
export function tagAroundBlock(tag: Tag): Tag {
  return tag === "p" || isInline(tag) ? "div" : tag;
}

export function placeInside(place: Place, tag: Tag): Place {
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
