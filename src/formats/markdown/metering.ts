import type { Env, MarkdownIt, Token } from "markdown-it";
import type { Allowance } from "./allowance.js";

/** Charges each token that markdown-it makes to the allowance in its `env`. */
export function metering(markdown: MarkdownIt): void {
  markdown.block.State = class extends markdown.block.State {
    override push(type: string, tag: string, nesting: Token["nesting"]): Token {
      spend(this.env);
      return super.push(type, tag, nesting);
    }
  };

  markdown.inline.State = class extends markdown.inline.State {
    override push(type: string, tag: string, nesting: Token["nesting"]): Token {
      spend(this.env);
      return super.push(type, tag, nesting);
    }
  };

  // Looking ahead for the end of a link makes no tokens, but is slow.
  markdown.inline.ruler.before("text", "allowance", ({ env }, isLookingAhead) => {
    if (isLookingAhead) spend(env);
    return false;
  });
}

function spend(env: Env): void {
  (env.allowance as Allowance).spend();
}
