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
import { findKeyReadings, type KeyKind, resolveKey } from "./answer-key.js";
import { formatColumns, type SheetSettings } from "./columns.js";
import { usualWidth } from "./guess-roles.js";
import { findHeadings, isGameTemplate, orderOptions, parseTruth } from "./headings.js";
import {
  findFirstRow,
  findRoles,
  looksLikeHeadings,
  mayBeHeadings,
  settleRoles,
} from "./layout.js";
import { type Fields, type Layout, splitIntoFields, toDraft } from "./sheet-row.js";
import { countFilled, isAsking, type Row, shareOf, type Table, widthOf } from "./table.js";

/* Reads one table, or asks what its columns or its keys mean. */

export type TableReading = DraftQuiz | QuizAmbiguity | QuizRefusal;

export function readTable(table: Table, settings: SheetSettings): TableReading {
  const named = settings.heading === "no" ? undefined : findHeadings(table.rows);
  const first = named ?? findFirstRow(table.rows);
  if (!first) return refuseQuiz(msg("quizFile.notQuiz"));
  const start = table.rows.indexOf(first);
  const [above, rows] = [table.rows.slice(0, start), table.rows.slice(start)];
  const isHeaded = named !== undefined || settings.heading === "yes";
  const filled = rows.slice(isHeaded ? 1 : 0).filter((row) => countFilled(row) > 1);
  // A template's unused rows may each have a number and a time limit, so this is only a first check.
  if (filled.length > 2 * MAX_QUIZ_QUESTIONS) return refuseTooMany();

  const { choices, isSure } = settings.roles
    ? { choices: [settings.roles], isSure: true }
    : findRoles(isHeaded ? first.cells : [], filled);
  const [likeliest] = choices;
  if (!likeliest) return refuseQuiz(msg("quizFile.notQuiz"));
  if (!isSure) {
    const readings = choices.map((roles) => ({
      label: describeRoles(roles),
      columns: formatColumns({ ...settings, roles }),
    }));
    const message = msg("quizFile.whichColumns");
    return { kind: "ambiguity", message, readings, ...toPreview(rows, likeliest) };
  }

  const roles = settings.key ? likeliest : settleRoles(likeliest, filled);
  const hasHeadings = isHeaded || (!settings.heading && looksLikeHeadings(rows, roles));
  const headings = hasHeadings ? first.cells : [];
  const width = Math.max(roles.length, hasHeadings ? first.written.length : usualWidth(filled));
  const options = orderOptions(roles, headings);
  const layout = { roles, options, headings, width, separator: table.separator };
  const reading = readRows(rows, layout, settings);
  if (reading.kind !== "drafts") return reading;

  // The title aside, any row that is passed over and could be a question is named.
  const passed = above.filter(
    (row) => countFilled(row) > 1 || row.cells.some((cell) => cell.includes("?")),
  );
  const remarks = [
    ...(isGameTemplate(headings) ? [] : passed),
    ...(hasHeadings && !isHeaded ? [first] : []),
  ];
  const title = above[0]?.cells.find((cell) => cell && !/template/i.test(cell));
  const isInDoubt =
    !hasHeadings && !settings.heading && rows.length > 1 && mayBeHeadings(first, roles);
  const drafts = Array.from(reading.drafts, (draft, index) =>
    isInDoubt && index === 0
      ? { ...draft, warnings: [...(draft.warnings ?? []), msg("quizFile.maybeHeading")] }
      : draft,
  );
  return { ...reading, title, drafts: [...remarks.map(describeHeading), ...drafts] };
}

const KEY_LABELS: Readonly<Record<KeyKind, Message>> = {
  letter: msg("quizFile.key.letter"),
  number: msg("quizFile.key.number"),
  number0: msg("quizFile.key.number0"),
  text: msg("quizFile.key.text"),
};

/** `rows` starts with the headings, if the layout has them. */
function readRows(
  rows: readonly Row[],
  layout: Layout,
  settings: SheetSettings,
): DraftQuiz | QuizAmbiguity {
  const { roles, headings } = layout;
  const sheet = toPreview(rows, roles);
  const questions = findQuestions(rows, layout);
  const keyed = questions.filter(
    ({ key, options, type }) => key && type !== "typed" && options.some(Boolean),
  );
  const isTemplate = isGameTemplate(headings);
  const kinds = findKeyReadings(keyed).map(({ kind }) => kind);
  const key = settings.key ?? (isTemplate && kinds.includes("number") ? "number" : undefined);
  if (!key && kinds.length > 1) {
    const readings = kinds.map((kind) => ({
      label: KEY_LABELS[kind],
      columns: formatColumns({ ...settings, roles, key: kind }),
    }));
    return { kind: "ambiguity", message: describeKeyDoubt(keyed, kinds), readings, ...sheet };
  }
  const hasOptions = roles.includes("option") || roles.includes("wrong");
  const hasTruths =
    hasOptions || shareOf(questions, (row) => parseTruth(row.key) !== undefined) > 0.5;
  const rules = { key: key ?? kinds[0] ?? "text", takesAny: isTemplate, hasTruths };
  return { kind: "drafts", drafts: questions.map((fields) => toDraft(fields, rules)), sheet };
}

/** Leaves out a template's numbered, empty rows and its advice, and the headings each time they come. */
function findQuestions(rows: readonly Row[], layout: Layout): Fields[] {
  const headings = layout.headings.join();
  return rows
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

function describeHeading({ number, cells }: Row): Draft {
  const words = excerptOf(cells.filter(Boolean).join(", "));
  return remark(atRow(number), plain(words), msg("quizFile.heading"));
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
