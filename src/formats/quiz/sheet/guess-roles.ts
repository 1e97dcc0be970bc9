import type { ColumnRole } from "../quiz.js";
import { findKeyReadings, type KeyKind } from "./answer-key.js";
import { columnOf, isNumber, type Row, shareOf } from "./table.js";

/* Works out what a sheet's columns are from their cells, where no heading says. */

export interface RoleGuess {
  /** The likeliest first. */
  readonly layouts: readonly (readonly ColumnRole[])[];
  /** Whether the cells bear the layouts out. If not, the teacher is asked even about a single one. */
  readonly isSure: boolean;
}

const SAMPLE_ROWS = 200;
const MAX_GUESSED_COLUMNS = 16;

/** An option that marks itself as the right one, as in "*Paris". */
export const STARRED = /^\*\s?(?=[^*]+$)|(?<=^[^*]+)\*$/;

/** `known` has the roles that the headings gave. `body` has no row of headings that was recognised. */
export function guessRoles(
  body: readonly Row[],
  known: readonly (ColumnRole | undefined)[] = [],
): RoleGuess {
  const rows = body.slice(0, SAMPLE_ROWS);
  const width = Math.max(known.length, usualWidth(rows));
  // The first row may hold headings in a language that is not known.
  const sample = known.length === 0 && rows.length > 2 ? rows.slice(1) : rows;
  const cellsOf = (column: number) => columnOf(sample, column);
  const filled = [...Array(width).keys()].filter((column) => cellsOf(column).length > 0);
  const isOpen = (column: number) =>
    [undefined, "question", "option", "answer"].includes(known[column]);
  const pictures = filled.filter(
    (column) => isOpen(column) && cellsOf(column).every(isPictureAddress),
  );
  const columns = filled
    .filter((column) => isOpen(column) && !pictures.includes(column))
    .slice(0, MAX_GUESSED_COLUMNS);

  const question = known.includes("question")
    ? known.indexOf("question")
    : findQuestion(columns, cellsOf);
  const after = columns.filter((column) => column > question);
  const assign = (...parts: (readonly [ColumnRole, readonly (number | undefined)[]])[]) =>
    Array.from({ length: width }, (_, column): ColumnRole => {
      if (column === question) return "question";
      if (column === pictures[0]) return "picture";
      const [role] = parts.find(([, wanted]) => wanted.includes(column)) ?? [];
      return role ?? (isOpen(column) ? "skip" : (known[column] ?? "skip"));
    });

  const keyed = findKeyedLayouts(
    sample,
    columns.filter((column) => column !== question),
    after,
    known,
  );
  if (keyed.length > 0) {
    const layouts = keyed.map(({ key, options }) => {
      const last = after
        .filter((column) => column !== key && !options.includes(column))
        .findLast((column) => isProse(cellsOf(column)));
      return assign(
        ["answer", [key]],
        ["option", options],
        ["explanation", known.includes("explanation") ? [] : [last]],
      );
    });
    return { layouts, isSure: true };
  }

  const named = after.filter((column) => known[column] === "option");
  const answers = named.length > 1 ? named : after;
  const [first, second] = answers;
  if (first === undefined) return { layouts: [], isSure: false };
  if (second === undefined) return { layouts: [assign(["answer", [first]])], isSure: true };
  if (
    shareOf(sample, ({ cells }) =>
      answers.some((column) => STARRED.test(cells[column]?.slice(0, 500) ?? "")),
    ) > 0.6
  ) {
    return { layouts: [assign(["option", answers])], isSure: true };
  }
  const layouts = [
    assign(["correct", [first]], ["wrong", answers]),
    assign(["correct", answers.slice(-1)], ["wrong", answers]),
    assign(["answer", [first]], ["explanation", isProse(cellsOf(second)) ? [second] : []]),
  ];
  return { layouts, isSure: false };
}

/** A few rows may be wider than the rest only because a cell has a separator in it. */
function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => b - a);
  return widths[Math.floor(widths.length / 4)] ?? 0;
}

