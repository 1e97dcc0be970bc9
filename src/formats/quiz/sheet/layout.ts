import type { ColumnRole } from "../quiz.js";
import { KEY_KINDS, resolveKey } from "./answer-key.js";
import { findQuestion, guessRoles, type KnownRoles, type RoleGuess } from "./guess-roles.js";
import { orderOptions, parseTruth, roleOfHeading, rolesOfHeadings } from "./headings.js";
import { type Fields, splitIntoFields } from "./sheet-row.js";
import { columnOf, countFilled, isAsking, isNumber, type Row, shareOf } from "./table.js";

/* Decides where a table starts and what its columns are, from its headings and then its cells. */

/** A title may stand above a table with no headings, and so may a row such as "Date, 3 May". */
export function findFirstRow(rows: readonly Row[]): Row | undefined {
  const counts = rows.map(countFilled).filter((count) => count > 1);
  const usual = counts.sort((a, b) => a - b)[counts.length >> 1] ?? 2;
  return rows.find((row) => countFilled(row) >= (usual > 4 ? 3 : 2));
}

export function findRoles(headings: readonly string[], body: readonly Row[]): RoleGuess {
  const known = rolesOfHeadings(headings);
  const has = (...roles: ColumnRole[]) => roles.some((role) => known.includes(role));
  if (!has("answer", "correct")) return guessRoles(body, known);
  if (!has("question")) {
    const unknown = [...known.keys()].filter((column) => !known[column]);
    if (unknown.length === 0) return guessRoles(body, known);
    known[findQuestion(body, [...unknown, known.length])] = "question";
  }
  const roles = known.map((role) => role ?? "skip");
  if (!has("option", "wrong", "correct")) {
    // The columns whose headings are not known may be the options that the answer names.
    const guess = guessRoles(body, known);
    if (guess.choices[0]?.includes("option")) return guess;
  }
  const keyChoices = listKeyChoices(roles, headings, body);
  if (keyChoices.length > 1) return { choices: keyChoices, isSure: false };
  const stray = findStrayOption(known);
  if (stray !== undefined) return { choices: [roles.with(stray, "option"), roles], isSure: false };
  if (mayBeAnswersOrPlaces(roles, body))
    return { choices: [asUnkeyed(roles), roles], isSure: false };
  return { choices: [roles], isSure: true };
}

/**
 * The roles, once for each column that could be the answer. In "Answer, Solution" either could.
 * A key that fits its options settles it, unless another column has the very same heading.
 */
function listKeyChoices(
  roles: readonly ColumnRole[],
  headings: readonly string[],
  body: readonly Row[],
): (readonly ColumnRole[])[] {
  const key = roles.indexOf("answer");
  const fits = shareOf(findKeyedRows(body, roles), fitsSomehow) > 0.5;
  const isRival = (heading: string, column: number) =>
    roles[column] === "skip" &&
    roleOfHeading(heading) === "answer" &&
    columnOf(body, column).length > 0 &&
    (!fits || heading === headings[key]);
  return headings.flatMap((heading, column) => {
    if (column === key) return [roles];
    return isRival(heading, column) ? [roles.with(key, "skip").with(column, "answer")] : [];
  });
}

/** One unknown heading among the options may be a misspelt one. To skip it would shift the keys. */
function findStrayOption(known: KnownRoles): number | undefined {
  const [first, last] = [known.indexOf("option"), known.lastIndexOf("option")];
  const strays = [...known.keys()].filter(
    (column) => column > first && column < last && !known[column],
  );
  return strays.length === 1 ? strays[0] : undefined;
}

/** A key that names a place, such as "E" or "Option 5", whether or not the row has it. */
const POSITION = /^(?:\p{L}+[ _])?[a-j\d]\W?$/iu;

