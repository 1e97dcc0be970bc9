const INLINE_TAGS = ["span", "em", "strong", "s", "code", "sup", "sub"] as const;

/** The elements that a game's text can use. None of them can run, load or submit anything. */
export const TAGS = [
  ...["p", "div", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr", "br"],
  ...["ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td"],
  ...INLINE_TAGS,
] as const;

export type Tag = (typeof TAGS)[number];

/** A game's text as a tree. A string is always plain text, whatever it looks like. */
export type Node = string | ElementNode | LinkNode | PictureNode | MoveNode | FieldNode;

export interface ElementNode {
  readonly kind: "element";
  readonly tag: Tag;
  readonly looks?: readonly TextStyle[] | undefined;
  /** The first number of a numbered list. */
  readonly start?: number;
  /** The last move brought this part about, so the page opens at it. One at most in a scene. */
  readonly fresh?: boolean | undefined;
  readonly children: readonly Node[];
}

export interface LinkNode {
  readonly kind: "link";
  readonly href: string;
  readonly children: readonly Node[];
}

export interface PictureNode {
  readonly kind: "picture";
  readonly src: string;
  /** Says in words whatever the picture says. */
  readonly alt: string;
  /** In pixels. The page's own width is the most. */
  readonly width?: number | undefined;
}

/** One of the scene's moves, standing in its text. */
export interface MoveNode {
  readonly kind: "move";
  readonly id: string;
  /** It has a line to itself, and is no part of a sentence. */
  readonly alone?: boolean | undefined;
  readonly children: readonly Node[];
}

/** Something to fill in. It is sent with whichever move in the text is made. */
export interface FieldNode {
  readonly kind: "field";
  /** `answer`, then `answer-2` and so on. */
  readonly name: string;
  /** A box that is ticked has, and sends, the value `TICKED`. */
  readonly control: "line" | "lines" | "list" | "box";
  /** Names the field for those who cannot see the words around it. */
  readonly label: string;
  readonly value: string;
  /** What a list offers. */
  readonly options?: readonly string[] | undefined;
}

export const TICKED = "yes";

/** The most characters that a field takes. */
export const MAX_FIELD_LENGTH = 2000;

export function element(tag: Tag, ...children: Node[]): ElementNode {
  return { kind: "element", tag, children };
}

export function paragraph(...children: Node[]): ElementNode {
  return element("p", ...children);
}

export function picture(src: string, alt: string): PictureNode {
  return { kind: "picture", src, alt };
}

/** Plain text as paragraphs, split at its blank lines. */
export function paragraphs(text: string): ElementNode[] {
  const parts = text.split(/\n\s*\n/).map((part) => part.trim());
  return parts.filter((part) => part !== "").map((part) => paragraph(part));
}

export function isInline(tag: Tag): boolean {
  return (INLINE_TAGS as readonly Tag[]).includes(tag);
}

/** The words of some nodes on one line, for titles and labels. */
export function plainText(nodes: readonly Node[]): string {
  return nodes.map(wordsOf).join("").replace(/\s+/g, " ").trim();
}

function wordsOf(node: Node): string {
  if (typeof node === "string") return node;
  if (node.kind === "picture") return node.alt;
  if (node.kind === "field") return " ";
  const words = node.children.map(wordsOf).join("");
  return node.kind !== "element" || isInline(node.tag) ? words : ` ${words} `;
}

/** Colours are named, not mixed, so that each can be legible in the light and in the dark. */
export const HUES = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"] as const;

/** The ways in which a game may style its text. The stylesheet says what each one means. */
export const TEXT_STYLES = [
  ...HUES,
  ...["muted", "bold", "italic", "underline", "strike", "capitals", "mono", "marked"],
  ...["larger", "smaller", "raised", "lowered", "boxed", "centre", "right"],
  // A link that leads nowhere, and an author's mistake shown in its place.
  ...["broken", "fault"],
] as const;

export type TextStyle = (typeof TEXT_STYLES)[number];
