import type { Element, ElementContent } from "hast";
import { KEPT, WEB_ADDRESS } from "./allow-list.js";
import { readCss } from "./css.js";
import type { Piece, Spot } from "./piece.js";

/** Line breaks directly inside these only lay out the source. */
const FRAMES = ["table", "thead", "tbody", "tfoot", "tr", "ul", "ol"];

interface Fitting {
  /** The pieces that comments stand for, by the words of the comment. */
  readonly slots: Map<string, Piece>;
  /** Where each picture is written, by its `data-start`. */
  readonly spots: ReadonlyMap<number, Spot | undefined>;
}

/** Turns sanitised HTML into pieces. */
export function piecesOf(nodes: readonly ElementContent[], fitting: Fitting): Piece[] {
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
    const pixels = width ?? (Number(text("width")?.match(/^(\d{1,5})(px)?$/)?.[1]) || undefined);
    const spot = fitting.spots.get(Number(properties.dataStart));
    return { kind: "picture", src, alt: text("alt"), width: pixels, spot };
  }
  const [tag = "span", ...own] = KEPT.get(tagName) ?? [];
  const pieces = piecesOf(children, fitting);
  return {
    kind: "styled",
    tag,
    looks: [...own, ...looks],
    unseen: unseen || Boolean(properties.hidden),
    href: WEB_ADDRESS.test(text("href") ?? "") ? text("href") : undefined,
    children: FRAMES.includes(tagName)
      ? pieces.filter((piece) => piece.kind !== "break" || piece.hard)
      : pieces,
  };
}
