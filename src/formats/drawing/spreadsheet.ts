import { MAX_CELLS } from "../limits.js";
import { isBlank, type Line, singleSpaced } from "./lines.js";
import type { Plan } from "./plan.js";
import type { DrawingReport } from "./report.js";
import { readTiles, type TileRow } from "./tiles.js";

const SEPARATORS = [",", ";", "\t"];

/** The separator that most rows use. A stray comma does not make a spreadsheet. */
export function findSeparator(lines: readonly Line[]): string | undefined {
  const rows = lines.filter((line) => !isBlank(line)).map(({ text }) => text.trimStart());
  const uses = SEPARATORS.map((separator) => rows.filter((row) => row.includes(separator)).length);
  const most = Math.max(...uses);
  return most > 0 && most * 2 >= rows.length ? SEPARATORS[uses.indexOf(most)] : undefined;
}

export function readSpreadsheet(
  lines: readonly Line[],
  separator: string,
  report: DrawingReport,
): Plan | undefined {
  const spaced = singleSpaced(lines);
  const rows: TileRow[] = [];
  for (const line of spaced) {
    const tiles = splitFields(line.text, separator);
    if (tiles.length * spaced.length > MAX_CELLS) return report.tooLarge(line.number);
    rows.push({ line, tiles });
  }

  const plan = readTiles(rows, report);
  const [top] = lines;
  if (top && plan.rows > 2 && plan.floor.length === plan.rows * plan.columns) {
    const message = "This spreadsheet has no walls. CSV keeps no colours, so type # in each wall.";
    report.warning("no walls", top.number, message);
  }
  return plan;
}

/**
 * Splits one row, and stops once it is too long for any maze. No tile holds a line break, so a
 * quote left open spoils only its own line.
 */
export function splitFields(row: string, separator: string): string[] {
  const fields: string[] = [];
  let start = 0;
  let quoted = false;
  for (let index = 0; index < row.length && fields.length <= MAX_CELLS; index++) {
    if (row[index] === '"') quoted = !quoted;
    if (row[index] !== separator || quoted) continue;
    fields.push(row.slice(start, index));
    start = index + 1;
  }
  return [...fields, row.slice(start)].map((field) => unquote(field.trim()));
}

function unquote(field: string): string {
  if (field.length < 2 || !field.startsWith('"') || !field.endsWith('"')) return field;
  return field.slice(1, -1).replaceAll('""', '"').trim();
}
