import { findTagEnds } from "../../markup/tags.js";
import { CODE_LEXER_RULES, MARKUP_LEXER_RULES } from "./lexer-rules.js";

/** Marks that come in pairs. `brackets` are those of a macro, or those that group code. */
export type PairedKind =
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
type LineStartKind = "rule" | "bullet" | "numeral" | "heading" | "aligner" | "column";

type MarkupKind =
  | "comment"
  | "escaped break"
  | "verbatim"
  | "html"
  | "foreign macro"
  | "endless hook"
  | "endless collapsed";

type CodeKind = "space" | "comma" | "operator" | "string" | "property" | "word";

export type HarloweTokenKind =
  PairedKind | LineStartKind | MarkupKind | CodeKind | "text" | "break" | "link" | "variable";

export interface HarloweToken {
  readonly kind: HarloweTokenKind;
  /** As it is written. For a pair, this is only the opening mark. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** How many line breaks come before it. */
  readonly line: number;
  /** What stands between the marks of a pair. */
  readonly children: readonly HarloweToken[];
  /** The closing mark of a pair. */
  readonly closer: string;
}

/** One way to read the text at a place. The first rule of a list that fits is taken. */
export interface LexerRule {
  readonly kind: HarloweTokenKind;
  /** A sticky pattern, or a function that says where the token ends. */
  readonly match: RegExp | ((ahead: Lookahead, start: number) => number | undefined);
  readonly role?: "opens" | "closes";
  /** Asks something of the token before, spaces aside. */
  readonly after?: (previous: HarloweToken | undefined) => boolean;
}

const ANY_CHARACTER: LexerRule = { kind: "text", match: /./sy };
const NO_CHILDREN: readonly HarloweToken[] = [];

/**
 * Cuts a text into a tree of tokens, in one pass and without recursion. A closing mark pairs with
 * the nearest opening mark of its kind, and a mark that finds no partner is text.
 */
export function tokenizeHarlowe(text: string, mode: "prose" | "code"): HarloweToken[] {
  const ahead = new Lookahead(text);
  const tree = new TokenTree();
  let previous: HarloweToken | undefined;
  let [start, line] = [0, 0];

  while (start < text.length) {
    const inCode = tree.innermost ? tree.innermost === "brackets" : mode === "code";
    let [rule, end] = [ANY_CHARACTER, start + 1];
    for (const candidate of inCode ? CODE_LEXER_RULES : MARKUP_LEXER_RULES) {
      if (candidate.after && !candidate.after(previous)) continue;
      if (candidate.role === "closes" && !tree.isOpen(candidate.kind)) continue;
      const found = matchRule(candidate, ahead, start);
      if (found === undefined) continue;
      [rule, end] = [candidate, found];
      break;
    }

    const written = text.slice(start, end);
    const token = {
      kind: rule.kind,
      text: written,
      start,
      end,
      line,
      children: NO_CHILDREN,
      closer: "",
    };
    const added = tree.add(token, rule.role);
    if (!inCode || !isSpaceToken(added)) previous = added;
    line += countLineBreaks(written);
    start = end;
  }
  return tree.tokens;
}

export function isSpaceToken({ kind }: HarloweToken): boolean {
  return kind === "space" || kind === "break";
}

function matchRule({ match }: LexerRule, ahead: Lookahead, start: number): number | undefined {
  if (typeof match === "function") return match(ahead, start);
  match.lastIndex = start;
  return match.test(ahead.text) ? match.lastIndex : undefined;
}

function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** An opening mark stands in the list as text until its partner arrives. */
class TokenTree {
  readonly tokens: HarloweToken[] = [];
  readonly #openers: { readonly token: HarloweToken; readonly index: number }[] = [];
  readonly #counts = new Map<HarloweTokenKind, number>();

  get innermost(): HarloweTokenKind | undefined {
    return this.#openers.at(-1)?.token.kind;
  }

  isOpen(kind: HarloweTokenKind): boolean {
    return Boolean(this.#counts.get(kind));
  }

  /** Returns the token that now ends the list. */
  add(token: HarloweToken, role: LexerRule["role"]): HarloweToken {
    const added = role === "opens" ? this.#open(token) : role ? this.#close(token) : token;
    this.tokens.push(added);
    return added;
  }

  #open(token: HarloweToken): HarloweToken {
    this.#openers.push({ token, index: this.tokens.length });
    this.#count(token.kind, 1);
    return { ...token, kind: "text" };
  }

  #close(closer: HarloweToken): HarloweToken {
    for (let opener = this.#openers.pop(); opener; opener = this.#openers.pop()) {
      this.#count(opener.token.kind, -1);
      if (opener.token.kind !== closer.kind) continue;
      const children = this.tokens.splice(opener.index).slice(1);
      return { ...opener.token, end: closer.end, children, closer: closer.text };
    }
    return { ...closer, kind: "text" };
  }

  #count(kind: HarloweTokenKind, change: number): void {
    this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + change);
  }
}

/**
 * Finds the far ends of marks. It remembers what it has searched, so that a text full of marks
 * with no end is still read in one pass. It must be asked from left to right.
 */
export class Lookahead {
  readonly text: string;
  readonly #found = new Map<RegExp, number>();
  #tagEnds: Int32Array | undefined;
  #commentEnds: Map<number, number> | undefined;
  #verbatimEnds: Map<number, number> | undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** Where a global pattern next matches, or Infinity. */
  next(pattern: RegExp, from: number): number {
    const known = this.#found.get(pattern);
    if (known !== undefined && known >= from) return known;
    pattern.lastIndex = from;
    const index = pattern.exec(this.text)?.index ?? Infinity;
    this.#found.set(pattern, index);
    return index;
  }

  /** Just past the first `>` that is not in a quoted value. */
  endOfTag(start: number): number | undefined {
    this.#tagEnds ??= findTagEnds(this.text);
    return this.#tagEnds[start] || undefined;
  }

  endOfComment(start: number): number | undefined {
    this.#commentEnds ??= findCommentEnds(this.text);
    return this.#commentEnds.get(start);
  }

  /** Just past the next run of as many backticks. */
  endOfVerbatim(start: number): number | undefined {
    this.#verbatimEnds ??= findVerbatimEnds(this.text);
    return this.#verbatimEnds.get(start);
  }
}

/** Comments nest. One that is left without an end of its own shares the first that follows. */
function findCommentEnds(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  let endless: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/<!--|--!?>/g)) {
    if (mark === "<!--") {
      open.push(index);
      endless.push(index);
      continue;
    }
    for (const start of [...endless, ...open.splice(-1)]) ends.set(start, index + mark.length);
    endless = [];
  }
  return ends;
}

function findVerbatimEnds(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const latest = new Map<number, number>();
  for (const { 0: run, index } of text.matchAll(/`+/g)) {
    const start = latest.get(run.length);
    if (start !== undefined) ends.set(start, index + run.length);
    latest.set(run.length, index);
  }
  return ends;
}
