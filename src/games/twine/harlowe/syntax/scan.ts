import { CODE_RULES } from "./code-rules.js";
import { Lookahead } from "./lookahead.js";
import { PROSE_RULES } from "./prose-rules.js";
import type { Rule, Token, TokenKind } from "./token.js";

const ANY_CHARACTER: Rule = { kind: "text", match: /./sy };
const NO_CHILDREN: readonly Token[] = [];

/**
 * Cuts a text into a tree of tokens, in one pass and without recursion. A closing mark pairs with
 * the nearest opening mark of its kind, and a mark that finds no partner is text.
 */
export function scan(text: string, mode: "prose" | "code"): Token[] {
  const ahead = new Lookahead(text);
  const tree = new Tree();
  let previous: Token | undefined;
  let [start, line] = [0, 0];

  while (start < text.length) {
    const inCode = tree.innermost ? tree.innermost === "brackets" : mode === "code";
    let [rule, end] = [ANY_CHARACTER, start + 1];
    for (const candidate of inCode ? CODE_RULES : PROSE_RULES) {
      if (candidate.after && !candidate.after(previous)) continue;
      if (candidate.role === "closes" && !tree.isOpen(candidate.kind)) continue;
      const found = endOf(candidate, ahead, start);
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
    if (!inCode || !isSpace(added)) previous = added;
    line += countBreaks(written);
    start = end;
  }
  return tree.tokens;
}

export function isSpace({ kind }: Token): boolean {
  return kind === "space" || kind === "break";
}

function endOf({ match }: Rule, ahead: Lookahead, start: number): number | undefined {
  if (typeof match === "function") return match(ahead, start);
  match.lastIndex = start;
  return match.test(ahead.text) ? match.lastIndex : undefined;
}

function countBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** An opening mark stands in the list as text until its partner arrives. */
class Tree {
  readonly tokens: Token[] = [];
  readonly #openers: { readonly token: Token; readonly index: number }[] = [];
  readonly #counts = new Map<TokenKind, number>();

  get innermost(): TokenKind | undefined {
    return this.#openers.at(-1)?.token.kind;
  }

  isOpen(kind: TokenKind): boolean {
    return Boolean(this.#counts.get(kind));
  }

  /** Returns the token that now ends the list. */
  add(token: Token, role: Rule["role"]): Token {
    const added = role === "opens" ? this.#open(token) : role ? this.#close(token) : token;
    this.tokens.push(added);
    return added;
  }

  #open(token: Token): Token {
    this.#openers.push({ token, index: this.tokens.length });
    this.#count(token.kind, 1);
    return { ...token, kind: "text" };
  }

  #close(closer: Token): Token {
    for (let opener = this.#openers.pop(); opener; opener = this.#openers.pop()) {
      this.#count(opener.token.kind, -1);
      if (opener.token.kind !== closer.kind) continue;
      const children = this.tokens.splice(opener.index).slice(1);
      return { ...opener.token, end: closer.end, children, closer: closer.text };
    }
    return { ...closer, kind: "text" };
  }

  #count(kind: TokenKind, change: number): void {
    this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + change);
  }
}
