// The teacher's page for one assignment while it runs, with its controls.

import { randomUUID } from "node:crypto";
import {
  approveRequest,
  checkNumberOf,
  dropRequest,
  readApprovalRequests,
} from "../../classroom/assignments/approvals.js";
import { lastSwitchOf, readClock, readOpeningClock } from "../../classroom/assignments/clock.js";
import { extendClock, switchClock } from "../../classroom/assignments/controls.js";
import { deleteAssignmentsOf } from "../../classroom/assignments/deleting.js";
import { describeTeam } from "../../classroom/assignments/entering.js";
import type { PupilResult } from "../../classroom/assignments/results.js";
import { boardStageOf, summariseRun } from "../../classroom/board.js";
import { type IGame, isRefusal, refusalWording } from "../../engine/state.js";
import { mapInSlices } from "../../runtime/time-slicer.js";
import { msg } from "../../text/message.js";
import { isLocalAddress } from "../classroom/address.js";
import { describePlace, REFRESH_SECONDS } from "../classroom/board.js";
import { drawQr } from "../classroom/cards.js";
import { readAddressForPupils } from "../classroom/pupil-address.js";
import { type FieldError, type Form, notAChoice } from "../http/form.js";
import { adminPath, doorPath, withQuery } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { viewGradebook } from "../lti/gradebook.js";
import { redirectBack, requireConfirmation, showAdminPage } from "../render/admin-page.js";
import {
  ASSIGNMENTS_PATH,
  type AssignmentRequest,
  loadResults,
  titleOf,
  withAssignment,
} from "./request.js";
import { MINUTES, readNumberField } from "./rules-form.js";
import { viewTimeLeft } from "./time-left.js";

const NOTICES = {
  extend: msg("assignment.extended"),
  approved: msg("assignment.approved"),
  passed: msg("board.passed"),
  "moved-on": msg("seeker.movedOn"),
};

export const assignmentBoardRoutes: readonly Route[] = [
  get(
    "/admin/assignments/:code",
    withAssignment((request) => showBoard(request)),
  ),
  post("/admin/assignments/:code/clock", withAssignment(changeClock)),
  post("/admin/assignments/:code/requests", withAssignment(answerRequest)),
  post("/admin/assignments/:code/delete", withAssignment(remove)),
];

/** How to get in, and the clock. The projector shows these too. */
export async function viewEntrance({ page, assignment, path }: AssignmentRequest) {
  const { code, entrants } = assignment;
  const address = await readAddressForPupils(page);
  const link = address + doorPath(code);
  // Each pupil has a clock of their own. The one shown is that of the last to enter.
  const latest = entrants.findLast(({ isRemoved }) => !isRemoved)?.entered;
  const opening = readOpeningClock(assignment);
  const clock = latest
    ? readClock(assignment, [], Date.parse(latest))
    : { ...opening, status: "waiting" as const };
  return {
    path,
    code,
    address,
    link,
    qr: drawQr(link),
    isLinked: assignment.lti !== undefined,
    isLocal: !assignment.lti && isLocalAddress(address),
    status: opening.status,
    lastSwitch: lastSwitchOf(assignment),
    timeLeft: opening.status === "over" ? undefined : viewTimeLeft(assignment, clock),
  };
}

async function showBoard(
  request: AssignmentRequest,
  fault?: FieldError,
  form?: Form,
): Promise<void> {
  const { page, assignment, game, path } = request;
  const { results, removed } = await loadResults(request);
  const names = new Map([...results, ...removed].map(({ pupil }) => [pupil.id, pupil.name]));
  const requests = (await readApprovalRequests(page.site.store, assignment.code)).flatMap(
    (asked) => {
      const name = names.get(asked.pupil.id);
      return name && !asked.isApproved ? [{ ...asked, name, number: checkNumberOf(asked) }] : [];
    },
  );
  const isRefreshing = page.query("refresh") === "on";
  const rows = await mapInSlices(results, (result) => ({
    ...viewRow(result, game),
    cameAfter: names.get(result.entrant?.cameAfter ?? ""),
  }));
  const model = {
    ...(await viewEntrance(request)),
    rules: assignment.rules,
    gradebook: await viewGradebook(request, [...results, ...removed]),
    requests,
    rows: rows.toSorted((a, b) => Number(b.stage === "stuck") - Number(a.stage === "stuck")),
    entered: results.filter(({ entrant }) => entrant).length,
    removed: removed.map(({ pupil }) => pupil),
    gamePath: game && adminPath("games", game.id),
    isListed: page.site.games.find(assignment.game) !== undefined,
    here: withQuery(path, { refresh: isRefreshing && "on" }),
    toggle: withQuery(path, { refresh: !isRefreshing && "on" }),
    refreshing: isRefreshing ? REFRESH_SECONDS : undefined,
    typedMinutes: form?.optional("minutes"),
    once: randomUUID(),
    fault,
  };
  showAdminPage(page, {
    view: "assignments/board",
    title: titleOf(request),
    section: "assignments",
    notices: NOTICES,
    refresh: model.refreshing,
    model,
  });
}

