import type { Lookahead } from "./lookahead.js";

/** Marks that come in pairs. `brackets` are those of a macro, or those that group code. */
export type Pair =
  | "brackets"
  | "hook"
  | "collapsed"
  | "bold"
  | "italic"
  | "strong"
  | "emphasis"
  | "strike"
  | "superscript";

/** Marks that mean something only at the start of a line. */
export type LineMark = "rule" | "bullet" | "numeral" | "heading" | "aligner" | "column";

type ProseMark =
  | "comment"
  | "escaped break"
  | "verbatim"
  | "html"
  | "foreign macro"
  | "endless hook"
  | "endless collapsed";

type CodeMark = "space" | "comma" | "operator" | "string" | "property" | "word";

export type TokenKind =
  Pair | LineMark | ProseMark | CodeMark | "text" | "break" | "link" | "variable";

export interface Token {
  readonly kind: TokenKind;
  /** As it is written. For a pair, this is only the opening mark. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** How many line breaks come before it. */
  readonly line: number;
  /** What stands between the marks of a pair. */
  readonly children: readonly Token[];
  /** The closing mark of a pair. */
  readonly closer: string;
}

/** One way to read the text at a place. The first rule of a list that fits is taken. */
export interface Rule {
  readonly kind: TokenKind;
  /** A sticky pattern, or a function that says where the token ends. */
  readonly match: RegExp | ((ahead: Lookahead, start: number) => number | undefined);
  readonly role?: "opens" | "closes";
  /** Asks something of the token before, spaces aside. */
  readonly after?: (previous: Token | undefined) => boolean;
}
