import type { Tag, TextStyle } from "../../../engine/node.js";
import type { Expression } from "../harlowe/syntax/expression.js";

/** Where something is written. Markup that a story builds as it runs is written nowhere. */
export interface Spot {
  readonly passage: string;
  readonly line: number;
}

/** A passage as a dialect has read it. */
export type Body = readonly Piece[];

export type Piece =
  | Words
  | Break
  | Styled
  | Picture
  | PassageLink
  | Dropped
  // Only Harlowe has the rest.
  | Hook
  | Collapsed
  | Code;

export interface Words {
  readonly kind: "words";
  readonly text: string;
  /** Its spaces and its `&` mean nothing but themselves. */
  readonly verbatim?: boolean;
}

export interface Break {
  readonly kind: "break";
  /** Written as `<br>`, so that no collapsing removes it. */
  readonly hard?: boolean;
}

export interface Styled {
  readonly kind: "styled";
  readonly tag: Tag;
  readonly looks?: readonly TextStyle[];
  /** It runs, but nobody sees it. */
  readonly unseen?: boolean;
  /** Makes it a link to another site. */
  readonly href?: string | undefined;
  readonly children: Body;
}

export interface Picture {
  readonly kind: "picture";
  /** As the author wrote it. */
  readonly src: string;
  readonly alt: string | undefined;
  readonly width: number | undefined;
  readonly spot: Spot | undefined;
}

/** A link whose label and passage are both fixed. */
export interface PassageLink {
  readonly kind: "link";
  readonly to: string;
  readonly children: Body;
  readonly spot: Spot | undefined;
}

/** Stands where the sanitiser took something out, so that the author can be told. */
export interface Dropped {
  readonly kind: "dropped";
  /** Such as "The tag <audio>". */
  readonly what: string;
  readonly script?: string | undefined;
  readonly spot: Spot | undefined;
}

export interface Hook {
  readonly kind: "hook";
  readonly name: string | undefined;
  readonly hidden: boolean;
  /** It is written `[=`, and has no closing mark. */
  readonly endless?: boolean;
  readonly source: string;
  readonly children: Body;
}

export interface Collapsed {
  readonly kind: "collapsed";
  readonly endless?: boolean;
  readonly children: Body;
}

/** A macro or a variable. */
export interface Code {
  readonly kind: "code";
  readonly expression: Expression;
  readonly spot: Spot | undefined;
}

/** What a dialect reads, before the HTML among its pieces has been sanitised. */
export type Item = Piece | RawHtml;

/** Raw HTML among pieces, on its way to the sanitiser. It need not be balanced. */
interface RawHtml {
  readonly kind: "html";
  readonly html: string;
  readonly spot: Spot | undefined;
}
