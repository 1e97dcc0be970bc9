import type { Tag, TextStyle } from "../../../engine/node.js";
import { type Expression, operandsOf } from "../harlowe/syntax/ast.js";

/** Where something is written. Markup that a story builds as it runs is written nowhere. */
export interface PassageLocation {
  readonly passage: string;
  readonly line: number;
}

/** A passage as a dialect has read it. */
export type MarkupBody = readonly MarkupPiece[];

export type MarkupPiece =
  | WordsPiece
  | BreakPiece
  | StyledPiece
  | PicturePiece
  | LinkPiece
  | DroppedPiece
  // Only Harlowe has the rest.
  | HookPiece
  | CollapsedPiece
  | CodePiece;

interface WordsPiece {
  readonly kind: "words";
  readonly text: string;
  /** Its spaces and its `&` mean nothing but themselves. */
  readonly verbatim?: boolean;
}

interface BreakPiece {
  readonly kind: "break";
  /** Written as `<br>`, so that no collapsing removes it. */
  readonly hard?: boolean;
}

interface StyledPiece {
  readonly kind: "styled";
  readonly tag: Tag;
  readonly looks?: readonly TextStyle[];
  /** It runs, but nobody sees it. */
  readonly unseen?: boolean;
  /** Makes it a link to another site. */
  readonly href?: string | undefined;
  readonly children: MarkupBody;
}

export interface PicturePiece {
  readonly kind: "picture";
  /** As the author wrote it. */
  readonly src: string;
  readonly alt: string | undefined;
  readonly width: number | undefined;
  readonly spot: PassageLocation | undefined;
}

/** A link whose label and passage are both fixed. */
export interface LinkPiece {
  readonly kind: "link";
  readonly to: string;
  readonly children: MarkupBody;
  readonly spot: PassageLocation | undefined;
}

/** Stands where the sanitiser took something out, so that the author can be told. */
export interface DroppedPiece {
  readonly kind: "dropped";
  /** Such as "The tag <audio>". */
  readonly what: string;
  readonly script?: string | undefined;
  readonly spot: PassageLocation | undefined;
}

export interface HookPiece {
  readonly kind: "hook";
  readonly name: string | undefined;
  readonly hidden: boolean;
  /** It is written `[=`, and has no closing mark. */
  readonly endless?: boolean;
  readonly source: string;
  readonly children: MarkupBody;
}

interface CollapsedPiece {
  readonly kind: "collapsed";
  readonly endless?: boolean;
  readonly children: MarkupBody;
}

/** A macro or a variable. */
export interface CodePiece {
  readonly kind: "code";
  readonly expression: Expression;
  readonly spot: PassageLocation | undefined;
}

/** What a dialect reads, before the HTML among its pieces has been sanitised. */
export type RawPiece = MarkupPiece | RawHtml;

/** Raw HTML among pieces, on its way to the sanitiser. It need not be balanced. */
interface RawHtml {
  readonly kind: "html";
  readonly html: string;
  readonly spot: PassageLocation | undefined;
}

export function piecesIn(body: MarkupBody, found: MarkupPiece[] = []): MarkupPiece[] {
  for (const piece of body) {
    found.push(piece);
    if ("children" in piece) piecesIn(piece.children, found);
    if (piece.kind === "code") addCodeHookPieces(piece.expression, found);
  }
  return found;
}

function addCodeHookPieces(expression: Expression, found: MarkupPiece[]): void {
  if (expression.kind === "hook") piecesIn(expression.hook.children, found);
  for (const operand of operandsOf(expression)) addCodeHookPieces(operand, found);
}
