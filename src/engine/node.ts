import { z } from "zod";
import { readTex } from "../text/tex.js";

const INLINE_TAGS = ["span", "em", "strong", "s", "code", "sup", "sub"] as const;

/** The elements that a game's text can use. None of them can run, load or submit anything. */
export const TAGS = [
  ...["p", "div", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr", "br"],
  ...["ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td"],
  ...INLINE_TAGS,
] as const;

export type Tag = (typeof TAGS)[number];

/** A game's colours are rounded to these, so that each can be legible in light and dark themes. */
export const HUES = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"] as const;

/** The ways in which a game may style its text. The stylesheet says what each one means. */
export const TEXT_STYLES = [
  ...HUES,
  ...["muted", "bold", "italic", "underline", "strike", "capitals", "mono", "marked"],
  ...["larger", "smaller", "raised", "lowered", "boxed", "centre", "right"],
  // A link that leads nowhere, and the message that stands in for an author's mistake.
  ...["broken", "fault"],
] as const;

export type TextStyle = (typeof TEXT_STYLES)[number];

/** A game's text as a tree. A string is always plain text, whatever it looks like. */
export type Node =
  string | ElementNode | LinkNode | PictureNode | MathNode | MediaNode | MoveNode | FieldNode;

export interface ElementNode {
  readonly kind: "element";
  readonly tag: Tag;
  readonly looks?: readonly TextStyle[] | undefined;
  /** The first number of a numbered list. */
  readonly start?: number;
  /** The last move added this part, so the page opens at it. A scene has one at most. */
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
  /** The picture's content in words, for those who cannot see it. */
  readonly alt: string;
  /** In pixels. A picture is never shown wider than the page. */
  readonly width?: number | undefined;
}

/** A formula. */
export interface MathNode {
  readonly kind: "math";
  readonly tex: string;
  /** Whether it has a line to itself. */
  readonly display?: boolean | undefined;
}

/** A player for a recording, which never starts by itself. */
export interface MediaNode {
  readonly kind: "audio" | "video";
  readonly src: string;
  readonly transcript: string;
}

/** One of the scene's moves, placed inside its text. */
export interface MoveNode {
  readonly kind: "move";
  readonly id: string;
  /** Whether it has a line to itself, and is not part of a sentence. */
  readonly alone?: boolean | undefined;
  readonly children: readonly Node[];
}

/** A form field inside the text. It is sent with whichever move in the text is made. */
export interface FieldNode {
  readonly kind: "field";
  /** `answer`, then `answer-2` and so on. */
  readonly name: string;
  /** A text input, a text area, a drop-down list or a checkbox. */
  readonly control: (typeof CONTROLS)[number];
  /** Names the field for those who cannot see the words around it. */
  readonly label: string;
  readonly value: string;
  /** What a list offers. */
  readonly options?: readonly string[] | undefined;
}

const CONTROLS = ["line", "lines", "list", "box"] as const;

/** The value of a checkbox that is ticked. */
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

/** These nodes and all that they hold, in the order of reading. */
export function descendants(nodes: readonly Node[], found: Node[] = []): Node[] {
  for (const node of nodes) {
    found.push(node);
    if (typeof node !== "string" && "children" in node) descendants(node.children, found);
  }
  return found;
}

/** The text of some nodes on one line, for titles and labels. */
export function plainText(nodes: readonly Node[]): string {
  return nodes.map(textOf).join("").replace(/\s+/g, " ").trim();
}

function textOf(node: Node): string {
  if (typeof node === "string") return node;
  if (node.kind === "picture") return node.alt;
  if (node.kind === "math") return readTex(node.tex).text;
  if (node.kind === "field") return " ";
  if ("transcript" in node) return node.transcript;
  const text = node.children.map(textOf).join("");
  return node.kind !== "element" || isInline(node.tag) ? text : ` ${text} `;
}

/** A schema for every field of `T`, optional ones too, so that no field is added without its own. */
type ShapeOf<T> = { [Field in keyof Required<T>]: z.ZodType<T[Field]> };

/** Validates a node that was saved, as news is. The compiler holds it to the types above. */
export const NodeSchema: z.ZodType<Node> = z.lazy(() =>
  z.union([
    z.string(),
    z.object({
      kind: z.literal("element"),
      tag: z.enum(TAGS),
      looks: z.array(z.enum(TEXT_STYLES)).optional(),
      start: z.number().exactOptional(),
      fresh: z.boolean().optional(),
      children: z.array(NodeSchema),
    } satisfies ShapeOf<ElementNode>),
    z.object({
      kind: z.literal("link"),
      href: z.string(),
      children: z.array(NodeSchema),
    } satisfies ShapeOf<LinkNode>),
    z.object({
      kind: z.literal("picture"),
      src: z.string(),
      alt: z.string(),
      width: z.number().optional(),
    } satisfies ShapeOf<PictureNode>),
    z.object({
      kind: z.literal("math"),
      tex: z.string(),
      display: z.boolean().optional(),
    } satisfies ShapeOf<MathNode>),
    z.object({
      kind: z.enum(["audio", "video"]),
      src: z.string(),
      transcript: z.string(),
    } satisfies ShapeOf<MediaNode>),
    z.object({
      kind: z.literal("move"),
      id: z.string(),
      alone: z.boolean().optional(),
      children: z.array(NodeSchema),
    } satisfies ShapeOf<MoveNode>),
    z.object({
      kind: z.literal("field"),
      name: z.string(),
      control: z.enum(CONTROLS),
      label: z.string(),
      value: z.string(),
      options: z.array(z.string()).optional(),
    } satisfies ShapeOf<FieldNode>),
  ]),
);
