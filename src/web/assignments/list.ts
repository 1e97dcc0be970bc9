// A teacher's assignments, and the form that sets one.

import { randomUUID } from "node:crypto";
import {
  createAssignment,
  MAX_ATTEMPTS,
  readAssignmentIn,
} from "../../classroom/assignments/assignment.js";
import { readOpeningClock } from "../../classroom/assignments/clock.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { msg } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath, withQuery } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import {
  pageLinks,
  pagingOf,
  ROWS_PER_PAGE,
  scopeOf,
  showAdminPage,
} from "../render/admin-page.js";
import { ASSIGNMENTS_PATH } from "./request.js";
import { listTimeZones, readAssignmentForm, serverTimeZone } from "./rules-form.js";

export const assignmentListRoutes: readonly Route[] = [
  get(ASSIGNMENTS_PATH, (page) =>
    showList(page, { game: page.query("game"), class: page.query("class") }),
  ),
  post(ASSIGNMENTS_PATH, setAssignment),
];

async function showList(
  page: PageRequest,
  typed: Record<string, string | undefined>,
  fault?: FieldError,
) {
  const scope = scopeOf(page);
  const classes = await scope.classes();
  const listed = classes
    .flatMap(({ id, name, assignments }) =>
      assignments.map((one) => ({ ...one, classId: id, group: name })),
    )
    .sort((a, b) => Date.parse(b.created) - Date.parse(a.created));
  const paging = pagingOf(page, listed.length);
  const found = await Promise.all(
    listed
      .slice(paging.start, paging.start + ROWS_PER_PAGE)
      .map(async ({ code, classId, group }) => {
        const assignment = await readAssignmentIn(page.site.store, classId, code);
        if (!assignment) return [];
        const { status } = readOpeningClock(assignment);
        return [{ ...assignment, group, status, path: adminPath("assignments", code) }];
      }),
  );
  const rows = found.flat();
  const model = {
    rows,
    paging: pageLinks(paging, (number) => withQuery(ASSIGNMENTS_PATH, { page: number })),
    games: scope.games(),
    // The owner sees every class, but a typed name means one that they teach.
    classes: [...new Set((await scope.taughtClasses()).map(({ name }) => name))],
    zones: listTimeZones(),
    // A page cannot ask the browser for its time zone, so the teacher's last choice is offered again.
    typed: { zone: rows[0]?.rules.timeZone ?? serverTimeZone(), once: randomUUID(), ...typed },
    maxAttempts: MAX_ATTEMPTS,
    fault,
  };
  showAdminPage(page, {
    view: "assignments/list",
    title: msg("admin.assignments"),
    section: "assignments",
    notices: { deleted: msg("assignment.deleted") },
    model,
  });
}

async function setAssignment(page: PageRequest, form: Form): Promise<void> {
  const made = await createFromForm(page, form);
  if (!isRefusal(made)) return page.redirect(adminPath("assignments", made.code));
  const fault = { field: made.field ?? "class", message: refusalWording(made) };
  return showList(page, Object.fromEntries(form.entries()), fault);
}

async function createFromForm(page: PageRequest, form: Form) {
  const scope = scopeOf(page);
  const chosen = readAssignmentForm(scope, form);
  if (isRefusal(chosen)) return chosen;
  const schoolClass = await scope.findOrCreateClass(form.required("class"));
  if (isRefusal(schoolClass)) return schoolClass;
  const seed = `${form.optional("once") || randomUUID()} ${chosen.hasWaitingRoom}`;
  return createAssignment(page.site.store, schoolClass, { ...chosen, seed });
}
