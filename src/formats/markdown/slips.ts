import type { Draft } from "./draft.js";

/** Text that was most likely meant as something else, and what to tell its author. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [
    /\{ ?if[\s(:]|\[if /i,
    "A condition works only in braces, at the start of a paragraph or a choice: {if lantern}",
  ],
  [
    /\{ ?(else|end|end ?if|\/if) ?\}/i,
    "A condition lasts to the end of its paragraph. For the other case, start one with {if not …}.",
  ],
  [
    /\[\[[^[\]]{1,200}\]\]|\]:? ?\(? ?#|\) ?\[#|[([{]#\p{L}/u,
    "This looks like a choice, but is text. Write: - [Go on](#page)",
  ],
  [
    /!\[[^[\]]{0,200}\] ?[([]/,
    "This looks like a picture, but is text. Write: ![What it shows](picture.png)",
  ],
  [
    /<![–—]/,
    "This looks like a comment, but seekers will see it. Use two plain hyphens: <!-- a note -->",
  ],
];

export function warnOfSlips(text: string, line: number, draft: Draft): void {
  for (const [slip, advice] of SLIPS) if (slip.test(text)) draft.warning(line, advice);
}
