import { isBlank, type Line } from "./lines.js";
import { isProse, isSizeLine, withoutHash } from "./prose.js";
import { findSeparator, splitFields } from "./spreadsheet.js";

/** A drawing, and the words around it. */
export interface Layout {
  /** Titles and size lines. */
  readonly above: readonly Line[];
  readonly body: readonly Line[];
  readonly below: readonly Line[];
  /** What parts the fields, if the body can be a spreadsheet. */
  readonly separator: string | undefined;
}

/** Excel's own way to name the separator, on the first line. */
const SEPARATOR_LINE = /^"?sep=([^"]?)"?[,;]*$/i;

/** A maze copied from a README or a chat often brings its code fence along. */
const FENCE_LINE = /^ *```\w*$/;

export function findLayout(pasted: readonly Line[]): Layout {
  const all = pasted.filter(({ text }) => !FENCE_LINE.test(text));
  const [declaration, declared] = SEPARATOR_LINE.exec(all[0]?.text ?? "") ?? [];
  const lines = declaration ? all.slice(1) : all;

  const top = lengthOfCaption(lines);
  const bottom = lines.length - lengthOfCaption(lines.slice(top).reverse(), isProse);
  const body = lines.slice(top, bottom);
  return {
    above: lines.slice(0, top).filter(({ text }) => isHeading(text)),
    body,
    below: lines.slice(bottom).filter(({ text }) => isProse(text)),
    separator: declared || findSeparator(body),
  };
}

export function titleOf({ above, separator }: Layout): string | undefined {
  const line = above.find(({ text }) => !isSizeLine(text));
  if (!line) return undefined;
  // A spreadsheet pads its title with empty fields, and quotes it if it holds a separator.
  const fields = separator ? splitFields(line.text, separator).filter(Boolean) : [];
  const title = fields.length > 0 ? fields.join(separator === "\t" ? " " : `${separator} `) : "";
  return withoutHash(title || line.text);
}

function isHeading(text: string): boolean {
  return isProse(text) || isSizeLine(text);
}

/** How many of the first lines are words, or the space and the underlining that go with words. */
function lengthOfCaption(lines: readonly Line[], isWords = isHeading): number {
  let words: Line | undefined;
  for (const [index, line] of lines.entries()) {
    if (isWords(line.text)) words = line;
    else if (!isBlank(line) && !(words && setsOff(words, line))) return index;
  }
  return lines.length;
}

function setsOff(words: Line, { text }: Line): boolean {
  // Dashes are floor too, so they count as underlining only at the very length of the words.
  return !/[^=,;"\s]/.test(text) || (text.length === words.text.length && !/[^-]/.test(text));
}
