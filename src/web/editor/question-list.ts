// A game's questions, and the forms that add, change, move and remove them.

import { readAssignmentsOf } from "../../classroom/assignments/assignment.js";
import { findVisitors } from "../../classroom/visitors.js";
import {
  NOT_MARKDOWN,
  type QuestionChange,
  type QuestionList,
} from "../../editor/questions/change-questions.js";
import { loadQuestionList } from "../../editor/questions/question-threads.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { BLANK_QUESTION } from "../../formats/questions/written-question.js";
import { type Message, msg, sentences, type Wording } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath, withQuery } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import {
  pageLinks,
  pagingOf,
  ROWS_PER_PAGE,
  requireConfirmation,
  requireGame,
  showAdminPage,
} from "../render/admin-page.js";
import {
  QUESTION_BODY_LIMITS,
  type QuestionFormOptions,
  readQuestionForm,
  showQuestionForm,
} from "./question-form.js";
import { summariseQuestion, type TextContext } from "./question-summary.js";
import { editorsOnly, noReadableFile, requireEditor, requireItem } from "./request.js";

export const questionListRoutes: readonly Route[] = [
  get("/admin/games/:game/questions", (page) => showQuestions(page)),
  post("/admin/games/:game/questions", moveOrRemove),
  get("/admin/games/:game/questions/:number", showQuestion),
  post("/admin/games/:game/questions/:number", submitQuestion, QUESTION_BODY_LIMITS),
].map(editorsOnly);

/** A list of places to add a question to is no use if it is longer than this. */
const MAX_LISTED_PLACES = 500;

const NOTICES = {
  saved: msg("questionForm.saved"),
  moved: msg("questionForm.moved"),
  removed: msg("questionForm.removed"),
};

type LoadedQuestions = Awaited<ReturnType<typeof loadQuestions>>;

async function loadQuestions(page: PageRequest) {
  const { id, title, game, entry } = requireItem(page);
  const file = entry && (await requireEditor(page).open(entry));
  if (!file) throw noReadableFile(msg("error.notEditable"), entry);
  const list = await loadQuestionList(file.bytes);
  if (!list) throw new PageError(409, msg("error.notEditable"), refusalWording(NOT_MARKDOWN));
  const addressOf = (name: string) => page.url(`${adminPath("games", id, "pictures")}/${name}`);
  const context: TextContext = { format: list.format, language: game?.language, addressOf };
  return {
    ...list,
    id,
    title,
    context,
    version: file.version,
    path: adminPath("games", id, "questions"),
  };
}

async function showQuestions(
  page: PageRequest,
  fault?: FieldError,
  status?: number,
): Promise<void> {
  const { id, title, questions, free, context, version, path } = await loadQuestions(page);
  const paging = pagingOf(page, questions.length);
  const rows = questions.slice(paging.start, paging.start + ROWS_PER_PAGE).map((place, row) => {
    return { ...summariseQuestion(place.question, context), number: paging.start + row + 1, place };
  });
  const model = {
    rows,
    count: questions.length,
    canAdd: free.length > 0,
    paging: pageLinks(paging, (page) => withQuery(path, { page })),
    gamePath: adminPath("games", id),
    path,
    version,
    fault,
  };
  const heading = msg("questionForm.title", { game: title });
  showAdminPage(page, {
    view: "editor/question-list",
    title: heading,
    section: "games",
    notices: NOTICES,
    model,
    ...(status && { status }),
  });
}

/** The list's address, open at one question. */
function pathToQuestion(
  { path }: LoadedQuestions,
  number: number,
  notice?: keyof typeof NOTICES,
): string {
  return `${withQuery(path, { page: Math.ceil(number / ROWS_PER_PAGE), notice })}#question-${number}`;
}

/** The form for the question at `index`, or for a new one if there is none there. */
function formOptionsOf(loaded: LoadedQuestions, index: number): QuestionFormOptions {
  const { questions, free, context, version, shuffles, path } = loaded;
  const place = questions[index];
  if (place) {
    const [title, back] = [
      msg("questionForm.number", { number: index + 1 }),
      pathToQuestion(loaded, index + 1),
    ];
    return {
      ...context,
      question: place.question,
      title,
      back,
      hidden: { version, place: place.id },
    };
  }
  const places = free.slice(0, MAX_LISTED_PLACES).map((one) => [one.id, labelOf(one)] as const);
  return {
    ...context,
    question: { ...BLANK_QUESTION, shuffles },
    title: msg("questionForm.add"),
    back: path,
    hidden: { version },
    places,
  };
}

function labelOf({ id, title, grows }: QuestionList["free"][number]): Wording {
  if (grows) return msg(grows === "goal" ? "questionForm.beforeGoal" : "questionForm.sideRoom");
  return title ? `${id}: ${title}` : id;
}

