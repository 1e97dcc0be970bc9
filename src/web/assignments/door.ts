// An assignment's door: a code, a name and perhaps a team lead straight into its game.

import { parseSeekerName } from "../../accounts/name.js";
import { readSeeker, type Seeker } from "../../accounts/seeker.js";
import { isSecondClick } from "../../accounts/sign-in.js";
import {
  askForApproval,
  checkNumberOf,
  dropRequest,
  readApprovalRequests,
  requestIdOf,
} from "../../classroom/assignments/approvals.js";
import {
  type Assignment,
  findAssignment,
  findEntrant,
} from "../../classroom/assignments/assignment.js";
import { readOpeningClock } from "../../classroom/assignments/clock.js";
import {
  addEntrant,
  checkEntry,
  listTeamsWithRoom,
  pupilsFormTeams,
} from "../../classroom/assignments/entering.js";
import { classes, type SchoolClass } from "../../classroom/classes.js";
import { isRefusal, type Refusal, refusalWording, refuse } from "../../engine/state.js";
import { msg, type Wording } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { doorPath } from "../http/paths.js";
import { noteFirstVisit } from "../http/rate-limits.js";
import { get, post, type Route } from "../http/route.js";
import { answerLinkedDoor } from "../lti/door.js";
import { looksOf } from "../play/looks.js";
import { findAssignmentWithLimit } from "./code-limit.js";
import {
  addPupil,
  findOwnPupil,
  findPupil,
  type Identification,
  type KnownPupil,
  provePupil,
  switchTo,
} from "./identity.js";

/** How often a page that waits for the teacher reloads. */
export const WAITING_REFRESH_SECONDS = 4;

export const doorRoutes: readonly Route[] = [
  get("/go", followCode),
  get("/go/:code", withDoor(openDoor)),
  post("/go/:code", withDoor(answerDoor)),
  get("/go/:code/asked", awaitApproval),
];

interface Door {
  readonly page: PageRequest;
  readonly assignment: Assignment;
  readonly schoolClass: SchoolClass;
}

/** What was typed at the door, and what is wrong with it. */
interface DoorForm {
  readonly seeker?: string | undefined;
  readonly team?: string | undefined;
  readonly fault?: FieldError;
  readonly notice?: Wording | undefined;
  /** The name is in the class already, so the form asks for its words too. */
  readonly needsProof?: boolean;
  /** The id of the pupil that the browser is signed in as, who may have a later closing time. */
  readonly pupil?: string | undefined;
}

/** The front page's form leads here. */
function followCode(page: PageRequest): void {
  const code = page
    .query("code")
    ?.replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
  if (code) page.redirect(doorPath(encodeURIComponent(code)));
  else page.show({ view: "assignments/code", title: [msg("door.code")], model: {} });
}

function withDoor(handler: (door: Door, form: Form) => Promise<void>) {
  return async (page: PageRequest, form: Form): Promise<void> => {
    const code = page.param("code");
    const assignment = await findAssignmentWithLimit(page, code);
    if (assignment?.lti) return answerLinkedDoor(page, assignment, form);
    const schoolClass = assignment && (await classes.read(page.site.store, assignment.classId));
    if (schoolClass) return handler({ page, assignment, schoolClass }, form);
    const fault = { field: "code", message: msg("door.wrongCode") };
    page.show({
      view: "assignments/code",
      title: [fault.message],
      status: 404,
      model: { code, fault },
    });
  };
}

const NOTICES = new Map([
  ["refused", msg("door.refused")],
  ["again", msg("door.tryAgain")],
]);

async function openDoor(door: Door): Promise<void> {
  const { page, assignment } = door;
  const pupil = (await findOwnPupil(page, assignment.classId)) ?? (await page.seeker());
  const number = findEntrant(assignment, pupil?.id)?.team;
  const team = assignment.teams.find((one) => one.number === number)?.name;
  const seeker = pupil?.secret ? pupil.name : undefined;
  const notice = NOTICES.get(page.query("notice") ?? "");
  showDoor(door, { seeker, team, notice, pupil: pupil?.id });
}

function showDoor({ page, assignment, schoolClass }: Door, form: DoorForm, status = 200): void {
  const { code, rules } = assignment;
  const game = page.site.games.findEvenHidden(assignment.game);
  const { title = assignment.title, language } = game ?? {};
  const clock = readOpeningClock(assignment, form.pupil ? [form.pupil] : []);
  const model = {
    ...form,
    ...rules,
    path: doorPath(code),
    game: { title, language },
    className: schoolClass.name,
    isClosed: clock.status === "over",
    closes: clock.closes,
    teams: pupilsFormTeams(assignment) ? listTeamsWithRoom(assignment) : undefined,
  };
  noteFirstVisit(page);
  const palette = game && looksOf(game).palette;
  page.show({
    view: "assignments/door",
    title: [form.fault?.message, title],
    status,
    palette,
    model,
  });
}

