import { CsvError, parse } from "csv-parse/sync";
import { headingOf } from "./name-headings.js";

/** A line of a pasted list that holds something. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** Set where the line cannot be trusted to hold one name. */
  readonly fault?: string | undefined;
}

const UNCLOSED = "A quotation mark is never closed. Keep each name on one line.";
const CROWDED = "This looks like several names. Put each on a line of its own.";

/** Splits line by line, so that one stray quotation mark cannot swallow the names below it. */
export function readRows(text: string): Row[] {
  const lines = text.replaceAll("\ufeff", "").split(/\r\n|[\n\r\u2028\u2029]/);
  const delimiter = delimiterOf(lines);
  return lines
    .map((written, index) => ({ line: index + 1, ...split(written, delimiter) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** A comma or a semicolon may stand inside a name, so it parts columns only under a header. */
function delimiterOf(lines: readonly string[]): string {
  if (lines.some((line) => line.includes("\t"))) return "\t";
  const isHeader = (line: string, mark: RegExp) =>
    mark.test(line) && line.split(mark).some(headingOf);
  if (lines.some((line) => isHeader(line, /;/))) return ";";
  // "Surname, first name", with its one comma and a space, heads a single column.
  return lines.some((line) => isHeader(line, /,(?! )|,(?=.*,)/)) ? "," : "\t";
}

function split(written: string, delimiter: string): Omit<Row, "line"> {
  const line = written.replace(/^ +|(?<![\s,;])[\s,;]+$/g, "");
  try {
    const [fields = []] = parse(line, { delimiter, relax_quotes: true });
    const cells = fields.map(tidy);
    const isCrowded = delimiter === "\t" && cells.length === 1 && /^[^"]*(;|,.*,)/.test(tidy(line));
    return { cells, fault: isCrowded ? CROWDED : undefined };
  } catch (error) {
    if (error instanceof CsvError) return { cells: [line], fault: UNCLOSED };
    throw error;
  }
}

function tidy(cell: string): string {
  return cell
    .replace(/\s+/g, " ")
    .replace(/^[ ,;]+|(?<![ ,;])[ ,;]+$/g, "")
    .replace(/^(?:\d{1,3}(?:[.):,;] ?| - | )|[-*•–·] )(?=["“']?\p{L})/u, "")
    .replace(/^["“'‘](.+)["”'’]$/, "$1");
}
