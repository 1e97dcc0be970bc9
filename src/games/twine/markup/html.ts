import type { Element, ElementContent } from "hast";
import {
  ALLOWED_TAGS,
  findDroppedFeatures,
  STRIPPED_TAGS,
  sanitiseTree,
  WEB_ADDRESS,
} from "./allow-list.js";
import { parseCss } from "./css.js";
import type { MarkupBody, MarkupPiece, PassageLocation, RawPiece } from "./piece.js";
import { type HtmlTag, splitAtTags } from "./tags.js";

/** An HTML parser slows down on markup far past these, which no author writes. */
const MAX_TAGS = 5000;

const MAX_DROPS = 20;

/** A parser ignores the text that follows these. */
const TEXT_HIDING_TAGS = ["plaintext", "col", "colgroup"];

/**
 * Nests pieces inside the raw HTML around them as a browser would, and keeps only what the
 * allow-list names. Each piece crosses the parser as its number in `<?1>`, which is a comment.
 */
export function sanitiseHtml(items: readonly RawPiece[]): MarkupBody {
  if (items.every(needsNoParsing)) return items;

  const slots = new Map<string, MarkupPiece>();
  const texts = items.map((item, index) => {
    if (item.kind === "html") return item.html;
    if (item.kind === "words" && !item.verbatim) return item.text.replaceAll("<", "&lt;");
    slots.set(`?${index}`, item);
    return `<?${index}>`;
  });
  const parts = splitAtTags(texts.join(""), STRIPPED_TAGS);
  const tags = parts.filter((part) => typeof part !== "string");
  const spots = spotsOf(tags, items, texts);
  const read = (writeTag: (tag: HtmlTag) => string) => {
    const html = parts.map((part) => (typeof part === "string" ? asText(part) : writeTag(part)));
    return sanitiseTree(html.join(""), tags.length);
  };

  const tree = tags.length > MAX_TAGS ? undefined : read(asTag);
  const losses = tags.flatMap((tag) =>
    findDroppedFeatures(tag).map((loss) => ({ ...loss, spot: spots.get(tag.start) })),
  );
  if (!tree) {
    const what =
      tags.length > MAX_TAGS ? `of more than ${MAX_TAGS} tags` : "with so many tags left open";
    losses.unshift({ what: `HTML ${what}`, spot: [...spots.values()].find(Boolean) });
  }
  return [
    ...piecesOf(tree ?? read(() => " ") ?? [], { slots, spots }),
    // The checker must hear of every script, however many other losses there are.
    ...losses
      .filter(({ script }, index) => index < MAX_DROPS || script)
      .map((loss): MarkupPiece => ({ kind: "dropped", ...loss })),
  ];
}

function needsNoParsing(item: RawPiece): item is MarkupPiece {
  return item.kind === "words" ? item.verbatim || !item.text.includes("&") : item.kind !== "html";
}

/** Where each tag is written, by its place in the joined texts. */
function spotsOf(tags: readonly HtmlTag[], items: readonly RawPiece[], texts: readonly string[]) {
  const spots = new Map<number, PassageLocation | undefined>();
  let [index, end] = [-1, 0];
  for (const { start } of tags) {
    while (end <= start) end += texts[++index]?.length ?? Infinity;
    const item = items[index];
    spots.set(start, item?.kind === "html" ? item.spot : undefined);
  }
  return spots;
}

function asText(text: string): string {
  return text.replace(/<(?!\?\d+>)/g, "&lt;");
}

/** Tags are written afresh, so that no slip in one can make the parser swallow what follows it. */
function asTag({ name, closes, attributes, inside, start }: HtmlTag): string {
  if (inside !== undefined || TEXT_HIDING_TAGS.includes(name)) return "";
  if (closes) return `</${name}>`;
  const written = [...attributes].map(
    ([key, value]) => ` ${key}="${value.replaceAll('"', "&quot;")}"`,
  );
  return `<${name}${name === "img" ? ` data-start="${start}"` : ""}${written.join("")}>`;
}

/** Line breaks directly inside these only lay out the source. */
const LAYOUT_TAGS = ["table", "thead", "tbody", "tfoot", "tr", "ul", "ol"];

/** What was taken out of the HTML before it was parsed, to be put back. */
interface Placeholders {
  /** The pieces that comments stand for, by the words of the comment. */
  readonly slots: Map<string, MarkupPiece>;
  /** Where each picture is written, by its `data-start`. */
  readonly spots: ReadonlyMap<number, PassageLocation | undefined>;
}

/** Turns sanitised HTML into pieces. */
function piecesOf(nodes: readonly ElementContent[], placeholders: Placeholders): MarkupPiece[] {
  return nodes.flatMap((node): MarkupPiece | MarkupPiece[] => {
    if (node.type === "text") return { kind: "words", text: node.value };
    if (node.type === "element") return pieceOf(node, placeholders);
    const piece = placeholders.slots.get(node.value);
    placeholders.slots.delete(node.value);
    return piece ?? [];
  });
}

function pieceOf(
  { tagName, properties, children }: Element,
  placeholders: Placeholders,
): MarkupPiece | MarkupPiece[] {
  const text = (name: string) => properties[name]?.toString();
  const css = `color:${text("color")};text-align:${text("align")};${text("style") ?? ""}`;
  const { looks, unseen, width } = parseCss(css);
  if (tagName === "br") return { kind: "break", hard: true };
  if (tagName === "img") {
    const src = text("src")?.trim();
    if (!src || unseen) return [];
    const pixels = width ?? (Number(text("width")?.match(/^(\d{1,5})(px)?$/)?.[1]) || undefined);
    const spot = placeholders.spots.get(Number(properties.dataStart));
    return { kind: "picture", src, alt: text("alt"), width: pixels, spot };
  }
  const [tag = "span", ...own] = ALLOWED_TAGS.get(tagName) ?? [];
  const pieces = piecesOf(children, placeholders);
  return {
    kind: "styled",
    tag,
    looks: [...own, ...looks],
    unseen: unseen || Boolean(properties.hidden),
    href: WEB_ADDRESS.test(text("href") ?? "") ? text("href") : undefined,
    children: LAYOUT_TAGS.includes(tagName)
      ? pieces.filter((piece) => piece.kind !== "break" || piece.hard)
      : pieces,
  };
}
