/** The elements that a game's text can use. None of them can run, load or submit anything. */
export const TAGS = [
  ...["p", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr", "ul", "ol", "li"],
  ...["table", "thead", "tbody", "tr", "th", "td"],
  ...["em", "strong", "s", "code", "br"],
] as const;

export type Tag = (typeof TAGS)[number];

/** A game's text as a tree. A string is always plain text, whatever it looks like. */
export type Node = string | Element | Link | Picture;

export interface Element {
  readonly kind: "element";
  readonly tag: Tag;
  /** The first number of a numbered list. */
  readonly start?: number;
  readonly children: readonly Node[];
}

export interface Link {
  readonly kind: "link";
  readonly href: string;
  readonly children: readonly Node[];
}

export interface Picture {
  readonly kind: "picture";
  readonly src: string;
  /** Says in words whatever the picture says. */
  readonly alt: string;
}

export function element(tag: Tag, ...children: Node[]): Element {
  return { kind: "element", tag, children };
}

export function paragraph(...children: Node[]): Element {
  return element("p", ...children);
}

export function picture(src: string, alt: string): Picture {
  return { kind: "picture", src, alt };
}

/** Plain text as paragraphs, split at its blank lines. */
export function paragraphs(text: string): Element[] {
  const parts = text.split(/\n\s*\n/).map((part) => part.trim());
  return parts.filter((part) => part !== "").map((part) => paragraph(part));
}

const INLINE_TAGS: readonly Tag[] = ["em", "strong", "s", "code"];

/** The words of some nodes on one line, for titles and labels. */
export function plainText(nodes: readonly Node[]): string {
  return nodes.map(wordsOf).join("").replace(/\s+/g, " ").trim();
}

function wordsOf(node: Node): string {
  if (typeof node === "string") return node;
  if (node.kind === "picture") return node.alt;
  const words = node.children.map(wordsOf).join("");
  return node.kind === "link" || INLINE_TAGS.includes(node.tag) ? words : ` ${words} `;
}
