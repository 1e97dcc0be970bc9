import { MAX_SHEET_COLUMNS } from "../../limits.js";
import { UNPRINTABLE } from "../quiz-text.js";

/** The rows of a sheet that hold something. */
export interface Table {
  readonly rows: readonly Row[];
  /** What stood between the cells, if they came from text. */
  readonly separator?: string | undefined;
}

export interface Row {
  /** As a spreadsheet would show it. */
  readonly number: number;
  /** Up to the last that is filled. Each is trimmed. */
  readonly cells: readonly string[];
  /** The cells before trimming, which can be joined again where a separator was only text. */
  readonly written: readonly string[];
  /** The columns in which a spreadsheet may have changed what was typed, as from 1/2 to a date. */
  readonly doubtful?: readonly number[] | undefined;
}

export function toRow(number: number, all: readonly string[]): Row {
  const written = all.slice(0, MAX_SHEET_COLUMNS);
  const cells = written.map((cell) => cell.replace(UNPRINTABLE, "").trim());
  return { number, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1), written };
}

export function countFilled({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

/** The filled cells of one column. */
export function columnOf(rows: readonly Row[], column: number): string[] {
  return rows.flatMap(({ cells }) => cells[column] || []);
}

/** The part of the items that pass a test, from 0 to 1. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}

export function isNumber(cell: string): boolean {
  return /^[-+−]?\d+(?:[.,]\d+)?$/.test(cell);
}

/** Whether a cell has a question mark or a gap, or ends as a sum does. */
export function isAsking(cell: string): boolean {
  return /[?؟？]|__|\.\.\.|…|[:=]$/.test(cell);
}

export function isProse(cells: readonly string[]): boolean {
  return meanLength(cells) > 20 && shareOf(cells, (cell) => cell.includes(" ")) > 0.8;
}

export function meanLength(cells: readonly string[]): number {
  return cells.reduce((sum, cell) => sum + cell.length, 0) / Math.max(1, cells.length);
}

/** 1 if the cells all differ, and near 0 if they are all the same. */
export function varietyOf(cells: readonly string[]): number {
  return new Set(cells).size / Math.max(1, cells.length);
}
