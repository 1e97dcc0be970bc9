import { fold } from "../engine/fold.js";
import { quote } from "../engine/quote.js";
import { headingOf } from "./name-headings.js";
import { type Row, readRows } from "./name-rows.js";
import { error, type Problem, warning } from "./problem.js";

export interface ListedName {
  readonly line: number;
  readonly name: string;
}

export interface NameList {
  readonly names: readonly ListedName[];
  /** A warning tells of something that was left out. Only blank lines go unmentioned. */
  readonly problems: readonly Problem[];
}

/** An export may have a title and a date above its header. */
const HEADER_WITHIN_ROWS = 4;

/** Reads names as a teacher pastes them, from a spreadsheet, a register or a document. */
export function readNameList(text: string): NameList {
  const rows = readRows(text);
  const start = rows.slice(0, HEADER_WITHIN_ROWS).findIndex(({ cells }) => cells.some(headingOf));
  const header = rows[start];
  const body = rows.slice(start + 1);
  const columns = header ? headedColumns(header) : likelyColumns(body);
  const problems = [
    ...rows.slice(0, start + 1).map((row) => skipped(row, "it looks like a heading")),
    ...otherColumns(body, columns),
  ];

  const names = new Map<string, ListedName>();
  for (const row of body) {
    const { line, cells, fault } = row;
    const name = columns.flatMap((column) => cells[column] || []).join(" ");
    const first = names.get(fold(name));
    if (fault) problems.push(error(line, fault));
    else if (name === "") problems.push(error(line, "The column of names is empty here."));
    else if (!/[\p{L}\p{N}\p{So}]/u.test(name)) problems.push(skipped(row, "it holds no name"));
    else if (cells.join() === header?.cells.join()) problems.push(skipped(row, "it is a heading"));
    else if (first) problems.push(skipped(row, repeats(first)));
    else names.set(fold(name), { line, name });
  }
  return { names: [...names.values()], problems };
}

function headedColumns({ cells }: Row): number[] {
  const headings = cells.map(headingOf);
  const parts = [...headings.keys()].filter((column) => headings[column] === "part");
  const whole = headings.indexOf("whole");
  if (parts.length > 1 || whole < 0) return parts;
  // Beside "Surname" or "Vorname", a plain "Name" is the other half.
  return [whole, ...parts].sort((a, b) => a - b);
}

/** Without a header, the columns that hold more than numbers, classes and e-mail addresses. */
function likelyColumns(rows: readonly Row[]): number[] {
  const filled = filledColumns(rows);
  const isName = (cell = "") => /\p{L}/u.test(cell) && !/[@\d]/.test(cell);
  const likely = filled.filter((column) => rows.some(({ cells }) => isName(cells[column])));
  return likely.length > 0 ? likely : filled;
}

function filledColumns(rows: readonly Row[]): number[] {
  const filled = rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : [])));
  return [...new Set(filled)].sort((a, b) => a - b);
}

function otherColumns(rows: readonly Row[], used: readonly number[]): Problem[] {
  const others = filledColumns(rows).filter((column) => !used.includes(column));
  const examples = others.map((column) => rows.find(({ cells }) => cells[column])?.cells[column]);
  if (examples.length === 0) return [];
  const message = `Only the names were kept, and not the columns with ${quote(examples.join(", "))}.`;
  return [warning(null, message)];
}

function repeats({ line }: ListedName): string {
  return `it repeats line ${line}. If they are two people, add the second with an initial`;
}

function skipped({ line, cells }: Row, reason: string): Problem {
  return warning(line, `Skipped ${quote(cells.filter(Boolean).join(" "))}: ${reason}.`);
}
