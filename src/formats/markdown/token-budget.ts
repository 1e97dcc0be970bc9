import type { Env, MarkdownIt, Token } from "markdown-it";

/** Room for 150 on each of 20,000 pages. A paragraph takes about six, and a choice ten. */
export const MAX_MARKUP_TOKENS = 3_000_000;

export class TokenLimitError extends Error {
  override readonly name = "TokenLimitError";
}

/**
 * Counts the lines, names and Markdown tokens of a file. Its size alone does not bound the memory
 * that it takes: one asterisk is a token, and a table of two kilobytes can have 60,000 cells.
 */
export class TokenBudget {
  #left = MAX_MARKUP_TOKENS;

  /** Throws, since there is no other way to stop markdown-it part of the way through a text. */
  spend(pieces = 1): void {
    this.#left -= pieces;
    if (this.#left < 0) throw new TokenLimitError();
  }
}

/** Charges each token that markdown-it makes to the budget in its `env`. */
export function tokenBudgetPlugin(markdown: MarkdownIt): void {
  markdown.block.State = class extends markdown.block.State {
    override push(type: string, tag: string, nesting: Token["nesting"]): Token {
      spendToken(this.env);
      return super.push(type, tag, nesting);
    }
  };

  markdown.inline.State = class extends markdown.inline.State {
    override push(type: string, tag: string, nesting: Token["nesting"]): Token {
      spendToken(this.env);
      return super.push(type, tag, nesting);
    }
  };

  // Looking ahead for the end of a link makes no tokens, but is slow.
  markdown.inline.ruler.before("text", "token-budget", ({ env }, isLookingAhead) => {
    if (isLookingAhead) spendToken(env);
    return false;
  });
}

function spendToken(env: Env): void {
  (env.budget as TokenBudget).spend();
}
