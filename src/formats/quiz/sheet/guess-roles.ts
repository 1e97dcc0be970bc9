import type { ColumnRole } from "../quiz.js";
import { STARRED } from "./answer-key.js";
import { guessKeys, isConvincing } from "./guess-key.js";
import { columnOf, isAsking, isProse, meanLength, type Row, shareOf, varietyOf } from "./table.js";

/* Works out what a sheet's columns are from their cells, where no heading says. */

export interface RoleGuess {
  /** The likeliest comes first. */
  readonly choices: readonly (readonly ColumnRole[])[];
  /** Whether the cells bear out the first. If not, the teacher is asked. */
  readonly isSure: boolean;
}

/** The role that each column's heading gives it, if it gives one. */
export type KnownRoles = readonly (ColumnRole | undefined)[];

type ColumnsByRole = Partial<Record<ColumnRole, readonly number[]>>;

const SAMPLE_ROWS = 200;
const MAX_GUESSED_COLUMNS = 16;

export function guessRoles(body: readonly Row[], known: KnownRoles): RoleGuess {
  // The first row may hold headings in a language that is not known.
  const rows = body.slice(known.length === 0 && body.length > 2 ? 1 : 0, SAMPLE_ROWS);
  const all = [...Array(Math.max(known.length, usualWidth(rows))).keys()];
  const isOpen = (column: number) =>
    [undefined, "question", "option", "answer"].includes(known[column]);
  const open = all.filter((column) => isOpen(column) && columnOf(rows, column).length > 0);
  const pictures = open.filter(
    (column) => !known[column] && columnOf(rows, column).every(isPictureAddress),
  );
  const columns = open.filter((column) => !pictures.includes(column)).slice(0, MAX_GUESSED_COLUMNS);
  const question = known.includes("question")
    ? known.indexOf("question")
    : findQuestion(rows, columns);
  const isLast = question === columns.at(-1);
  const others = columns.filter((column) => (isLast ? column < question : column > question));
  const options = others.filter((column) => known[column] === "option");
  const keys = known.includes("answer")
    ? [known.indexOf("answer")]
    : columns.filter((column) => column !== question);

  const toRoles = (guessed: ColumnsByRole) => {
    const byRole = Object.entries({
      question: [question],
      picture: pictures.slice(0, 1),
      ...guessed,
    });
    return all.map((column) => {
      const [role] = byRole.find(([, wanted]) => wanted.includes(column)) ?? [];
      return (
        (role as ColumnRole | undefined) ?? (isOpen(column) ? undefined : known[column]) ?? "skip"
      );
    });
  };
  const proseIn = (spare: readonly number[]) =>
    known.includes("explanation")
      ? []
      : spare.filter((column) => isProse(columnOf(rows, column))).slice(0, 1);

  const guesses = guessKeys(rows, { question, keys, others, options });
  const keyed = guesses.map(({ key, options: option }) => {
    const spare = others.filter((column) => column !== key && !option.includes(column));
    return toRoles({ answer: [key], option, explanation: proseIn(spare) });
  });
  if (guesses[0] && guesses.every((guess) => isConvincing(rows, guess))) {
    return { choices: keyed, isSure: keyed.length === 1 && !isLast };
  }

  const answers = options.length > 1 ? options : others;
  const [first, rest] = [answers.slice(0, 1), answers.slice(1)];
  if (first.length === 0) return { choices: [], isSure: false };
  if (rest.length === 0) {
    // An id and a category may stand before the question. Anything more may be its answers.
    const skipped = isLast ? [] : columns.filter((column) => column < question);
    const isSure = skipped.length <= 2 && proseIn(skipped).length === 0;
    return { choices: [toRoles({ answer: first })], isSure };
  }
  const hasStar = ({ cells }: Row) => answers.some((column) => STARRED.test(cells[column] ?? ""));
  if (shareOf(rows, hasStar) > 0.6)
    return { choices: [toRoles({ option: answers })], isSure: true };
  const unkeyed: ColumnsByRole[] = [
    { correct: first, wrong: rest },
    { correct: answers.slice(-1), wrong: answers },
    { answer: first, explanation: proseIn(rest) },
  ];
  return { choices: [...keyed, ...unkeyed.map(toRoles)], isSure: false };
}

/** A few rows may be wider than the rest only because a cell has a separator in it. */
export function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => b - a);
  return widths[Math.floor(widths.length / 4)] ?? 0;
}

const ID = /^[\p{L}_-]{0,10} ?\d{1,9}\.?$|^[\da-f-]{20,40}$/iu;

/** The first column that asks something, or else the first that is no id or category. */
export function findQuestion(rows: readonly Row[], columns: readonly number[]): number {
  const all = columns.map((column) => ({ column, cells: columnOf(rows, column) }));
  const candidates = all.slice(0, Math.max(1, all.length - 1));
  const isOwnText = (cells: string[]) =>
    varietyOf(cells) > 0.7 &&
    meanLength(cells) >= 2 &&
    shareOf(cells, (cell) => ID.test(cell)) < 0.9;
  const found =
    candidates.find(({ cells }) => shareOf(cells, isAsking) >= 0.5) ??
    all.find(({ cells }) => shareOf(cells, isAsking) > 0.7) ??
    candidates.find(({ cells }) => isOwnText(cells)) ??
    candidates.toSorted((a, b) => meanLength(b.cells) - meanLength(a.cells))[0];
  return found?.column ?? 0;
}

function isPictureAddress(cell: string): boolean {
  return /^\S{1,2000}\.(?:png|jpe?g|gif|webp|avif|svg)(?:\?|$)/i.test(cell);
}
