// The maze maker's preview of a quiz as it was understood, and the making of its maze.

import { randomInt } from "node:crypto";
import { extname } from "node:path";
import { setGameHidden } from "../../catalogue/site-settings.js";
import type { SaveRefusal } from "../../editor/file-edit.js";
import type { SavedGame } from "../../editor/game-editor.js";
import { SOURCE_FILE } from "../../editor/quiz-drafts.js";
import { isRefusal, refusalWording, refuse, THEMES } from "../../engine/state.js";
import { QUESTION_ORDERS } from "../../formats/quiz/maker/floor-plan.js";
import { MAX_SEED, makeMaze } from "../../formats/quiz/maker/make-maze.js";
import { describeNote, picturesUsedIn } from "../../formats/quiz/maker/write-questions.js";
import { loadLanguage } from "../../runtime/load-language.js";
import { sliceStart } from "../../text/format.js";
import { msg } from "../../text/message.js";
import { isLocalAddress } from "../classroom/address.js";
import { readAddressForPupils } from "../classroom/pupil-address.js";
import { type FieldError, type Form, notAChoice } from "../http/form.js";
import { noSuchPage } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath, playPath, withQuery } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { SVG_CONTENT_SECURITY_POLICY } from "../play/pictures.js";
import { pagingOf, ROWS_PER_PAGE, requireGame, showAdminPage } from "../render/admin-page.js";
import { QUESTION_BODY_LIMITS, readQuestionForm, showQuestionForm } from "./question-form.js";
import { summariseQuestion, type TextContext } from "./question-summary.js";
import { MAX_TITLE_LENGTH, requireDraft, requireDrafts } from "./quiz-upload.js";
import { requireEditor } from "./request.js";

export const quizPreviewRoutes: readonly Route[] = [
  get("/admin/quiz/:draft", (page) => showPreview(page)),
  post("/admin/quiz/:draft", submitPreview),
  get("/admin/quiz/:draft/pictures/:name", sendDraftPicture),
  get("/admin/quiz/:draft/questions/:number", showCorrection),
  post("/admin/quiz/:draft/questions/:number", submitCorrection, QUESTION_BODY_LIMITS),
  get("/admin/games/:game/ready", showReady),
];

type LoadedDraft = Awaited<ReturnType<typeof requireDraft>>;

function textContextOf({ path, language }: LoadedDraft, page: PageRequest): TextContext {
  return { format: 2, language, addressOf: (name) => page.url(`${path}/pictures/${name}`) };
}

async function showPreview(page: PageRequest, fault?: FieldError): Promise<void> {
  const draft = await requireDraft(page);
  const { questions, notes, path, sheet, game } = draft;
  if (game) return finishQuiz(page, draft, game);
  if (sheet?.readings) return page.redirect(`${path}/columns`);
  const paging = pagingOf(page, questions.length);
  const unticked = new Set(draft.unticked);
  const rows = questions.slice(paging.start, paging.start + ROWS_PER_PAGE).map((question, row) => {
    const index = paging.start + row;
    return {
      ...summariseQuestion(question, textContextOf(draft, page)),
      number: index + 1,
      isTicked: !unticked.has(index),
    };
  });
  const [leftOut, changed] = [true, false].map((kind) =>
    notes.filter(({ isLeftOut }) => isLeftOut === kind).map(describeNote),
  );
  const model = {
    ...draft,
    count: questions.length,
    rows,
    paging,
    leftOut,
    changed,
    themes: THEMES.map((theme) => [theme, msg("maker.themeName", { theme })]),
    fault,
  };
  const notices = { corrected: msg("questionForm.saved") };
  showAdminPage(page, {
    view: "editor/quiz-preview",
    title: msg("maker.check"),
    section: "games",
    notices,
    model,
  });
}

