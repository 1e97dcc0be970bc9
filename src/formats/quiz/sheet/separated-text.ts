import { CsvError, type Options, parse } from "csv-parse/sync";
import { msg } from "../../../text/message.js";
import { MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from "../../limits.js";
import { atRow, refuseQuiz, refuseTooMany } from "../draft.js";
import type { QuizRefusal } from "../quiz.js";
import { countFilled, type Row, shareOf, type Table, toRow } from "./table.js";

/* CSV, TSV and cells that were pasted from a spreadsheet. */

export const SEPARATORS = { tab: "\t", semicolon: ";", comma: ",", bar: "|" } as const;

export type SeparatorName = keyof typeof SEPARATORS;

const NAMES = Object.keys(SEPARATORS) as SeparatorName[];

/** Excel takes a first line such as `sep=;` for an instruction. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;

const SAMPLE_LENGTH = 50_000;

/** The separators that split most lines alike. There are two or more only if they do equally well. */
export function findSeparators(text: string): SeparatorName[] {
  const named = NAMES.filter((name) => SEPARATORS[name] === SEPARATOR_LINE.exec(text)?.[1]);
  if (named.length > 0) return named;
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const scored = NAMES.map((name) => ({ name, score: scoreSeparator(sample, name) }));
  const best = Math.max(...scored.map(({ score }) => score));
  const likely = scored.filter(({ score }) => score > 0 && score >= 0.8 * best);
  // Nobody types a tab into a question.
  return likely[0]?.name === "tab" ? ["tab"] : likely.map(({ name }) => name);
}

/** The number of rows that it splits, less for each sign that it is only punctuation. */
function scoreSeparator(sample: string, name: SeparatorName): number {
  const options = { relax_quotes: true, skip_records_with_error: true, to: 100 };
  const split = parseRows(sample, SEPARATORS[name], options).filter((row) => countFilled(row) > 1);
  if (name === "tab") return split.length;
  const hasStrayQuote = ({ cells }: Row) => cells.some((cell) => /"[,;|]|[,;|]"/.test(cell));
  const isProse = ({ written }: Row) => written.slice(1).every((cell) => cell.startsWith(" "));
  const widths = split.map(({ written }) => written.length);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const doubts = [hasStrayQuote, isProse, ({ written }: Row) => written.length !== usual];
  return doubts.reduce((score, doubt) => score * (1 - shareOf(split, doubt) / 2), split.length);
}

export function parseSeparatedText(source: string, name: SeparatorName): Table | QuizRefusal {
  const separator = SEPARATORS[name];
  const text = dropPadding(source.replace(SEPARATOR_LINE, ""), separator);
  const rows = parseQuoted(text, separator);
  if ("kind" in rows) return rows;
  return rows.length > MAX_SHEET_ROWS ? refuseTooMany() : { rows, separator };
}

/**
 * Empties the rows that hold only separators. An Excel that expects semicolons takes each line of a
 * file with commas for one cell, and saves it with semicolons at its end, so those go too.
 */
function dropPadding(text: string, separator: string): string {
  const lines = text.slice(0, SAMPLE_LENGTH).split("\n").filter(Boolean);
  const endsPadded = (line = "") => line.endsWith(";");
  // Answers in code end that way too, but the headings above them do not.
  const isPadded = separator === "," && endsPadded(lines[0]) && shareOf(lines, endsPadded) > 0.6;
  return (isPadded ? text.replace(/(?<!;);+$/gm, "") : text).replace(/^[\t ,;|]+$/gm, "");
}

/** People leave quotation marks in a cell as they are, but one that opens a cell must close it. */
function parseQuoted(text: string, separator: string): Row[] | QuizRefusal {
  const attempt = (options: Options) => {
    try {
      return parseRows(text, separator, options);
    } catch (error) {
      if (error instanceof CsvError) return error;
      throw error;
    }
  };
  const strict = attempt({});
  if (Array.isArray(strict)) return strict;
  // A cell may be quoted after a space, as in `Why?, "Yes, sir"`.
  const lenient = attempt({ relax_quotes: true, ltrim: separator !== "\t" });
  const swallows = ({ cells }: Row) => cells.some((cell) => /^"[^\n]*\n/.test(cell));
  if (Array.isArray(lenient) && !lenient.some(swallows)) return lenient;
  if (separator === "\t") return parseRows(text, separator, { quote: false });
  const row = Array.isArray(lenient)
    ? (lenient.find(swallows)?.number ?? 1)
    : Number(lenient.records) + Number(lenient.empty_lines) + 1;
  return refuseQuiz(msg("list.unclosed"), atRow(row));
}

function parseRows(text: string, delimiter: string, options: Options): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    skip_empty_lines: true,
    ignore_last_delimiters: 100 * MAX_SHEET_COLUMNS,
    to: MAX_SHEET_ROWS + 1,
    on_record: (cells, { records, empty_lines }) => {
      rows.push(toRow(records + empty_lines, cells));
      return cells;
    },
    ...options,
  });
  return rows.length > MAX_SHEET_ROWS ? rows : rows.filter(({ cells }) => cells.length > 0);
}
