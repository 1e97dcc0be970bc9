// Each of these gives up at the next place where it could start, so that a search stays linear.

const ATTRIBUTE = String.raw`\s+[^\s"'<>=/]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?`;

export const TAG = String.raw`<\/?[a-z][\w.#-]*(?:${ATTRIBUTE}){0,40}\s*\/?>`;

/** A script or a stylesheet with all that is in it, none of which is markup. */
export const RAW_ELEMENT = String.raw`<script\b[^]*?(?:<\/script\s*>|$(?![^]))|<style\b[^]*?(?:<\/style\s*>|$(?![^]))`;

export const LINK = String.raw`\[\[(?!\[)(?:(?!\[\[).)+?\]\]`;

export const HTML_COMMENT = between("<!--", "-->");
export const BLOCK_COMMENT = between(String.raw`\/\*`, String.raw`\*\/`);

export function between(opening: string, closing: string): string {
  return `${opening}(?:(?!${opening})[^])*?${closing}`;
}

/** Finds whichever comes first. `^` and `$` mean the ends of a line. */
export function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join("|"), "gim");
}
