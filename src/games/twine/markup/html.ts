import type { Element, ElementContent, Root } from "hast";
import { fromParse5 } from "hast-util-from-parse5";
import { sanitize } from "hast-util-sanitize";
import { type DefaultTreeAdapterTypes, parseFragment } from "parse5";
import { ALLOW_LIST, KEPT, whatIsDropped } from "./allow-list.js";
import { readCss } from "./css.js";
import type { Body, Piece, RawHtml, Spot } from "./piece.js";

/** An HTML parser slows down on markup far past these, which no author writes. */
const MOST_TAGS = 5000;
const DEEPEST = 40;

/**
 * Nests pieces inside the raw HTML around them as a browser would, and keeps only what the
 * allow-list names. Each piece crosses the parser as a numbered comment.
 */
export function withHtml(items: readonly (Piece | RawHtml)[]): Body {
  const isPlain = (item: Piece | RawHtml): item is Piece =>
    item.kind !== "html" && !(item.kind === "words" && !item.verbatim && item.text.includes("&"));
  if (items.every(isPlain)) return items;

  const raw = items.filter((item) => item.kind === "html");
  const spot = raw[0]?.spot;
  const tooMany = raw.reduce((sum, { html }) => sum + html.split("<").length - 1, 0) > MOST_TAGS;
  const slots = new Map<string, Piece>();
  const html = items.map((item, index) => {
    if (item.kind === "html") return tooMany ? " " : item.html;
    if (item.kind === "words" && !item.verbatim) return item.text.replaceAll("<", "&lt;");
    slots.set(String(index), item);
    return `<!--${index}-->`;
  });

  const fragment = parseFragment(html.join(""));
  flatten(fragment, 0);
  const tree = fromParse5(fragment) as Root;
  const spotOf = (text: string) =>
    raw.find((item) => item.html.toLowerCase().includes(text.toLowerCase()))?.spot ?? spot;
  const dropped = tooMany
    ? [{ what: `HTML of more than ${MOST_TAGS} tags`, clue: "" }]
    : whatIsDropped(tree);
  const clean = sanitize(tree, ALLOW_LIST) as Element;
  return [
    ...piecesOf(clean.children, { slots, spotOf }),
    ...dropped.map(
      ({ clue, ...drop }): Piece => ({ kind: "dropped", ...drop, spot: spotOf(clue) }),
    ),
  ];
}

type Parent = DefaultTreeAdapterTypes.ParentNode;

/** Below a certain depth, elements give way to what they hold. */
function flatten(parent: Parent, depth: number): void {
  if ("content" in parent) parent.content.childNodes = [];
  if (depth < DEEPEST) {
    for (const child of parent.childNodes) if ("childNodes" in child) flatten(child, depth + 1);
    return;
  }
  const waiting = parent.childNodes.toReversed();
  parent.childNodes = [];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (!("childNodes" in node)) parent.childNodes.push(node);
    else for (const child of node.childNodes.toReversed()) waiting.push(child);
  }
}

interface Fitting {
  readonly slots: Map<string, Piece>;
  spotOf(text: string): Spot | undefined;
}

function piecesOf(nodes: readonly ElementContent[], fitting: Fitting): Piece[] {
  return nodes.flatMap((node): Piece | Piece[] => {
    if (node.type === "text") return { kind: "words", text: node.value };
    if (node.type === "element") return pieceOf(node, fitting);
    const piece = fitting.slots.get(node.value);
    fitting.slots.delete(node.value);
    return piece ?? [];
  });
}

function pieceOf({ tagName, properties, children }: Element, fitting: Fitting): Piece | Piece[] {
  const text = (name: string) => properties[name]?.toString();
  const css = `color:${text("color")};text-align:${text("align")};${text("style") ?? ""}`;
  const { looks, unseen, width } = readCss(css);
  if (tagName === "br") return { kind: "break", hard: true };
  if (tagName === "img") {
    const src = text("src")?.trim();
    if (!src || unseen) return [];
    const pixels = width ?? (Number(text("width")?.replace(/px$/, "")) || undefined);
    return { kind: "picture", src, alt: text("alt"), width: pixels, spot: fitting.spotOf(src) };
  }
  const [tag = "span", ...own] = KEPT.get(tagName) ?? [];
  return {
    kind: "styled",
    tag,
    looks: [...own, ...looks],
    unseen: unseen || properties.hidden === true,
    href: tagName === "a" ? text("href") : undefined,
    children: piecesOf(children, fitting),
  };
}
