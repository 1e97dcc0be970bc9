/** The start of a line is enough to tell words from walls. */
const GLANCE = 200;

const STROKE = /[#█.+|xw-]/gi;
const OTHER_LETTER = /[^\P{L}xw]/giu;
const LETTER_OF_NO_DRAWING = /[^\P{L}xwsgeftab]/iu;
const WORD = /[\p{L}\d]{2}/u;
const THREE_DIFFERENT_LETTERS = /([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]/i;

const SIZE_WORD = /size|rows?|col(?:umn)?s?|width|height|by|[x×*:=,;"\s]/gi;

/**
 * Tells a title or a legend from a row. It leans towards the row, because a title taken for a row
 * gets an error, where a row taken for a title would vanish.
 */
export function isProse(line: string): boolean {
  const text = withoutHash(line.slice(0, GLANCE));
  if (count(text, OTHER_LETTER) <= count(text, STROKE)) return false;
  if (LETTER_OF_NO_DRAWING.test(text)) return WORD.test(text);
  // "Test" and "West gate" are spelled wholly in walls and marks.
  return THREE_DIFFERENT_LETTERS.test(text) && !/[#█.]/.test(text);
}

/** Such as "16 16", "21x11" or "rows: 5, columns: 7". */
export function isSizeLine(line: string): boolean {
  // A row of ones and zeros is a number too.
  if (line.length > GLANCE || /^[01]{3,}$/.test(line)) return false;
  return /^[1-9]\d*(?: +[1-9]\d*)?$/.test(line.replace(SIZE_WORD, " ").trim());
}

/** Drops the mark of a Markdown title. */
export function withoutHash(line: string): string {
  return line.trim().replace(/^#(?: +|(?=[^#]*$))/, "");
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