/** The first column that asks something. Failing that, the first that is no id or category. */
function findQuestion(columns: readonly number[], cellsOf: (column: number) => string[]): number {
  const candidates = columns.slice(0, -1);
  const asks = (column: number) => shareOf(cellsOf(column), isAsking) >= 0.5;
  const isVaried = (column: number) => new Set(cellsOf(column)).size > 0.7 * cellsOf(column).length;
  const isId = (column: number) =>
    shareOf(cellsOf(column), (cell) => /^[\p{L}_-]{0,10} ?\d+\.?$|^[\da-f-]{20,}$/iu.test(cell)) >
    0.9;
  const isShort = (column: number) => meanLength(cellsOf(column)) < 2;
  return (
    candidates.find(asks) ??
    candidates.find((column) => isVaried(column) && !isId(column) && !isShort(column)) ??
    candidates.findLast(
      (column, index) =>
        index === 0 ||
        (index === 1 && columns.length === 3 && isId(candidates[0] ?? 0) && isVaried(column)),
    ) ??
    0
  );
}

export function isAsking(cell: string): boolean {
  return /[?؟？]|__|\.\.\.|…|[:=]$/.test(cell);
}

/** The columns that could be a key, each with its options. Only those that fit best are given. */
function findKeyedLayouts(
  rows: readonly Row[],
  columns: readonly number[],
  afterQuestion: readonly number[],
  known: readonly (ColumnRole | undefined)[],
) {
  const named = columns.filter((column) => known[column] === "option");
  const found: { key: number; options: number[]; rank: number }[] = [];
  for (const key of known.includes("answer") ? [known.indexOf("answer")] : columns) {
    const before = afterQuestion.filter((column) => column < key);
    const run = before.length > 1 ? before : afterQuestion.filter((column) => column > key);
    // A column of marks or levels may follow the key, and must not take the key for an option.
    const earlier = found.find(
      (layout) =>
        layout.rank >= 0.9 &&
        run.includes(layout.key) &&
        layout.options.every((column) => column < layout.key),
    );
    const options = named.length > 1 ? named : (earlier?.options ?? trimOptions(rows, run));
    if (options.length < 2 || options.includes(key)) continue;
    const keyed = rows
      .map(({ cells }) => ({
        key: cells[key] ?? "",
        options: options.map((column) => cells[column] ?? ""),
      }))
      .filter((row) => row.key && row.options.some(Boolean));
    const [best] = findKeyReadings(keyed);
    const share = (best?.fits ?? 0) / Math.max(1, keyed.length);
    if (!best || share < 0.6 || keyed.length < rows.length / 3) continue;
    const isConstant = keyed.length > 3 && new Set(keyed.map((row) => row.key)).size === 1;
    found.push({
      key,
      options,
      rank: share + (share >= 0.9 ? SURENESS[best.kind] : 0) - (isConstant ? 0.09 : 0),
    });
  }
  const most = Math.max(...found.map(({ rank }) => rank));
  const best = found.filter(({ rank }) => rank > most - 0.08);
  // A key may be given twice, as a letter and as text.
  return most > 1.2 ? best.slice(0, 1) : best;
}

/** Small numbers fit as keys by chance far more often than letters or texts do. */
const SURENESS: Readonly<Record<KeyKind, number>> = {
  letter: 0.6,
  text: 0.4,
  number: 0,
  number0: 0,
};

/** Drops the columns at the end that are unlike the first: a time limit, or an explanation. */
function trimOptions(rows: readonly Row[], columns: readonly number[]): number[] {
  const first = columnOf(rows, columns[0] ?? 0);
  const isOption = (column: number) => {
    const cells = columnOf(rows, column);
    const isConstant = cells.length > 2 && new Set(cells).size === 1;
    const isTime =
      cells.every((cell) => /^\d{0,2}[05]$/.test(cell)) &&
      (isConstant || shareOf(first, isNumber) < 0.5) &&
      cells.length > rows.length / 2;
    return !isTime && !(isProse(cells) && meanLength(cells) > 2.5 * meanLength(first));
  };
  return columns.slice(0, Math.max(2, columns.findLastIndex(isOption) + 1));
}

function isProse(cells: readonly string[]): boolean {
  return meanLength(cells) > 20 && shareOf(cells, (cell) => cell.includes(" ")) > 0.8;
}

function meanLength(cells: readonly string[]): number {
  return cells.reduce((sum, cell) => sum + cell.length, 0) / Math.max(1, cells.length);
}

function isPictureAddress(cell: string): boolean {
  return /^\S+\.(?:png|jpe?g|gif|webp|avif|svg)(?:\?|$)/i.test(cell.slice(0, 2000));
}
