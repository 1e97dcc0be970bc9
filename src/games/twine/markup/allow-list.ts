import type { Element, ElementContent } from "hast";
import { fromParse5 } from "hast-util-from-parse5";
import { type Schema, sanitize } from "hast-util-sanitize";
import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parseFragment } from "parse5";
import type { Tag, TextStyle } from "../../../engine/node.js";
import type { DroppedPiece } from "./piece.js";
import type { HtmlTag } from "./tags.js";

type Rendering = readonly [Tag, ...TextStyle[]];

const as = (rendering: Rendering, names: string) =>
  names.split(" ").map((name) => [name, rendering] as const);

const UNCHANGED_TAGS: readonly Tag[] = [
  ...(["p", "div", "blockquote", "pre", "hr", "ul", "ol", "li", "span"] as const),
  ...(["table", "thead", "tbody", "tr", "th", "td", "sup", "sub"] as const),
];

/** The tags that a story may use, and what each becomes. The page has its own `h1`. */
export const ALLOWED_TAGS: ReadonlyMap<string, Rendering> = new Map([
  ...UNCHANGED_TAGS.flatMap((tag) => as([tag], tag)),
  ...as(["h2"], "h1"),
  ...as(["h3"], "h2"),
  ...as(["h4"], "h3"),
  ...as(["h5"], "h4"),
  ...as(["h6"], "h5 h6"),
  ...as(["strong"], "b strong"),
  ...as(["em"], "i em cite dfn var q"),
  ...as(["s"], "s strike del"),
  ...as(["code"], "code kbd samp tt"),
  ...as(["span"], "a font"),
  ...as(["span", "underline"], "u ins"),
  ...as(["span", "marked"], "mark"),
  ...as(["span", "smaller"], "small"),
  ...as(["span", "larger"], "big"),
  ...as(["div", "centre"], "center caption figcaption"),
  ...as(["div", "bold"], "dt summary legend"),
  ...as(
    ["div"],
    "tw-align dl dd details figure fieldset section article aside header footer main nav",
  ),
  ...as(["tbody"], "tfoot"),
]);

/** Their insides are no part of the story's text. */
export const STRIPPED_TAGS = [
  ..."script style textarea select title template".split(" "),
  ..."iframe noscript noembed noframes xmp".split(" "),
];

/** The tags whose loss the author is told of. Any other unknown tag only wraps its text. */
const REPORTED_TAGS = new Set([
  ...STRIPPED_TAGS,
  ..."audio video canvas svg object embed input button form link meter progress map".split(" "),
]);

/** `file:` and drive letters. Such a picture is never shown, but is kept for its words and a warning. */
const OWN_DISK = ["file", ..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];

const ALLOW_LIST: Schema = {
  tagNames: [...ALLOWED_TAGS.keys(), "img", "br"],
  // A style is only read, for the few looks that it names. It never reaches a page.
  attributes: {
    "*": ["style", "align", "hidden"],
    a: ["href"],
    img: ["src", "alt", "width", "dataStart"],
    font: ["color"],
  },
  protocols: { href: ["http", "https", "mailto"], src: ["http", "https", "data", ...OWN_DISK] },
  strip: STRIPPED_TAGS,
  allowComments: true,
  ancestors: {},
  clobber: [],
  required: {},
};

/** Any other link would lead into this server, or nowhere. */
export const WEB_ADDRESS = /^(https?:\/\/|mailto:)/i;

type Loss = Pick<DroppedPiece, "what" | "script">;

/** What the allow-list will take out of a tag that an author would miss. */
export function findDroppedFeatures({ name, closes, attributes, inside }: HtmlTag): Loss[] {
  if (closes) return [];
  if (name === "script") return [{ what: "The tag <script>", script: inside }];
  const own = REPORTED_TAGS.has(name) ? [{ what: `The tag <${name}>` }] : [];
  return [...own, ...[...attributes].flatMap(([key, value]) => lossOf(name, key, value) ?? [])];
}

function lossOf(tag: string, attribute: string, value: string): Loss | undefined {
  const runs = attribute.startsWith("on") || (attribute === "href" && /^javascript:/i.test(value));
  if (runs) return { what: `The script in ${attribute}`, script: value };
  if (attribute === "data-passage") return { what: "The link in data-passage" };
  const isFileOrPlace = tag === "a" && attribute === "href" && !WEB_ADDRESS.test(value);
  return isFileOrPlace ? { what: "A link that is not to a web address" } : undefined;
}

type Parent = DefaultTreeAdapterTypes.ParentNode;

const MAX_TREE_DEPTH = 24;

/** An element weighs this much, and one more for each character of its attributes. */
const ELEMENT_WEIGHT = 100;
const ELEMENTS_PER_TAG = 20;

class TooManyElements extends Error {}

/**
 * Nests HTML as a browser would, and keeps what the allow-list names. A browser reopens unclosed
 * styles in each new paragraph, so a few tags can make many elements. Then this gives up.
 */
export function sanitiseTree(html: string, tags: number): ElementContent[] | undefined {
  const most = (tags + 1) * ELEMENTS_PER_TAG * ELEMENT_WEIGHT + 2 * html.length;
  try {
    const fragment = parseFragment(html, { treeAdapter: limitedTreeAdapter(most) });
    flatten(fragment, 0);
    return (sanitize(fromParse5(fragment), ALLOW_LIST) as Element).children;
  } catch (error) {
    if (error instanceof TooManyElements) return undefined;
    throw error;
  }
}

/** A tree adapter that throws once the elements that it has made weigh more than `most`. */
function limitedTreeAdapter(most: number): typeof defaultTreeAdapter {
  let weight = 0;
  return {
    ...defaultTreeAdapter,
    createElement(name, namespace, attributes) {
      weight += attributes.reduce((sum, { value }) => sum + value.length, ELEMENT_WEIGHT);
      if (weight > most) throw new TooManyElements();
      return defaultTreeAdapter.createElement(name, namespace, attributes);
    },
    // Stray words are moved before their table one by one, and the table is at the far end.
    insertTextBefore(parent, text, table) {
      const before = parent.childNodes[parent.childNodes.lastIndexOf(table) - 1];
      if (before && defaultTreeAdapter.isTextNode(before)) before.value += text;
      else defaultTreeAdapter.insertTextBefore(parent, text, table);
    },
  };
}

/** Below a certain depth, each element is followed by what it held. */
function flatten(parent: Parent, depth: number): void {
  if (depth < MAX_TREE_DEPTH) {
    for (const child of parent.childNodes) if ("childNodes" in child) flatten(child, depth + 1);
    return;
  }
  const waiting = parent.childNodes.toReversed();
  parent.childNodes = [];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    parent.childNodes.push(node);
    if (!("childNodes" in node)) continue;
    for (const child of node.childNodes.splice(0).reverse()) waiting.push(child);
  }
}