/** "Correct" beside options is their key. An answer that is never among them is one more option. */
export function settleRoles(
  roles: readonly ColumnRole[],
  body: readonly Row[],
): readonly ColumnRole[] {
  if (!roles.includes("option")) return roles;
  const keyed = roles.map((role) => (role === "correct" ? "answer" : role));
  const rows = findKeyedRows(body, keyed);
  const isOwnOption = (row: Fields) => !POSITION.test(row.key) && !fitsSomehow(row);
  const standsApart =
    rows.length > 1 &&
    shareOf(rows, isOwnOption) > 0.5 &&
    !rows.some((row) => resolveKey(row, "text"));
  // Beside keys that name places, a column headed "Incorrect" holds feedback and no option.
  const namesPlace = (row: Fields) =>
    POSITION.test(row.key) && fitsSomehow(row) && !hasNumbers(row);
  const hasWrongOptions = roles.includes("wrong") && shareOf(rows, namesPlace) <= 0.5;
  return standsApart || hasWrongOptions ? asUnkeyed(keyed) : keyed;
}

/** In a sheet of sums, an answer such as 2 that is one more option also passes for a place. */
function mayBeAnswersOrPlaces(roles: readonly ColumnRole[], body: readonly Row[]): boolean {
  const rows = findKeyedRows(body, settleRoles(roles, body));
  return (
    shareOf(rows, hasNumbers) > 0.5 &&
    !rows.every(fitsSomehow) &&
    !rows.some((row) => resolveKey(row, "text"))
  );
}

/** The same columns, where the answer is the right option and all the others are wrong. */
function asUnkeyed(roles: readonly ColumnRole[]): ColumnRole[] {
  return roles.map((role) => (role === "option" ? "wrong" : role));
}

function findKeyedRows(body: readonly Row[], roles: readonly ColumnRole[]): Fields[] {
  return body
    .map((row) => splitByRoles(row, roles))
    .filter((row) => row.key && row.options.some(Boolean));
}

const SAMPLE_ROWS = 100;
const MAX_HEADING_LENGTH = 30;

/** Whether a first row, in words that are not known, is unlike the questions below it. */
export function looksLikeHeadings(rows: readonly Row[], roles: readonly ColumnRole[]): boolean {
  const [top, ...others] = rows.slice(0, SAMPLE_ROWS).map((row) => splitByRoles(row, roles));
  if (!top) return false;
  const prompt = top.all("question")[0] ?? "";
  if (roleOfHeading(prompt) === "question" && roles.length > 2) return true;
  if (others.length === 0 || isAsking(prompt) || prompt.length > MAX_HEADING_LENGTH) return false;
  if (roles.includes("option") && top.key) {
    return !fitsSomehow(top) && top.key.length > 1 && !isNumber(top.key);
  }
  const isOddOneOut = (test: (row: Fields) => boolean) =>
    others.length > 2 && shareOf(others, test) > 0.9 && !test(top);
  const stems = top.all("wrong").map((cell) => /^(\p{L}.{0,30})\d$/u.exec(cell)?.[1]);
  return (
    (stems.length > 1 && stems.every((stem) => stem && stem === stems[0])) ||
    isOddOneOut((row) => isNumber(row.key)) ||
    isOddOneOut((row) => parseTruth(row.key) !== undefined) ||
    (!prompt.includes(" ") && isOddOneOut(({ all }) => all("question").some(isAsking)))
  );
}

/** Whether nothing shows that a first row is a question. "English, French" is like "dog, chien". */
export function mayBeHeadings({ cells }: Row, roles: readonly ColumnRole[]): boolean {
  const isLabel = (cell: string) =>
    /\p{L}/u.test(cell) &&
    cell.length <= MAX_HEADING_LENGTH &&
    !isAsking(cell) &&
    parseTruth(cell) === undefined;
  // Among options, a key that fits shows it.
  return !roles.includes("option") && cells.filter(Boolean).every(isLabel);
}

function splitByRoles(row: Row, roles: readonly ColumnRole[]): Fields {
  const options = orderOptions(roles, []);
  return splitIntoFields(row, {
    roles,
    options,
    headings: [],
    width: roles.length,
    separator: undefined,
  });
}

function hasNumbers({ key, options }: Fields): boolean {
  return isNumber(key) && options.some(isNumber);
}

function fitsSomehow(row: Fields): boolean {
  return KEY_KINDS.some((kind) => resolveKey(row, kind));
}
