import { CsvError, parse } from "csv-parse/sync";
import { type Refusal, refuse } from "../engine/state.js";
import { msg } from "../text/message.js";
import { foldName } from "../text/names.js";

/*
 * A class list as a teacher pastes it, from a spreadsheet, a register or a document. The ticks that
 * are suggested here are only a start: the teacher sees and corrects them before anyone is made.
 */

/** The rows that hold something. All are equally long. */
export type NameTable = readonly (readonly string[])[];

/** The indexes of the columns that make up a name, and of the rows that are pupils. */
export interface NameTicks {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** The column that holds school IDs, if one does. */
  readonly idColumn?: number | undefined;
}

/** A gradebook may have hundreds of columns, but its names are among the first. */
const MAX_COLUMNS = 12;

export function parseNameTable(text: string): NameTable | Refusal {
  const lines = text.replaceAll("\ufeff", "").replace(/\r\n?|[\u2028\u2029]/g, "\n");
  const options = { delimiter: delimiterOf(lines), relax_quotes: true, relax_column_count: true };
  try {
    const rows = parse(lines, options).map((row) => row.slice(0, MAX_COLUMNS).map(cleanCell));
    const filled = rows.filter((row) => row.some(Boolean));
    const width = filled.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
    return filled.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ""));
  } catch (error) {
    if (error instanceof CsvError) return refuse(msg("list.unclosed"));
    throw error;
  }
}

/** One comma and a space, as in "Vale, Ida", is part of a name. */
function delimiterOf(text: string): string {
  if (text.includes("\t")) return "\t";
  if (/;./.test(text)) return ";";
  return /,[^ \n]|,.*,/.test(text) ? "," : "\t";
}

/** Drops a list's numbering or bullet, quotation marks, and separators that were left at the ends. */
function cleanCell(cell: string): string {
  return cell
    .replace(/\s+/g, " ")
    .replace(/^[ ,;]+|(?<![ ,;])[ ,;]+$/g, "")
    .replace(/^(?:\d{1,3}(?:[.):,;] ?| - | )|[-*•–·] )(?=["“']?\p{L})/u, "")
    .replace(/^["“'‘](.+)["”'’]$/, "$1");
}

export function nameInRow(row: readonly string[], columns: readonly number[]): string {
  return columns.flatMap((column) => row[column] || []).join(" ");
}

/** Words that head a column of names, in the site's languages. */
const NAME_HEADING =
  /(?<!\p{L})(?:(?:first|last|full|sur|fore|nick|vor|nach)?name[ns]?|first|last|students?|pupils?|(?:pré)?noms?|élèves?|schüler(?:in)?|nombres?|apellidos?|alumn[oa]s?|(?:sobre)?nomes?|alun[oa]s?|الاسم|اسم)(?!\p{L})/iu;

/** The heading of a column of school IDs, such as "Student ID", "ID number" or "Matrícula". */
const ID_HEADING =
  /(?<!\p{L})(?:id(?:number|entifiant|entificador)?|(?:student|pupil|admission|roll|candidate) ?(?:id|no|number)|upn|ine|nia|matr[ií]cul[ae]|(?:matrikel|schüler)(?:nummer|nr)|المعرّ?ف|رقم (?:الطالب|التلميذ|القيد))(?!\p{L})/iu;

/** An export may have a title and a date above its header. */
const HEADER_WITHIN_ROWS = 4;

export function suggestTicks(table: NameTable): NameTicks {
  const header = table
    .slice(0, HEADER_WITHIN_ROWS)
    .findIndex((row) => row.some((cell) => NAME_HEADING.test(cell) && !/\d/.test(cell)));
  const body = table.slice(header + 1);
  const idColumn = table[header]?.findIndex((cell) => ID_HEADING.test(cell)) ?? -1;
  const columns = suggestColumns(body, idColumn, table[header]);

  const filledCells = (row: readonly string[]) => row.filter(Boolean).length;
  const usuallyFilled = body.map(filledCells).sort((a, b) => a - b)[body.length >> 1] ?? 0;
  const seen = new Set([foldName(nameInRow(table[header] ?? [], columns))]);
  const rows = table.flatMap((row, index) => {
    const name = foldName(nameInRow(row, columns));
    // A row of totals or of notes lacks a part of the name, or most of the other cells.
    const isWhole =
      columns.filter((column) => row[column]).length >= Math.min(2, columns.length) &&
      filledCells(row) * 2 >= usuallyFilled;
    const isPupil =
      index > header && isWhole && /[\p{L}\p{N}\p{So}]/u.test(name) && !seen.has(name);
    if (isPupil) seen.add(name);
    return isPupil ? [index] : [];
  });
  return {
    columns,
    rows,
    idColumn: idColumn < 0 || columns.includes(idColumn) ? undefined : idColumn,
  };
}

/** The first run of columns that look like names. Those that are headed as names come first. */
function suggestColumns(
  body: NameTable,
  idColumn: number,
  header: readonly string[] = [],
): number[] {
  const isName = (cell: string) => /\p{L}.*\p{L}|\p{Lo}/u.test(cell) && !/[@\d]/.test(cell);
  const likely = [...(body[0] ?? header).keys()].filter((column) => {
    const cells = body.flatMap((row) => row[column] || []);
    return column !== idColumn && cells.filter(isName).length * 2 > cells.length;
  });
  const headed = likely.filter((column) => NAME_HEADING.test(header[column] ?? ""));
  const [first = 0, ...others] = headed.length > 0 ? headed : likely.slice(0, 2);
  return [first, ...others.filter((column, index) => column === first + index + 1)];
}
