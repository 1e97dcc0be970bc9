// The form for one question, which the maze maker's preview and a game's list of questions share.

import { MAX_OPTIONS } from "../../formats/limits.js";
import { findQuestionFault } from "../../formats/questions/question-faults.js";
import {
  picturesIn,
  readText,
  readTypedAnswer,
  retypeText,
  toTypedText,
  valueTestOf,
} from "../../formats/questions/question-text.js";
import { writeTypedAnswer } from "../../formats/questions/write-inline.js";
import {
  BLANK_QUESTION,
  QUESTION_KINDS,
  type WrittenQuestion,
} from "../../formats/questions/written-question.js";
import { msg, type Wording } from "../../text/message.js";
import { type FieldError, type Form, notAChoice } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import type { BodyLimits } from "../http/route.js";
import { showAdminPage } from "../render/admin-page.js";
import type { TextContext } from "./question-summary.js";

/** Each row has up to five fields, and as many hints again may follow. */
export const QUESTION_BODY_LIMITS: BodyLimits = {
  maxBytes: 128 * 1024,
  maxFields: 10 * MAX_OPTIONS,
};

export interface QuestionFormOptions extends TextContext {
  /** As it is saved. The form's fields are compared with this, to tell which have changed. */
  readonly question: WrittenQuestion;
  readonly title: Wording;
  /** Where to go without saving. */
  readonly back: string;
  /** Fields that come back with the form. */
  readonly hidden?: Readonly<Record<string, string>>;
  /** The places to choose from, for a new question. */
  readonly places?: readonly (readonly [id: string, label: Wording])[] | undefined;
}

const MIN_ROWS = 4;
const MORE_ROWS = 3;

/** How many rows each list has in the form. There is always a blank one, unless the list is full. */
function countRows({ options, pairs, hints }: WrittenQuestion, kind: string, extra: number) {
  const rows = (filled: number, least: number) =>
    Math.max(filled, Math.min(MAX_OPTIONS, Math.max(least, filled + 1) + extra));
  const indexes = (length: number) => Array.from({ length }, (_, index) => index);
  return {
    options: indexes(kind === "typed" ? 0 : rows(options.length, kind === "choice" ? MIN_ROWS : 1)),
    pairs: indexes(kind === "pairs" ? rows(pairs.length, MIN_ROWS) : 0),
    hints: indexes(rows(hints.length, 1)),
  };
}

/** `form` is what was sent, if the form is coming back. */
export function showQuestionForm(
  page: PageRequest,
  options: QuestionFormOptions,
  form?: Form,
  fault?: FieldError,
  status?: number,
): void {
  const { question, format, addressOf, title } = options;
  const asked = form?.optional("kind") ?? page.query("kind");
  const kind = QUESTION_KINDS.find((known) => known === asked) ?? question.kind;
  const extra = (form?.wholeNumber("extra") ?? 0) + (form?.optional("more") ? MORE_ROWS : 0);
  const rows = countRows(question, kind, extra);

  const plain = (name: string, saved: string) => form?.optional(name) ?? saved;
  const tick = (name: string, saved = false) => ({
    name,
    isTicked: form ? form.optional(name) !== undefined : saved,
  });
  const text = (name: string, markdown = "") => {
    const nodes = readText(markdown, format, addressOf);
    return {
      name,
      value: plain(name, toTypedText(nodes)),
      pictures: picturesIn(nodes),
      drop: tick(`drop-${name}`),
    };
  };
  const model = {
    ...options,
    action: page.path,
    source: { language: options.language },
    kind,
    kinds: QUESTION_KINDS.map((kind) => [kind, msg("questionForm.kind", { kind })]),
    extra,
    place: form?.optional("at"),
    prompt: text("prompt", question.prompt),
    options: rows.options.map((row) => ({
      text: text(`option-${row}`, question.options[row]?.text),
      feedback: text(`feedback-${row}`, question.options[row]?.feedback),
      right: tick(`right-${row}`, question.options[row]?.isRight),
    })),
    pairs: rows.pairs.map((row) => [
      text(`left-${row}`, question.pairs[row]?.left),
      text(`match-${row}`, question.pairs[row]?.right),
    ]),
    hints: rows.hints.map((row) => text(`hint-${row}`, question.hints[row])),
    explanation: text("explanation", question.explanation),
    answers: plain(
      "answers",
      question.answers.map((answer) => readTypedAnswer(answer, format)).join("\n"),
    ),
    draws: plain("draws", question.draws.join("\n")),
    within: plain("within", question.within),
    points: plain("points", question.points),
    needsAll: tick("all", question.needsAll),
    shuffles: tick("shuffle", question.shuffles),
    isExact: tick("exact", question.isExact),
    fault,
  };
  showAdminPage(page, {
    view: "editor/question-form",
    title,
    section: "games",
    model,
    ...(status && { status }),
  });
}

