import type { MarkdownIt } from "markdown-it";

const LONGEST = 300;
const END_OF_LINK = /^\s*(\)|["'].*["']\s*\)|$)/s;

/** CommonMark allows no space in a destination. Authors write `#Old Well` and `my map.png`. */
export function spacedDestinations(markdown: MarkdownIt): void {
  const parseStrictly = markdown.helpers.parseLinkDestination;
  const parseLinkDestination: typeof parseStrictly = (text, start, max) => {
    const strict = parseStrictly(text, start, max);
    const rest = text.slice(start, Math.min(max, start + LONGEST));
    const end = closingBracketIn(rest);
    if (end < 0 || (strict.ok && END_OF_LINK.test(rest.slice(strict.pos - start)))) return strict;
    const written = rest
      .slice(0, end)
      .replace(/\s"[^"]*"\s*$/, "")
      .trimEnd();
    return { ok: true, pos: start + written.length, str: markdown.utils.unescapeAll(written) };
  };
  markdown.helpers = { ...markdown.helpers, parseLinkDestination };
}

function closingBracketIn(text: string): number {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[()\n]/g)) {
    if (mark === "\n") break;
    depth += mark === "(" ? 1 : -1;
    if (depth < 0) return index;
  }
  return -1;
}
