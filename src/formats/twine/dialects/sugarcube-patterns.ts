import { BLOCK_COMMENT, between, HTML_COMMENT } from "./patterns.js";

export const COMMENT = [BLOCK_COMMENT, between("/%", "%/"), HTML_COMMENT].join("|");
export const VERBATIM = [between('"""', '"""'), between("<nowiki>", "</nowiki>")].join("|");
export const MONOSPACE = between(String.raw`\{\{\{`, String.raw`\}\}\}`);

/** `[img[source]]`, perhaps with a title before the source and a `[passage]` after it. */
export const IMAGE = String.raw`\[[<>]?img(?:\[[^[\]\n]+\]){1,3}\]`;

export const ADDRESS = String.raw`\bhttps?:\/\/[^\s'"<>]+`;
