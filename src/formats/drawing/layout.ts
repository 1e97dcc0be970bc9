import { countMatches } from "../text.js";
import { type DrawingLine, isBlankLine } from "./lines.js";
import { findFieldSeparator, splitFields } from "./tile-grid.js";

/** A drawing, and the words around it. */
export interface DrawingLayout {
  /** Titles and size lines. */
  readonly above: readonly DrawingLine[];
  readonly body: readonly DrawingLine[];
  readonly below: readonly DrawingLine[];
  /** What parts the fields, if the body can be a spreadsheet. */
  readonly separator: string | undefined;
}

/** Excel's own way to name the separator, on the first line. */
const SEPARATOR_LINE = /^"?sep=([^"]?)"?[,;]*$/i;

/** A maze copied from a README or a chat often brings its code fence along. */
const FENCE_LINE = /^ *```\w*$/;

export function findDrawingLayout(pasted: readonly DrawingLine[]): DrawingLayout {
  const all = pasted.filter(({ text }) => !FENCE_LINE.test(text));
  const [declaration, declared] = SEPARATOR_LINE.exec(all[0]?.text ?? "") ?? [];
  const lines = declaration ? all.slice(1) : all;

  const top = countCaptionLines(lines);
  const bottom = lines.length - countCaptionLines(lines.slice(top).reverse(), looksLikeProse);
  const body = lines.slice(top, bottom);
  return {
    above: lines.slice(0, top).filter(({ text }) => isHeading(text)),
    body,
    below: lines.slice(bottom).filter(({ text }) => looksLikeProse(text)),
    separator: declared || findFieldSeparator(body),
  };
}

export function findDrawingTitle({ above, separator }: DrawingLayout): string | undefined {
  const line = above.find(({ text }) => !isSizeLine(text));
  if (!line) return undefined;
  // A spreadsheet pads its title with empty fields, and quotes it if it holds a separator.
  const fields = separator ? splitFields(line.text, separator).filter(Boolean) : [];
  const title = fields.length > 0 ? fields.join(separator === "\t" ? " " : `${separator} `) : "";
  return withoutHash(title || line.text);
}

function isHeading(text: string): boolean {
  return looksLikeProse(text) || isSizeLine(text);
}

/** How many of the first lines are words, or the space and the underlining that go with words. */
function countCaptionLines(lines: readonly DrawingLine[], isWords = isHeading): number {
  let words: DrawingLine | undefined;
  for (const [index, line] of lines.entries()) {
    if (isWords(line.text)) words = line;
    else if (!isBlankLine(line) && !(words && isUnderlineOrPadding(words, line))) return index;
  }
  return lines.length;
}

function isUnderlineOrPadding(words: DrawingLine, { text }: DrawingLine): boolean {
  // Dashes are floor too, so they count as underlining only at the very length of the words.
  return !/[^=,;"\s]/.test(text) || (text.length === words.text.length && !/[^-]/.test(text));
}

/** The start of a line is enough to tell words from walls. */
const SAMPLE_LENGTH = 200;

const DRAWING_SYMBOL = /[#█.+|xw-]/gi;
const OTHER_LETTER = /[^\P{L}xw]/giu;
const NON_DRAWING_LETTER = /[^\P{L}xwsgeftab]/iu;
const WORD = /[\p{L}\d]{2}/u;
const THREE_DIFFERENT_LETTERS = /([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]/i;

const SIZE_WORD = /size|rows?|col(?:umn)?s?|width|height|by|[x×*:=,;"\s]/gi;

/**
 * Tells a title or a legend from a row. It leans towards the row, because a title taken for a row
 * gets an error, where a row taken for a title would vanish.
 */
export function looksLikeProse(line: string): boolean {
  const text = withoutHash(line.slice(0, SAMPLE_LENGTH));
  if (countMatches(text, OTHER_LETTER) <= countMatches(text, DRAWING_SYMBOL)) return false;
  if (NON_DRAWING_LETTER.test(text)) return WORD.test(text);
  // "Test" and "West gate" are spelled wholly in walls and marks.
  return THREE_DIFFERENT_LETTERS.test(text) && !/[#█.]/.test(text);
}

/** Such as "16 16", "21x11" or "rows: 5, columns: 7". */
function isSizeLine(line: string): boolean {
  // A row of ones and zeros is a number too.
  if (line.length > SAMPLE_LENGTH || /^[01]{3,}$/.test(line)) return false;
  return /^[1-9]\d*(?: +[1-9]\d*)?$/.test(line.replace(SIZE_WORD, " ").trim());
}

/** Drops the mark of a Markdown title. */
function withoutHash(line: string): string {
  return line.trim().replace(/^#(?: +|(?=[^#]*$))/, "");
}