async function answerDoor(door: Door, form: Form): Promise<void> {
  const { page, assignment } = door;
  const typed = { seeker: form.optional("seeker") ?? "", team: form.optional("team") ?? "" };
  const turnAway = (refusal: Refusal, status: number) => {
    const fault = { field: refusal.field ?? "seeker", message: refusalWording(refusal) };
    showDoor(door, { ...typed, fault, needsProof: fault.field === "secret" }, status);
  };
  const name = parseSeekerName(typed.seeker);
  if (isRefusal(name)) return turnAway(name, 422);

  const holder = await findPupil(page, name, door.schoolClass);
  if (!holder && assignment.rules.isListOnly) return turnAway(refuse(msg("door.notOnList")), 403);
  // Tried first without writing, so that nobody is added to the class only to be turned away.
  const request = { pupil: holder ?? NEWCOMER, team: typed.team };
  const refusal = await checkEntry(page.site.store, assignment, request);
  if (refusal) return turnAway(refusal, refusal.field ? 422 : 403);

  if (holder && form.optional("ask") !== undefined) return askTeacher(door, holder, typed.team);
  const proof = holder && (await provePupil(page, holder, form.optional("secret") ?? ""));
  // The first click of a double click makes the pupil, and its answer is thrown away with its cookie.
  const mayBeRepeat =
    proof?.status === "needsProof" && holder?.name === name.name && isSecondClick(holder);
  const who = !proof || mayBeRepeat ? await addPupil(page, name, door.schoolClass) : proof;
  if (who.status !== "known") return turnAway(...explainIdentification(door, who));

  await enter(page, assignment, who, typed.team);
}

const NEWCOMER = { id: "", recordKey: "" };

function explainIdentification(
  { page, assignment }: Door,
  who: Exclude<Identification, { status: "known" }>,
): [Refusal, number] {
  const field = "secret";
  if (who.status !== "slowed") {
    const isWrong = who.status === "wrong";
    const taken = assignment.rules.isListOnly ? "door.prove" : "door.taken";
    return [{ ...refuse(msg(isWrong ? "signIn.wrong" : taken)), field }, isWrong ? 422 : 409];
  }
  page.response.set("Retry-After", String(who.seconds));
  return [{ ...refuse(msg("signIn.slowed", { seconds: who.seconds })), field }, 429];
}

/** Signs a pupil in, puts them among the entrants, and leads them into the game. */
async function enter(
  page: PageRequest,
  assignment: Assignment,
  { pupil, words }: KnownPupil,
  team: string,
) {
  const { store, cookies } = page.site;
  const signedInAs = (await page.seeker())?.id;
  await switchTo(page, pupil);
  if (words) cookies.words.write(page.response, words);

  const refusal = await addEntrant(store, assignment, { pupil, team, signedInAs });
  // The browser has a new session, so a form cannot be shown until its next request.
  if (refusal) page.redirect(doorPath(assignment.code), { notice: "again" });
  else page.redirect(doorPath(assignment.code, "play"));
}

async function askTeacher({ page, assignment }: Door, { id, recordKey }: Seeker, team: string) {
  const request = { id: requestIdOf(page.browser ?? ""), pupil: { id, recordKey }, team };
  await askForApproval(page.site.store, assignment.code, request);
  page.redirect(doorPath(assignment.code, "asked"));
}

/** Only a browser that has asked learns anything here, so it needs no limit on guessing. */
async function awaitApproval(page: PageRequest): Promise<void> {
  const { store } = page.site;
  const code = page.param("code");
  const assignment = await findAssignment(store, code);
  const requests =
    assignment && page.browser ? await readApprovalRequests(store, assignment.code) : [];
  const request = requests.find(({ id }) => id === requestIdOf(page.browser ?? ""));
  const pupil = request && (await readSeeker(store, request.pupil));
  if (!assignment || !request || !pupil)
    return page.redirect(doorPath(encodeURIComponent(code)), { notice: "refused" });

  if (request.isApproved) {
    await dropRequest(store, assignment.code, request.id);
    return enter(page, assignment, { pupil }, request.team);
  }
  page.show({
    view: "assignments/asked",
    title: [msg("door.asked"), assignment.title],
    refresh: WAITING_REFRESH_SECONDS,
    model: { name: pupil.name, number: checkNumberOf(request), path: page.path },
  });
}
