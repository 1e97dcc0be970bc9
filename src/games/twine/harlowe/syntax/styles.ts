import type { Tag, TextStyle } from "../../../../engine/node.js";
import { withHtml } from "../../markup/html.js";
import type { Item } from "../../markup/piece.js";
import type { TokenKind } from "./token.js";

export interface Style {
  readonly tag: Tag;
  readonly looks?: readonly TextStyle[];
  /** The HTML that says the same, without its angle brackets, where that is not the tag. */
  readonly html?: string;
}

export const INLINE_STYLES: Partial<Record<TokenKind, Style>> = {
  bold: { tag: "strong", html: "b" },
  italic: { tag: "em", html: "i" },
  strong: { tag: "strong" },
  emphasis: { tag: "em" },
  strike: { tag: "s" },
  superscript: { tag: "sup" },
};

/** A heading goes one level down, since the page has its own `h1`. */
export function headingStyle(mark: string): Style {
  const level = mark.trim().length;
  return { tag: (["h2", "h3", "h4", "h5"] as const)[level - 1] ?? "h6", html: `h${level}` };
}

/** The style of what follows an aligner or a column mark, unless the mark only ends the last. */
export function sectionStyle(mark: string): Style | undefined {
  const shape = mark.trim().replace(/=+/g, "=");
  if (shape === "<=" || shape === "|=|") return undefined;
  if (shape === "=>") return { tag: "div", looks: ["right"], html: "tw-align align=right" };
  if (shape === "=><=") return { tag: "div", looks: ["centre"], html: "tw-align align=center" };
  return { tag: "div", html: "tw-align" };
}

/**
 * Puts items in a style. An author's tag may open inside it and close outside, so where there are
 * tags the style joins them as HTML, and they are all nested together.
 */
export function styled({ html, ...style }: Style, items: readonly Item[]): Item[] {
  if (!items.some(({ kind }) => kind === "html")) {
    return [{ kind: "styled", ...style, children: withHtml(items) }];
  }
  const tag = (inside: string): Item => ({ kind: "html", html: `<${inside}>`, spot: undefined });
  const opening = html ?? style.tag;
  return [tag(opening), ...items, tag(`/${opening.split(" ")[0]}`)];
}