/** Every button sends the whole form, so that no tick and no title is lost on the way to another page. */
async function submitPreview(page: PageRequest, form: Form): Promise<void> {
  const draft = await requireDraft(page);
  const { id, path, questions } = draft;
  const theme = THEMES.find((known) => known === form.required("theme"));
  const order = QUESTION_ORDERS.find((known) => known === form.required("order"));
  if (!theme || !order) throw notAChoice(theme ? "order" : "theme");
  const title = sliceStart(
    form
      .required("title")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
    MAX_TITLE_LENGTH,
  );
  const { start } = pagingOf(page, questions.length);
  const shown = [...questions.keys()].slice(start, start + ROWS_PER_PAGE);
  await requireDrafts(page).update(id, ({ unticked }) => ({
    title,
    theme,
    order,
    unticked: [
      ...unticked.filter((index) => !shown.includes(index)),
      ...shown.filter((index) => form.optional(`use-${index + 1}`) === undefined),
    ],
  }));

  if (form.optional("correct"))
    return page.redirect(`${path}/questions/${form.wholeNumber("correct")}`);
  if (form.optional("page")) return page.redirect(path, { page: form.wholeNumber("page") });
  const made = await requireDrafts(page).withLock(id, () => makeGameOnce(page));
  if (isRefusal(made))
    await showPreview(page, { field: made.field ?? "title", message: refusalWording(made) });
  else finishQuiz(page, draft, made.id);
}

async function makeGameOnce(page: PageRequest): Promise<SavedGame | SaveRefusal> {
  const [drafts, draft] = [requireDrafts(page), await requireDraft(page)];
  if (draft.game) return { id: draft.game };
  const unticked = new Set(draft.unticked);
  const questions = draft.questions.filter((_, index) => !unticked.has(index));
  if (draft.title === "") return refuse(msg("editor.needsName"));
  if (questions.length === 0) return { ...refuse(msg("maker.noneTicked")), field: "questions" };

  const text = makeMaze(questions, {
    ...draft,
    language: loadLanguage(draft.language),
    seed: randomInt(MAX_SEED),
  });
  const pictures = [];
  for (const name of picturesUsedIn(text, draft.files)) {
    const bytes = await drafts.readFile(draft.id, name);
    if (bytes) pictures.push({ name, bytes });
  }
  const saved = await requireEditor(page).addNew(draft.title, text, pictures);
  if (isRefusal(saved)) return saved;
  if (draft.purpose) await setGameHidden(page.site.store, saved.id, true);
  await drafts.update(draft.id, () => ({ game: saved.id }));
  return saved;
}

/** The last step: where a teacher goes once the maze is made, and again on a second click. */
function finishQuiz(page: PageRequest, { purpose }: LoadedDraft, game: string): void {
  if (purpose === "assignment") page.redirect(adminPath("assignments"), { game });
  else if (purpose) page.redirect(adminPath("links", purpose), { game });
  else page.redirect(adminPath("games", game, "ready"));
}

async function showReady(page: PageRequest): Promise<void> {
  const { id, title } = requireGame(page);
  const address = (await readAddressForPupils(page)) + playPath(id);
  const model = {
    path: adminPath("games", id),
    board: adminPath("board", id),
    address,
    isHidden: page.site.games.isHidden(id),
    assign: withQuery(adminPath("assignments"), { game: id }),
    isLocal: isLocalAddress(address),
  };
  showAdminPage(page, {
    view: "editor/quiz-ready",
    title: msg("maker.ready", { title }),
    section: "games",
    model,
  });
}

async function sendDraftPicture(page: PageRequest): Promise<void> {
  const name = page.param("name");
  const bytes =
    name !== SOURCE_FILE && (await requireDrafts(page).readFile(page.param("draft"), name));
  if (!bytes) throw noSuchPage();
  page.response.set({
    "Content-Security-Policy": SVG_CONTENT_SECURITY_POLICY,
    "Cache-Control": "private, max-age=3600",
  });
  page.response.type(extname(name)).send(bytes);
}

async function loadCorrection(page: PageRequest) {
  const draft = await requireDraft(page);
  const number = Number(page.param("number"));
  const question = draft.questions[number - 1];
  if (!question) throw noSuchPage();
  const back = (query = "") =>
    `${draft.path}?page=${Math.ceil(number / ROWS_PER_PAGE)}${query}#question-${number}`;
  const title = msg("questionForm.number", { number });
  return {
    draft,
    number,
    back,
    options: { ...textContextOf(draft, page), question, title, back: back() },
  };
}

async function showCorrection(page: PageRequest): Promise<void> {
  showQuestionForm(page, (await loadCorrection(page)).options);
}

async function submitCorrection(page: PageRequest, form: Form): Promise<void> {
  const { draft, number, back, options } = await loadCorrection(page);
  const question = readQuestionForm(page, form, options);
  if (!question) return;
  await requireDrafts(page).setQuestion(draft.id, number - 1, question);
  page.redirect(back("&notice=corrected"));
}
