// One seeker's page, and what a teacher does there.

import { randomUUID } from "node:crypto";
import { parseSchoolId } from "../../accounts/name.js";
import { moveToClass } from "../../accounts/namesakes.js";
import type { Save } from "../../accounts/save.js";
import { readSeeker, type Seeker, setSchoolId } from "../../accounts/seeker.js";
import type { RunSummary } from "../../classroom/board.js";
import { deleteSeekers, giveNewName, letPast, resetSave } from "../../classroom/teacher-actions.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { Context } from "../../play/context.js";
import { readSavesToShow, viewPlace } from "../../play/view.js";
import { catchGameError } from "../../runtime/log.js";
import { messageFor } from "../../text/language.js";
import { msg, type Wording } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import { noSuchGame, PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { get, post, type Route } from "../http/route.js";
import {
  findGame,
  redirectBack,
  requireConfirmation,
  scopeOf,
  showAdminPage,
} from "../render/admin-page.js";
import { renewCards } from "./cards.js";
import {
  type ClassFields,
  classFieldsFor,
  ensureClass,
  parseClassFields,
  readClassFields,
  viewClassFields,
} from "./class-names.js";
import { DELETION_WARNING, finishDeleting, seekerPath } from "./seeker-list.js";

export const MOVED_ON = msg("seeker.movedOn");

const NOTICES = {
  renamed: msg("seeker.renamed"),
  moved: msg("seeker.moved"),
  "school-id": msg("schoolId.saved"),
  reset: msg("seeker.wasReset"),
  passed: msg("seeker.passed"),
  "moved-on": MOVED_ON,
};

export const seekerPageRoutes: readonly Route[] = [
  get("/admin/seekers/:id", (page) => showSeeker(page)),
  post("/admin/seekers/:id/group", moveSeeker),
  post("/admin/seekers/:id/name", rename),
  post("/admin/seekers/:id/school-id", changeSchoolId),
  post("/admin/seekers/:id/words", renewSeeker),
  post("/admin/seekers/:id/reset", resetGame),
  post("/admin/seekers/:id/pass", passQuestion),
  post("/admin/seekers/:id/delete", deleteSeeker),
];

async function showSeeker(
  page: PageRequest,
  typed?: Partial<ClassFields> & { name?: string; schoolId?: string; fault: FieldError },
) {
  const { summary, seeker, schoolClass } = await requireSeeker(page);
  const saves = await readSavesToShow(page.site.store, seeker, page.site.log);
  const model = {
    path: seekerPath(seeker),
    name: seeker.name,
    schoolId: seeker.schoolId,
    ...(await viewClassFields(page, classFieldsFor(page, schoolClass))),
    achievements: seeker.achievements,
    games: summary.runs.flatMap((run) => viewGame(page, seeker, run, saves.get(run.game)) ?? []),
    once: randomUUID(),
    ...typed,
  };
  const [view, title] = ["classroom/seeker", seeker.name];
  showAdminPage(page, { view, section: "seekers", title, notices: NOTICES, model });
}

function viewGame(page: PageRequest, seeker: Seeker, run: RunSummary, save: Save | undefined) {
  const { games, log } = page.site;
  const game = findGame(page, run.game);
  if (!game) return undefined;
  // The save is restored, because the game may have been edited since the seeker's last move.
  const position = catchGameError(game, log, () => {
    if (!save) return undefined;
    const { id, scene } = viewPlace(game, games.courses, seeker, save);
    const { title, ending, question } = scene;
    // Every page of a story has the story's title, so only the passage's name tells the place.
    const place = { id, title: title === game.title ? id : messageFor(title, scene) };
    return { place, ending, question: question?.prompt };
  });
  const { place, ending, moves, traps, hints, misses } = run;
  return {
    id: game.id,
    title: game.title,
    ...(position ?? { place: { id: place, title: place }, ending }),
    tally: [
      msg("count.moves", { count: moves }),
      msg("count.traps", { count: traps }),
      msg("count.hints", { count: hints }),
      msg("count.wrongAnswers", { count: misses.length }),
    ],
  };
}

async function moveSeeker(page: PageRequest, form: Form): Promise<void> {
  const { seeker } = await requireSeeker(page);
  // Without this field, the seeker would be taken out of their class in silence.
  form.required("group");
  const typed = readClassFields(form);
  const chosen = await parseClassFields(page, typed);
  if ("field" in chosen) return showSeeker(page, { ...typed, fault: chosen });
  if (await moveToClass(page.site.store, seeker, await ensureClass(page, chosen))) {
    const message = msg("seeker.nameInClass", { name: seeker.name });
    return showSeeker(page, { ...typed, fault: { field: "group", message } });
  }
  page.redirect(seekerPath(seeker), { notice: "moved" });
}

async function changeSchoolId(page: PageRequest, form: Form): Promise<void> {
  const { seeker, schoolClass } = await requireSeeker(page);
  const typed = form.required("school-id");
  const showFault = (message: Wording) =>
    showSeeker(page, { schoolId: typed, fault: { field: "school-id", message } });
  const parsed = parseSchoolId(typed);
  if (isRefusal(parsed)) return showFault(refusalWording(parsed));
  const { schoolId } = parsed;
  const classmates = schoolClass ? await scopeOf(page).pupilsOf(schoolClass) : [];
  if (schoolId && classmates.some((other) => other.schoolId === schoolId && other.id !== seeker.id))
    return showFault(msg("schoolId.taken"));
  await setSchoolId(page.site.store, seeker, schoolId);
  page.redirect(seekerPath(seeker), { notice: "school-id" });
}

async function rename(page: PageRequest, form: Form): Promise<void> {
  const { seeker } = await requireSeeker(page);
  const name = form.required("name");
  const refusal = await giveNewName(page.site.store, seeker, name);
  if (refusal)
    return showSeeker(page, { name, fault: { field: "name", message: refusalWording(refusal) } });
  page.redirect(seekerPath(seeker), { notice: "renamed" });
}

async function renewSeeker(page: PageRequest, form: Form): Promise<void> {
  const { summary } = await requireSeeker(page);
  return renewCards(page, form, [summary], summary.name, seekerPath(summary));
}

async function resetGame(page: PageRequest, form: Form): Promise<void> {
  const { seeker, game, context } = await loadContext(page, form);
  const warning = {
    title: msg("seeker.confirmReset", { game: game.title, name: seeker.name }),
    text: msg("seeker.confirmResetText"),
    button: msg("seeker.confirmResetButton"),
    back: seekerPath(seeker),
  };
  if (!requireConfirmation(page, form, warning)) return;
  await resetSave(context);
  page.redirect(seekerPath(seeker), { notice: "reset" });
}

async function passQuestion(page: PageRequest, form: Form): Promise<void> {
  const { seeker, context } = await loadContext(page, form);
  const { status } = await letPast(context, form.optional("place") ?? context.state.id);
  redirectBack(page, form, seekerPath(seeker), status === "taken" ? "passed" : "moved-on");
}

async function deleteSeeker(page: PageRequest, form: Form): Promise<void> {
  // A second click finds the seeker gone, which is what it asked for.
  if (await scopeOf(page).isDeleted(page.param("id"))) return finishDeleting(page);
  const { summary } = await requireSeeker(page);
  const [title, back] = [msg("seekers.delete", { who: summary.name }), seekerPath(summary)];
  const warning = { title, text: DELETION_WARNING, button: msg("seeker.confirmDelete"), back };
  if (!requireConfirmation(page, form, warning)) return;
  await deleteSeekers(page.site.store, [summary]);
  return finishDeleting(page);
}

async function requireSeeker(page: PageRequest) {
  const summary = await scopeOf(page).findSeeker(page.param("id"));
  const seeker = summary && (await readSeeker(page.site.store, summary));
  if (!summary || !seeker)
    throw new PageError(404, msg("error.noSeeker"), msg("error.noSeekerText"));
  return { summary, seeker, schoolClass: await scopeOf(page).findClass(summary.classId) };
}

/** The Context of that seeker, in the game that the form names. */
async function loadContext(page: PageRequest, form: Form) {
  const { store, games } = page.site;
  const { seeker } = await requireSeeker(page);
  const game = findGame(page, form.required("game"));
  if (!game) throw noSuchGame();
  return { seeker, game, context: await Context.of(store, game, games.courses, seeker) };
}
