// An assignment's results: the grid, the hardest questions, the chart and the files.

import { acceptAnswerIn } from "../../classroom/accepted-answers.js";
import {
  findHardestQuestions,
  kindOfMark,
  numberQuestions,
  traceProgress,
} from "../../classroom/assignments/analysis.js";
import { oneForEachParticipant } from "../../classroom/assignments/results.js";
import { writeGradebookCsv, writeResultsCsv } from "../../classroom/assignments/results-csv.js";
import { MAX_FIELD_LENGTH } from "../../engine/node.js";
import { mapInSlices } from "../../runtime/time-slicer.js";
import { msg } from "../../text/message.js";
import { slugify } from "../../text/names.js";
import { acceptInGame } from "../editor/game-page.js";
import { type Form, notAChoice } from "../http/form.js";
import { withQuery } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import {
  pageLinks,
  pagingOf,
  ROWS_PER_PAGE,
  scopeOf,
  showAdminPage,
} from "../render/admin-page.js";
import { type AssignmentRequest, loadResults, titleOf, withAssignment } from "./request.js";

export const assignmentResultRoutes: readonly Route[] = [
  get("/admin/assignments/:code/results", withAssignment(showResults)),
  get("/admin/assignments/:code/results.csv", withAssignment(sendResults)),
  post("/admin/assignments/:code/answers", withAssignment(acceptAnswer), { maxBytes: 64 * 1024 }),
];

/** A team's attempt is counted once, however many share it. */
async function loadAnalysis(request: AssignmentRequest) {
  const { results } = await loadResults(request);
  const attempts = oneForEachParticipant(results).flatMap(({ counted }) => counted ?? []);
  return { results, attempts, questions: numberQuestions(request.game, attempts) };
}

async function showResults(request: AssignmentRequest): Promise<void> {
  const { page, assignment, path } = request;
  const { results, attempts, questions } = await loadAnalysis(request);
  const paging = pagingOf(page, questions.length);
  const onPage = <T>(all: readonly T[]) => all.slice(paging.start, paging.start + ROWS_PER_PAGE);
  const columns = onPage(questions);
  const rows = await mapInSlices(results, (result) => {
    const marks = new Map(result.counted?.marks.map((mark) => [mark.place, mark]));
    return { ...result, cells: columns.map(({ place }) => kindOfMark(marks.get(place))) };
  });
  const model = {
    path,
    columns,
    rows,
    paging: pageLinks(paging, (number) => withQuery(`${path}/results`, { page: number })),
    hardest: onPage(await findHardestQuestions(questions, attempts)),
    chart: { points: await traceProgress(assignment, attempts), questions: questions.length },
    damaged: results.flatMap(({ pupil, damage }) => (damage ? [pupil.name] : [])),
    withoutId: results.filter(({ pupil, points }) => points !== undefined && !pupil.schoolId)
      .length,
  };
  const title = msg("common.labelled", { label: msg("results.heading"), text: titleOf(request) });
  const notices = {
    accepted: msg("assignment.acceptedInGame"),
    counted: msg("assignment.acceptedHere"),
  };
  showAdminPage(page, {
    view: "assignments/results",
    title,
    section: "assignments",
    notices,
    model,
  });
}

async function sendResults(request: AssignmentRequest): Promise<void> {
  const { page, assignment, schoolClass } = request;
  const { results, questions } = await loadAnalysis(request);
  const { language } = page;
  const isForGradebook = page.query("for") === "gradebook";
  const delimiter = page.query("separator") === "semicolon" ? ";" : ",";
  const csv = isForGradebook
    ? writeGradebookCsv(results, language)
    : await writeResultsCsv(results, questions, { delimiter, language });
  const name = slugify(
    [schoolClass.name, assignment.title, isForGradebook ? "gradebook" : ""].join(" "),
  );
  page.response
    .attachment(`${name || assignment.code}.csv`)
    .set("Cache-Control", "no-store")
    .send(csv);
}

/** The answer counts in this assignment. It is added to the game too, if that is the teacher's to change. */
async function acceptAnswer({ page, assignment, game, path }: AssignmentRequest, form: Form) {
  const place = form.required("place");
  const answer = form.required("answer").replace(/\r\n?/g, "\n");
  const question = numberQuestions(game, []).find((one) => one.place === place);
  if (!question?.isSameForAll || answer.length > MAX_FIELD_LENGTH) throw notAChoice("answer");

  await acceptAnswerIn(page.site.store, { assignment: assignment.code }, game, place, answer);
  const isInGame =
    scopeOf(page).mayEditGame(assignment.game) &&
    !(await acceptInGame(page, assignment.game, place, answer));
  page.redirect(`${path}/results`, { notice: isInGame ? "accepted" : "counted" });
}