function viewRow(result: PupilResult, game: IGame | undefined) {
  const { pupil, status, points, outOf, isOverridden, attempts } = result;
  const run = status?.record && summariseRun(status.record.save);
  const isPlaying = status?.clock.status === "running" && !status.isOver;
  const isStuck =
    isPlaying && run && boardStageOf({ ...run, everWon: false }, Date.now()) === "stuck";
  const team = status?.participant.team;
  return {
    pupil,
    team: team && describeTeam(team),
    stage: isStuck ? "stuck" : stageOf(result),
    place:
      run && game && !status.isOver
        ? { ...describePlace(game, run), misses: run.missesHere }
        : undefined,
    answered: attempts.at(-1)?.marks.length,
    questions: game?.guide?.questions?.count,
    left: isPlaying && status.clock.left < Infinity ? status.clock.left / 1000 : undefined,
    points,
    outOf,
    isOverridden,
  };
}

function stageOf({ status, damage }: PupilResult) {
  if (damage) return "damaged";
  if (!status) return "absent";
  return status.record?.current.isFinished ? "finished" : status.clock.status;
}

const SWITCHES = ["start", "pause", "end"] as const;

async function changeClock(request: AssignmentRequest, form: Form): Promise<void> {
  const { page, assignment, path } = request;
  const action = form.required("action");
  const type = SWITCHES.find((one) => one === action);
  if (type) await switchClock(page.site.store, assignment, type);
  else if (action !== "extend") throw notAChoice("action");
  else {
    const fault = await extendFromForm(request, form, undefined);
    if (fault) return showBoard(request, fault, form);
  }
  redirectBack(page, form, path, action);
}

/** Gives more time to all, or to one pupil. Returns what is wrong with the form, if anything is. */
export async function extendFromForm(
  { page, assignment }: AssignmentRequest,
  form: Form,
  pupil: string | undefined,
): Promise<FieldError | undefined> {
  const minutes = readNumberField(form, "minutes", MINUTES);
  if (isRefusal(minutes)) return { field: "minutes", message: refusalWording(minutes) };
  if (!minutes.value)
    return { field: "minutes", message: msg("form.number", { min: 1, max: MINUTES.max }) };
  const once = form.optional("once")?.slice(0, 64) || randomUUID();
  await extendClock(page.site.store, assignment, { minutes: minutes.value, pupil, once });
  return undefined;
}

async function answerRequest({ page, assignment: { code }, path }: AssignmentRequest, form: Form) {
  const [{ store }, id] = [page.site, form.required("request")];
  const pupil = form.optional("approve");
  await (pupil ? approveRequest(store, code, id, pupil) : dropRequest(store, code, id));
  redirectBack(page, form, path, pupil ? "approved" : "refused");
}

async function remove(request: AssignmentRequest, form: Form): Promise<void> {
  const { page, assignment, schoolClass, path } = request;
  const title = msg("seekers.delete", { who: titleOf(request) });
  const warning = {
    title,
    text: msg("assignment.deleteText"),
    button: msg("assignment.delete"),
    back: path,
  };
  if (!requireConfirmation(page, form, warning)) return;
  await deleteAssignmentsOf(page.site.store, schoolClass, [assignment]);
  page.redirect(ASSIGNMENTS_PATH, { notice: "deleted" });
}
