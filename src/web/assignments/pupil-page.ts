// One pupil in one assignment: each of their attempts, and what a teacher can do for them.

import { randomUUID } from "node:crypto";
import {
  kindOfMark,
  type NumberedQuestion,
  numberQuestions,
} from "../../classroom/assignments/analysis.js";
import { openAttempt } from "../../classroom/assignments/attempt-slot.js";
import { overrideMark, setRemoved } from "../../classroom/assignments/controls.js";
import { describeTeam } from "../../classroom/assignments/entering.js";
import type { PupilResult, ScoredAttempt } from "../../classroom/assignments/results.js";
import { letPast } from "../../classroom/teacher-actions.js";
import { placeRenamer } from "../../engine/guide.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { sumPoints } from "../../play/score.js";
import { mapInSlices } from "../../runtime/time-slicer.js";
import { msg } from "../../text/message.js";
import { seekerPath } from "../classroom/seeker-list.js";
import type { FieldError, Form } from "../http/form.js";
import { noSuchGame, PageError } from "../http/page-error.js";
import { get, post, type Route } from "../http/route.js";
import { redirectBack, showAdminPage } from "../render/admin-page.js";
import { extendFromForm } from "./board.js";
import { type AssignmentRequest, loadResults, titleOf, withAssignment } from "./request.js";
import { readNumberField } from "./rules-form.js";

interface PupilRequest extends AssignmentRequest {
  readonly result: PupilResult;
  readonly pupilPath: string;
}

const PATH = "/admin/assignments/:code/pupils/:id";

export const assignmentPupilRoutes: readonly Route[] = [
  get(
    PATH,
    withPupil((request) => showPupil(request)),
  ),
  post(`${PATH}/time`, withPupil(giveTime)),
  post(`${PATH}/mark`, withPupil(setMark)),
  post(`${PATH}/removed`, withPupil(switchRemoved)),
  post(`${PATH}/pass`, withPupil(passQuestion)),
];

function withPupil(handler: (request: PupilRequest, form: Form) => Promise<void> | void) {
  return withAssignment(async (request, form) => {
    const { results, removed } = await loadResults(request, request.page.param("id"));
    const [result] = [...results, ...removed];
    if (!result) throw new PageError(404, msg("error.noSeeker"), msg("error.noSeekerText"));
    return handler(
      { ...request, result, pupilPath: `${request.path}/pupils/${result.pupil.id}` },
      form,
    );
  });
}

async function showPupil(request: PupilRequest, fault?: FieldError, form?: Form): Promise<void> {
  const { page, assignment, game, path, pupilPath, result } = request;
  const { pupil, status, counted, attempts } = result;
  const questions = numberQuestions(game, attempts);
  const team = status?.participant.team;
  const extensions = assignment.events.flatMap((event) =>
    event.type === "extend" && event.pupil === pupil.id ? event.minutes : [],
  );
  const model = {
    ...result,
    attempts: await mapInSlices(attempts, (attempt) => ({
      ...attempt,
      rows: viewAnswers(attempt, questions, placeRenamer(game ?? {})),
      isCounted: attempt === counted,
    })),
    team: team && describeTeam(team),
    rules: assignment.rules,
    extraMinutes: sumPoints(extensions),
    typedMark: form?.optional("points") ?? (result.isOverridden ? result.points : ""),
    typedMinutes: form?.optional("minutes"),
    back: { path, title: titleOf(request) },
    pupilPath,
    seekerPath: seekerPath(pupil),
    once: randomUUID(),
    fault,
  };
  const notices = { extended: msg("assignment.extended"), marked: msg("assignment.marked") };
  showAdminPage(page, {
    view: "assignments/pupil",
    title: pupil.name,
    section: "assignments",
    notices,
    model,
  });
}

function viewAnswers(
  attempt: ScoredAttempt,
  questions: readonly NumberedQuestion[],
  rename: (place: string) => string,
) {
  const marks = new Map(attempt.marks.map((mark) => [mark.place, mark]));
  const hinted = attempt.hints.map(rename);
  return questions.map(({ place, number, prompt, describe }) => {
    const mark = marks.get(place);
    return {
      number,
      prompt,
      kind: kindOfMark(mark),
      first: mark?.first ? describe(mark.first) : "",
      tries: mark?.tries ?? 0,
      hints: hinted.filter((id) => id === place).length,
    };
  });
}

async function giveTime(request: PupilRequest, form: Form): Promise<void> {
  const fault = await extendFromForm(request, form, request.result.pupil.id);
  if (fault) await showPupil(request, fault, form);
  else request.page.redirect(request.pupilPath, { notice: "extended" });
}

async function setMark(request: PupilRequest, form: Form): Promise<void> {
  const { page, assignment, result, pupilPath } = request;
  const points = readNumberField(form, "points", { min: 0, max: result.outOf });
  if (isRefusal(points))
    return showPupil(request, { field: "points", message: refusalWording(points) }, form);
  await overrideMark(page.site.store, assignment, result.pupil.id, points.value);
  page.redirect(pupilPath, { notice: "marked" });
}

async function switchRemoved({ page, assignment, result, path }: PupilRequest, form: Form) {
  await setRemoved(
    page.site.store,
    assignment,
    result.pupil.id,
    form.required("removed") === "yes",
  );
  page.redirect(path);
}

async function passQuestion({ page, assignment, game, result, path }: PupilRequest, form: Form) {
  if (!game) throw noSuchGame();
  const attempt =
    result.entrant && (await openAttempt(page.site.store, assignment, game, result.entrant));
  const passed = attempt && (await letPast(attempt.context, form.required("place")));
  redirectBack(page, form, path, passed?.status === "taken" ? "passed" : "moved-on");
}
