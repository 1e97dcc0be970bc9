// The maze maker's first pages: pasting or uploading a quiz, and saying what a sheet's columns hold.

import { randomInt } from "node:crypto";
import { parse } from "node:path";
import { importQuizInThread } from "../../editor/questions/question-threads.js";
import {
  DRAFT_KEPT_HOURS,
  type QuizDraft,
  QuizDrafts,
  SOURCE_FILE,
} from "../../editor/quiz-drafts.js";
import { refusalWording } from "../../engine/state.js";
import { MAX_SEED } from "../../formats/quiz/maker/make-maze.js";
import { describeAtPosition } from "../../formats/quiz/maker/write-questions.js";
import { COLUMN_ROLES } from "../../formats/quiz/quiz.js";
import { titleFromFileName } from "../../formats/starters/templates.js";
import { columnName } from "../../games/maze/grid.js";
import { sliceStart } from "../../text/format.js";
import { type Message, msg } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath, withQuery } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { scopeOf, showAdminPage } from "../render/admin-page.js";
import { requireEditor } from "./request.js";
import { GAME_BODY_LIMITS } from "./text-editor.js";

export const MAX_TITLE_LENGTH = 100;

export const quizUploadRoutes: readonly Route[] = [
  get("/admin/quiz", (page) => showUpload(page)),
  post("/admin/quiz", submitQuiz, GAME_BODY_LIMITS),
  get("/admin/quiz/:draft/columns", (page) => showColumns(page)),
  post("/admin/quiz/:draft/columns", chooseColumns, { maxFields: 300 }),
];

/** The drafts that this request may reach. Without a folder to add a game to, there are none. */
export function requireDrafts(page: PageRequest): QuizDrafts {
  const { whyClosed } = requireEditor(page);
  if (whyClosed) throw new PageError(409, msg("maker.title"), refusalWording(whyClosed));
  return new QuizDrafts(page.site.store, scopeOf(page).teacher);
}

/** The draft that the address names. */
export async function requireDraft(page: PageRequest) {
  const id = page.param("draft");
  const draft = await requireDrafts(page).find(id);
  if (draft) return { ...draft, id, path: adminPath("quiz", id) };
  throw new PageError(
    404,
    msg("maker.expired"),
    msg("maker.expiredText", { hours: DRAFT_KEPT_HOURS }),
  );
}

function showUpload(page: PageRequest, fault?: FieldError, cells = ""): void {
  requireDrafts(page);
  showAdminPage(page, {
    view: "editor/quiz-upload",
    title: msg("maker.title"),
    section: "games",
    model: {
      fault,
      cells,
      action: withQuery(adminPath("quiz"), { for: page.query("for") }),
    },
  });
}

async function submitQuiz(page: PageRequest, form: Form): Promise<void> {
  const [[upload], cells = ""] = [form.uploads, form.optional("cells")];
  if (Boolean(upload) === (cells.trim() !== ""))
    return showUpload(page, { field: "cells", message: msg("maker.pasteOrChoose") }, cells);
  const message = await beginQuiz(page, upload ?? { name: "", bytes: Buffer.from(cells) });
  if (message) showUpload(page, { field: upload ? "quiz" : "cells", message }, cells);
}

/** An upload, or pasted text, which has no name. */
export interface QuizFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Reads a quiz into a new draft, and leads to its page. If it cannot be read, this returns why. */
export function beginQuiz(page: PageRequest, { name, bytes }: QuizFile) {
  const title = name && titleFromFileName(parse(name).name);
  return readIntoDraft(page, bytes, {
    language: page.language.tag,
    title,
    theme: "cavern",
    order: "fixed",
    purpose: page.query("for"),
  });
}

async function readIntoDraft(
  page: PageRequest,
  bytes: Uint8Array,
  { language, title, theme, order, purpose }: Omit<QuizDraft, "unticked">,
  columns?: string,
): Promise<Message | undefined> {
  const drafts = requireDrafts(page);
  const read = await importQuizInThread({ bytes, columns, language, seed: randomInt(MAX_SEED) });
  if (read.kind === "refusal") return describeAtPosition(read.message, read.position);
  const [quiz, sheet] = read.kind === "quiz" ? [read.quiz, read.sheet] : [undefined, read];
  const named = quiz?.title || title || page.language.format(msg("maker.untitled"));
  const id = await drafts.begin(
    {
      language,
      title: sliceStart(named, MAX_TITLE_LENGTH),
      theme,
      order,
      purpose,
      unticked: [],
      sheet,
      columns,
    },
    { questions: quiz?.questions ?? [], notes: quiz?.notes ?? [] },
    new Map([...(quiz?.pictures ?? []), ...(sheet ? [[SOURCE_FILE, bytes] as const] : [])]),
  );
  page.redirect(quiz ? adminPath("quiz", id) : adminPath("quiz", id, "columns"));
  return undefined;
}

async function showColumns(
  page: PageRequest,
  fault?: FieldError,
  picked?: readonly string[],
): Promise<void> {
  const { sheet, path } = await requireDraft(page);
  if (!sheet) return page.redirect(path);
  const columns = (picked ?? sheet.roles).map((role, index) => ({ role, name: columnName(index) }));
  const roles = COLUMN_ROLES.map((role) => [role, msg("maker.role", { role })]);
  const model = { ...sheet, columns, roles, path, fault };
  showAdminPage(page, {
    view: "editor/quiz-columns",
    title: msg("maker.columns"),
    section: "games",
    model,
  });
}

/** The form gives one of the readings that were offered, or else a role for each column. */
async function chooseColumns(page: PageRequest, form: Form): Promise<void> {
  const draft = await requireDraft(page);
  const bytes = await requireDrafts(page).readFile(draft.id, SOURCE_FILE);
  if (!draft.sheet || !bytes) return page.redirect(draft.path);
  const roles = draft.sheet.roles.map((role, index) => form.optional(`role-${index}`) ?? role);
  // New roles leave alone what else was settled, such as which sheet of a workbook to read.
  const settled = draft.columns?.split(",").filter((item) => item.includes("=")) ?? [];
  const message = await readIntoDraft(
    page,
    bytes,
    draft,
    form.optional("reading") ?? [...roles, ...settled].join(","),
  );
  if (message) await showColumns(page, { field: "role-0", message }, roles);
}
