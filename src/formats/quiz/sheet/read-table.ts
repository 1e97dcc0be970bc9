import { type Message, msg } from "../../../text/message.js";
import { MAX_QUIZ_QUESTIONS } from "../../limits.js";
import {
  atRow,
  type Draft,
  type DraftQuiz,
  excerptOf,
  plain,
  refuseQuiz,
  refuseTooMany,
  remark,
} from "../draft.js";
import type { ColumnRole, QuizAmbiguity, QuizRefusal, SheetPreview } from "../quiz.js";
import { findKeyReadings, KEY_KINDS, type KeyKind, resolveKey } from "./answer-key.js";
import { formatColumns, type SheetSettings } from "./columns.js";
import { guessRoles, isAsking, type RoleGuess } from "./guess-roles.js";
import {
  findHeadings,
  isGameTemplate,
  parseTruth,
  roleOfHeading,
  rolesOfHeadings,
} from "./headings.js";
import { type Fields, type Layout, splitIntoFields, toDraft } from "./sheet-row.js";
import { countFilled, isNumber, type Row, shareOf, type Table, widthOf } from "./table.js";

/* Reads one table: finds its headings, its columns' roles and its kind of key, or asks for them. */

export type TableReading = DraftQuiz | QuizAmbiguity | QuizRefusal;

export function readTable(table: Table, settings: SheetSettings): TableReading {
  const named = settings.heading === "no" ? undefined : findHeadings(table.rows);
  const start = named ? table.rows.indexOf(named) : findFirstRow(table.rows);
  const rows = table.rows.slice(start);
  const [first] = rows;
  if (start < 0 || !first) return refuseQuiz(msg("quizFile.notQuiz"));
  const isHeaded = named !== undefined || settings.heading === "yes";
  const body = rows.slice(isHeaded ? 1 : 0);
  const filled = body.filter((row) => countFilled(row) > 1);
  if (filled.length > 2 * MAX_QUIZ_QUESTIONS) return refuseTooMany();

  const { layouts, isSure } = settings.roles
    ? { layouts: [settings.roles], isSure: true }
    : findRoles(isHeaded ? first.cells : [], filled);
  const [likeliest] = layouts;
  if (!likeliest) return refuseQuiz(msg("quizFile.notQuiz"));
  const sheet = toPreview(rows, likeliest);
  if (!isSure || layouts.length > 1) {
    const readings = layouts.map((roles) => ({
      label: describeRoles(roles),
      columns: formatColumns({ ...settings, roles }),
    }));
    return { kind: "ambiguity", message: msg("quizFile.whichColumns"), readings, ...sheet };
  }

  const roles = settleRoles(likeliest, filled, settings);
  const hasHeadings =
    isHeaded || (!settings.heading && looksLikeHeadings(first, rows.slice(1), roles));
  const headings = hasHeadings ? first.cells : [];
  const usualWidth =
    filled.map(({ cells }) => cells.length).sort((a, b) => a - b)[filled.length >> 1] ?? 0;
  const width = Math.max(roles.length, hasHeadings ? first.written.length : usualWidth);
  const layout = { roles, headings, width, separator: table.separator };
  const questions = findQuestions(rows.slice(hasHeadings ? 1 : 0), layout);

  const keyed = questions.filter(
    ({ key, options, type }) => key && type !== "typed" && options.some(Boolean),
  );
  const isTemplate = isGameTemplate(headings);
  const keys = findKeyReadings(keyed).map(({ kind }) => kind);
  const key = settings.key ?? (isTemplate && keys.includes("number") ? "number" : undefined);
  if (!key && keys.length > 1) {
    const readings = keys.map((kind) => ({
      label: msg(`quizFile.key.${kind}`),
      columns: formatColumns({ ...settings, roles, key: kind }),
    }));
    return { kind: "ambiguity", message: describeKeyDoubt(keyed, keys), readings, ...sheet };
  }

  const isVerdict = ({ all }: Fields) =>
    parseTruth(all("answer")[0] ?? all("correct")[0] ?? "") !== undefined;
  const hasTruths =
    roles.includes("option") || roles.includes("wrong") || shareOf(questions, isVerdict) > 0.5;
  const rules = { key: key ?? keys[0] ?? "text", takesAny: isTemplate, hasTruths };
  const above = table.rows.slice(0, start);
  const drafts = [
    ...(isTemplate ? [] : describeRowsAbove(above)),
    ...(hasHeadings && !isHeaded ? [describeRow(first, msg("quizFile.heading"))] : []),
    ...questions.map((fields) => toDraft(fields, rules)),
  ];
  const title = above[0]?.cells.find((cell) => cell && !/template/i.test(cell));
  return { kind: "drafts", title, drafts, sheet: toPreview(rows, roles) };
}

/** A title may stand above the table, and so may a line such as "Date:, 3 May". */
function findFirstRow(rows: readonly Row[]): number {
  const counts = rows.map(countFilled).filter((count) => count > 1);
  const usual = counts.sort((a, b) => a - b)[counts.length >> 1] ?? 2;
  return rows.findIndex((row) => countFilled(row) >= (usual > 4 ? 3 : 2));
}

function findRoles(headings: readonly string[], body: readonly Row[]): RoleGuess {
  const known = rolesOfHeadings(headings);
  const has = (...roles: ColumnRole[]) => roles.some((role) => known.includes(role));
  if (!has("question") || !has("answer", "correct")) return guessRoles(body, known);
  const asHeaded = { layouts: [known.map((role) => role ?? "skip")], isSure: true };
  if (has("option", "wrong", "correct")) return asHeaded;
  // The columns whose headings are not known may be the options that the answer names.
  const guess = guessRoles(body, known);
  return guess.isSure && guess.layouts[0]?.includes("option") ? guess : asHeaded;
}

