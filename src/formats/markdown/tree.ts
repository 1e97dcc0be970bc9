import type { Token } from "markdown-it";

/** Deeper marks are dropped and their text is kept, so that no walk can overflow the stack. */
const DEEPEST = 40;

export interface Branch {
  readonly token: Token;
  readonly children: Branch[];
}

/** markdown-it gives a flat run of opening and closing tokens. This nests them. */
export function treeOf(tokens: readonly Token[]): Branch[] {
  const top: Branch[] = [];
  const open: Branch[][] = [];
  for (const token of tokens) {
    const siblings = open.at(-1) ?? top;
    const branch = { token, children: [] };
    const tooDeep = token.nesting > 0 && open.length >= DEEPEST;
    if (token.nesting < 0) open.pop();
    else if (!tooDeep) siblings.push(branch);
    if (token.nesting > 0) open.push(tooDeep ? siblings : branch.children);
  }
  return top;
}