/** A name, and an expression that can hold nothing but numbers, names and signs. */
const DRAW = /^[\p{L}\p{M}\p{N}_]+ *=[\p{L}\p{M}\p{N}_ .+*/()-]+$/u;

/** The question that the form now holds. If it has a fault or wants more rows, the form is shown again. */
export function readQuestionForm(
  page: PageRequest,
  form: Form,
  options: QuestionFormOptions,
): WrittenQuestion | undefined {
  const question = questionInForm(form, options);
  const isBadDraw = (draw: string) => !options.question.draws.includes(draw) && !DRAW.test(draw);
  const fault = question.draws.some(isBadDraw)
    ? { field: "draws", message: msg("questionFault.draw") }
    : findQuestionFault(question, 2);
  if (form.optional("more")) showQuestionForm(page, options, form);
  else if (fault) showQuestionForm(page, options, form, fault);
  else return question;
  return undefined;
}

function questionInForm(
  form: Form,
  { question: saved, format }: QuestionFormOptions,
): WrittenQuestion {
  const kind = QUESTION_KINDS.find((known) => known === form.required("kind"));
  if (!kind) throw notAChoice("kind");
  const rows = countRows(saved, kind, form.wholeNumber("extra"));
  const isTicked = (name: string) => form.optional(name) !== undefined;
  const line = (name: string) => (form.optional(name) ?? "").replace(/\s+/g, " ").trim();
  const lines = (name: string) =>
    (form.optional(name) ?? "").split(/[\r\n]+/).flatMap((text) => text.trim() || []);

  const draws = lines("draws");
  const isValue = valueTestOf({ ...saved, draws }, format);
  const text = (name: string, markdown = "") =>
    retypeText(markdown, format, {
      typed: form.optional(name) ?? "",
      keepsPictures: !isTicked(`drop-${name}`),
      isValue,
    });
  const answer = (typed: string) =>
    saved.answers.find((old) => readTypedAnswer(old, format) === typed) ??
    writeTypedAnswer(typed, isValue);

  const options = rows.options.map((row) => ({
    text: text(`option-${row}`, saved.options[row]?.text),
    isRight: kind === "choice" && isTicked(`right-${row}`),
    feedback: kind === "choice" ? text(`feedback-${row}`, saved.options[row]?.feedback) : "",
  }));
  const pairs = rows.pairs.map((row) => ({
    left: text(`left-${row}`, saved.pairs[row]?.left),
    right: text(`match-${row}`, saved.pairs[row]?.right),
  }));
  return {
    ...BLANK_QUESTION,
    kind,
    prompt: text("prompt", saved.prompt),
    options: options.filter((option) => option.text !== ""),
    pairs: pairs.filter(({ left, right }) => left !== "" || right !== ""),
    hints: rows.hints.flatMap((row) => text(`hint-${row}`, saved.hints[row]) || []),
    explanation: text("explanation", saved.explanation),
    points: line("points"),
    draws,
    ...(kind === "choice" && {
      needsAll: isTicked("all"),
      shuffles: isTicked("shuffle"),
      isExact: saved.kind === kind && saved.isExact,
    }),
    ...(kind === "typed" && {
      answers: lines("answers").flatMap((typed) => answer(typed) || []),
      within: line("within"),
      isExact: isTicked("exact"),
    }),
  };
}
