import { findKeyReadings, type KeyKind } from "./answer-key.js";
import { columnOf, isNumber, isProse, meanLength, type Row, shareOf, varietyOf } from "./table.js";

/* Looks for a column of keys, by trying each column against the options beside it. */

export interface KeyGuess {
  readonly key: number;
  readonly options: readonly number[];
  readonly kind: KeyKind;
  /** The part of the rows that the key fits, from 0 to 1. */
  readonly share: number;
}

/** The columns to try. */
export interface KeyColumns {
  readonly question: number;
  readonly keys: readonly number[];
  /** Those after the question. */
  readonly others: readonly number[];
  /** Those that are headed as options, if any are. */
  readonly options: readonly number[];
}

/** Below this share of the rows, a column is no key. From the second on, its misses are slips. */
const LEAST_SHARE = 0.6;
const GOOD_SHARE = 0.85;

/** The guesses that fit best. More than one is given only if nothing tells them apart. */
export function guessKeys(rows: readonly Row[], search: KeyColumns): KeyGuess[] {
  const guesses: KeyGuess[] = [];
  for (const key of search.keys) {
    const options =
      search.options.length > 1 ? search.options : findOptions(rows, key, search.others, guesses);
    const guess = options.length > 1 && !options.includes(key) && tryKey(rows, key, options);
    // Numbers that stand before the question count the questions.
    if (guess && (key > search.question || !isByNumber(guess))) guesses.push(guess);
  }
  const good = guesses.filter(({ share }) => share >= GOOD_SHARE);
  // Small numbers fit by chance far more often than letters or texts do, and so do equal ones.
  const plainest = good.find((guess) => !isByNumber(guess));
  const varied = good.filter(({ key }) => new Set(columnOf(rows, key)).size > 1);
  return plainest ? [plainest] : ([varied, good].find(({ length }) => length > 0) ?? guesses);
}

function isByNumber({ kind }: KeyGuess): boolean {
  return kind === "number" || kind === "number0";
}

function tryKey(
  rows: readonly Row[],
  key: number,
  options: readonly number[],
): KeyGuess | undefined {
  const keyed = rows
    .map(({ cells }) => ({
      key: cells[key] ?? "",
      options: options.map((one) => cells[one] ?? ""),
    }))
    .filter((row) => row.key && row.options.some(Boolean));
  const [best] = findKeyReadings(keyed);
  if (!best || keyed.length < rows.length / 3) return undefined;
  const share = best.fits / keyed.length;
  return share >= LEAST_SHARE ? { key, options, kind: best.kind, share } : undefined;
}

/** The options stand between the question and the key, or else after the key. */
function findOptions(
  rows: readonly Row[],
  key: number,
  others: readonly number[],
  earlier: readonly KeyGuess[],
): readonly number[] {
  const before = others.filter((column) => column < key);
  // A column of marks or levels may follow the real key, which is then none of its options.
  const real = earlier.find(
    (guess) => guess.share >= GOOD_SHARE && guess.options.every((one) => one < guess.key),
  );
  if (real) return real.options;
  const run = before.length > 1 ? before : others.filter((column) => column > key);
  const first = columnOf(rows, run[0] ?? 0);
  const isOption = (column: number) => {
    const cells = columnOf(rows, column);
    const isExplanation = isProse(cells) && meanLength(cells) > 2.5 * meanLength(first);
    return !isExplanation && !(cells.length > rows.length / 2 && areTimeLimits(cells, first));
  };
  return run.slice(0, Math.max(2, run.findLastIndex(isOption) + 1));
}

/** Round numbers of seconds, which repeat or stand beside options that are words. */
function areTimeLimits(cells: readonly string[], options: readonly string[]): boolean {
  const areRound = cells.every((cell) => /^\d{0,2}[05]$/.test(cell));
  return areRound && (varietyOf(cells) <= 0.5 || shareOf(options, isNumber) < 0.5);
}

/** Enough rows that their numbers would not all fit by chance. */
const CONVINCING_ROWS = 5;

/** Whether a guess is safe to use without asking. */
export function isConvincing(rows: readonly Row[], guess: KeyGuess): boolean {
  const [first = [], ...rest] = guess.options.map((column) => columnOf(rows, column));
  const startsWithCategory =
    rows.length > CONVINCING_ROWS && rest.every((cells) => varietyOf(cells) > 3 * varietyOf(first));
  const mayBeChance =
    isByNumber(guess) && shareOf(first, isNumber) > 0.5 && rows.length < CONVINCING_ROWS;
  return guess.share >= GOOD_SHARE && !startsWithCategory && !mayBeChance;
}