/** "Correct" beside options is their key. An answer that is never among them is one more option. */
function settleRoles(
  roles: readonly ColumnRole[],
  body: readonly Row[],
  { key }: SheetSettings,
): readonly ColumnRole[] {
  if (!roles.includes("option")) return roles;
  const keyed = roles.map((role) => (role === "correct" ? "answer" : role));
  const layout = {
    roles: keyed,
    headings: [],
    width: Number.POSITIVE_INFINITY,
    separator: undefined,
  };
  const rows = body
    .map((row) => splitIntoFields(row, layout))
    .filter((row) => row.key && row.options.some(Boolean));
  const isStray = (row: Fields) =>
    !/^(?:[a-j]|\d)$|^\S+ ?[a-j1-9]$/i.test(row.key) && !fitsSomehow(row);
  const isApart =
    roles.includes("wrong") ||
    (!key &&
      rows.length > 1 &&
      shareOf(rows, isStray) > 0.5 &&
      !rows.some((row) => resolveKey(row, "text")));
  return isApart ? keyed.map((role) => (role === "option" ? "wrong" : role)) : keyed;
}

function fitsSomehow(row: Fields): boolean {
  return KEY_KINDS.some((kind) => resolveKey(row, kind));
}

/** Whether a first row in words that are not known is unlike the questions below it. */
function looksLikeHeadings(
  first: Row,
  rest: readonly Row[],
  roles: readonly ColumnRole[],
): boolean {
  const layout = { roles, headings: [], width: Number.POSITIVE_INFINITY, separator: undefined };
  const top = splitIntoFields(first, layout);
  const others = rest.slice(0, 100).map((row) => splitIntoFields(row, layout));
  const [prompt = ""] = top.all("question");
  if (roleOfHeading(prompt) === "question" && roles.length > 2) return true;
  if (others.length === 0 || isAsking(prompt) || prompt.length > 30) return false;
  if (roles.includes("option") && top.key)
    return !fitsSomehow(top) && top.key.length > 1 && !isNumber(top.key);
  const answerOf = ({ all }: Fields) => all("answer")[0] ?? all("correct")[0] ?? "";
  const most = (test: (row: Fields) => boolean) =>
    others.length > 2 && shareOf(others, test) > 0.9 && !test(top);
  const stems = top.all("wrong").map((cell) => /^(\p{L}.*?)\d$/u.exec(cell)?.[1]);
  return (
    (stems.length > 1 && stems.every((stem) => stem && stem === stems[0])) ||
    most((row) => isNumber(answerOf(row))) ||
    most((row) => parseTruth(answerOf(row)) !== undefined) ||
    (!prompt.includes(" ") && most(({ all }) => isAsking(all("question")[0] ?? "")))
  );
}

/** Leaves out a template's numbered, empty rows and its advice, and headings that are repeated. */
function findQuestions(body: readonly Row[], layout: Layout): Fields[] {
  const headings = layout.headings.join();
  return body
    .filter(({ cells }) => cells.join() !== headings)
    .map((row) => splitIntoFields(row, layout))
    .filter(({ all, row }, index) => {
      const isAdvice =
        index === 0 && /^text of the question\s+\(required\)/i.test(all("question")[0] ?? "");
      const holdsText = (["question", "option", "answer", "correct", "wrong"] as const).some(
        (role) => all(role).length > 0,
      );
      // A question that strayed into another column must still be named.
      return !isAdvice && (holdsText || row.cells.some(isAsking));
    });
}

/** The first is the title. Any other that could be a question is named. */
function describeRowsAbove(rows: readonly Row[]): Draft[] {
  return rows
    .filter(({ cells }) => cells.some((cell) => /[?؟]/.test(cell)))
    .map((row) => describeRow(row, msg("quizFile.heading")));
}

function describeRow(row: Row, reason: Message): Draft {
  return remark(atRow(row.number), plain(excerptOf(row.cells.filter(Boolean).join(", "))), reason);
}

function describeRoles(roles: readonly ColumnRole[]): Message {
  const column = Math.max(roles.indexOf("answer"), roles.indexOf("correct")) + 1;
  if (roles.includes("option")) return msg("quizFile.layout.key", { column });
  return msg(roles.includes("wrong") ? "quizFile.layout.correct" : "quizFile.layout.typed", {
    column,
  });
}

/** Names the first row that two kinds of key read differently. */
function describeKeyDoubt(rows: readonly Fields[], kinds: readonly KeyKind[]): Message {
  const meaningsOf = (row: Fields) => [
    ...new Set(
      kinds.flatMap(
        (kind) =>
          resolveKey(row, kind)
            ?.map((index) => row.options[index])
            .join(", ") ?? [],
      ),
    ),
  ];
  const doubtful = rows.find((row) => meaningsOf(row).length > 1);
  const [first = "", second = ""] = doubtful ? meaningsOf(doubtful).map(excerptOf) : [];
  return msg("quizFile.whichKey", {
    row: doubtful?.row.number ?? 1,
    key: excerptOf(doubtful?.key ?? ""),
    first,
    second,
  });
}

const PREVIEW_ROWS = 6;

export function toPreview(all: readonly Row[], roles: readonly ColumnRole[]): SheetPreview {
  const rows = all.slice(0, PREVIEW_ROWS);
  const columns = [...Array(Math.max(widthOf(rows), roles.length)).keys()];
  return {
    rows: rows.map(({ cells }) => columns.map((column) => excerptOf(cells[column] ?? ""))),
    roles: columns.map((column) => roles[column] ?? "skip"),
  };
}