async function showQuestion(page: PageRequest): Promise<void> {
  const loaded = await loadQuestions(page);
  const index = Number(page.param("number")) - 1;
  const isThere =
    page.param("number") === "new" ? loaded.free.length > 0 : index in loaded.questions;
  if (isThere) showQuestionForm(page, formOptionsOf(loaded, index));
  else page.redirect(loaded.path);
}

async function submitQuestion(page: PageRequest, form: Form): Promise<void> {
  const loaded = await loadQuestions(page);
  const index = loaded.questions.findIndex(({ id }) => id === form.optional("place"));
  const version = form.required("version");
  const current = formOptionsOf(loaded, index);
  // Until the teacher has been told of another's edit, a form that comes back keeps its version.
  const options = { ...current, hidden: { ...current.hidden, version } };
  const question = readQuestionForm(page, form, options);
  if (!question) return;
  const place = form.optional("place") ?? form.required("at");
  const warning = index < 0 && (await warnAboutMarks(page, [place]));
  if (warning && (await hasEntrants(page, loaded.id)))
    return showQuestionForm(page, options, form, { field: "at", message: HAS_ENTRANTS }, 409);
  if (warning && !confirm(page, form, options.title, warning, options.back)) return;

  const saved = await requireEditor(page).changeQuestions(
    loaded.id,
    { type: "set", place, question },
    version,
  );
  if (isRefusal(saved)) {
    const fault = { field: "prompt", message: refusalWording(saved) };
    return showQuestionForm(
      page,
      saved.conflict ? current : options,
      form,
      fault,
      saved.conflict && 409,
    );
  }
  const number = (await loadQuestions(page)).questions.findIndex(({ id }) => id === place) + 1;
  page.redirect(pathToQuestion(loaded, number, "saved"));
}

async function moveOrRemove(page: PageRequest, form: Form): Promise<void> {
  const loaded = await loadQuestions(page);
  const { questions } = loaded;
  const [place, version] = [form.required("place"), form.required("version")];
  const from = questions.findIndex(({ id }) => id === place);
  const isRemoval = form.optional("remove") !== undefined;
  const to = isRemoval ? from : Math.max(1, Math.min(questions.length, form.wholeNumber("to"))) - 1;
  const change: QuestionChange = isRemoval
    ? { type: "remove", place }
    : { type: "move", place, to };

  // A stale form is not asked about. The editor refuses it, or knows it for a double click.
  if (version === loaded.version) {
    if (from !== to && (await hasEntrants(page, loaded.id)))
      return showQuestions(page, { field: "questions", message: HAS_ENTRANTS }, 409);
    const shifted = from === to ? [] : questions.slice(Math.min(from, to), Math.max(from, to) + 1);
    const warning = isRemoval
      ? msg("questionForm.removeText")
      : await warnAboutMarks(
          page,
          shifted.map(({ id }) => id),
        );
    const title = msg("questionForm.number", { number: from + 1 });
    const button = isRemoval ? msg("questionForm.removeButton") : undefined;
    if (warning && !confirm(page, form, title, warning, pathToQuestion(loaded, from + 1), button))
      return;
  }
  const saved = await requireEditor(page).changeQuestions(loaded.id, change, version);
  if (isRefusal(saved))
    await showQuestions(
      page,
      { field: "questions", message: refusalWording(saved) },
      saved.conflict && 409,
    );
  else if (isRemoval)
    page.redirect(loaded.path, { notice: "removed", page: Math.ceil(from / ROWS_PER_PAGE) });
  else page.redirect(pathToQuestion(loaded, to + 1, "moved"));
}

const HAS_ENTRANTS = msg("questionForm.hasEntrants");

/**
 * Whether a pupil has entered any teacher's assignment of this game. One who has answered nothing
 * counts too: their hints are kept by place, and they may be about to answer the old question.
 */
async function hasEntrants({ site }: PageRequest, game: string): Promise<boolean> {
  for (const schoolClass of await site.scopeFor().classes()) {
    const assignments = await readAssignmentsOf(site.store, schoolClass, game);
    if (assignments.some(({ entrants }) => entrants.length > 0)) return true;
  }
  return false;
}

/** Marks are kept by place, so another question in one of these would inherit those given there. */
async function warnAboutMarks(
  page: PageRequest,
  places: readonly string[],
): Promise<Message | undefined> {
  const { site } = page;
  const visitors = await findVisitors(site.store, site.scopeFor(), requireGame(page), places);
  const marked = new Set<string>();
  for (const { answered } of visitors.values()) for (const id of answered) marked.add(id);
  return marked.size > 0
    ? sentences(msg("questionForm.marked", { count: marked.size }), msg("questionForm.marksStay"))
    : undefined;
}

function confirm(
  page: PageRequest,
  form: Form,
  title: Wording,
  text: Message,
  back: string,
  button = msg("questionForm.saveAnyway"),
): boolean {
  return requireConfirmation(page, form, { title, text, button, back });
}
