import { type Assignment, findAssignment } from "../../classroom/assignments/assignment.js";
import {
  listPupils,
  type PupilResult,
  readMarking,
  readResults,
} from "../../classroom/assignments/results.js";
import type { SchoolClass } from "../../classroom/classes.js";
import type { IGame } from "../../engine/state.js";
import { msg } from "../../text/message.js";
import type { Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../http/paths.js";
import { scopeOf } from "../render/admin-page.js";

export const ASSIGNMENTS_PATH = adminPath("assignments");

/** A teacher's request about one of their assignments. */
export interface AssignmentRequest {
  readonly page: PageRequest;
  readonly assignment: Assignment;
  readonly schoolClass: SchoolClass;
  /** Missing if its file has been deleted. The marks outlive it. */
  readonly game: IGame | undefined;
  /** The address of the assignment's own page. */
  readonly path: string;
}

/** Wraps a handler, to give it the assignment in the address. That is a teacher's if its class is. */
export function withAssignment(
  handler: (request: AssignmentRequest, form: Form) => Promise<void> | void,
) {
  return async (page: PageRequest, form: Form): Promise<void> => {
    const assignment = await findAssignment(page.site.store, page.param("code"));
    const schoolClass = assignment && (await scopeOf(page).findClass(assignment.classId));
    if (!schoolClass)
      throw new PageError(404, msg("error.noAssignment"), msg("error.noAssignmentText"));
    const game = page.site.games.findEvenHidden(assignment.game);
    const path = adminPath("assignments", assignment.code);
    return handler({ page, assignment, schoolClass, game, path }, form);
  };
}

/** Every pupil's result, or only that of the one with this id. Removed pupils count in nothing. */
export async function loadResults(
  { page, assignment, schoolClass, game }: AssignmentRequest,
  only?: string,
) {
  const { store, log } = page.site;
  const pupils = await listPupils(store, assignment, await scopeOf(page).pupilsOf(schoolClass));
  const wanted = pupils.filter(({ id }) => only === undefined || id === only);
  const all = await readResults(store, await readMarking(store, assignment, game), wanted);
  for (const { damage } of all) if (damage) log.error(damage.message);
  const isRemoved = ({ entrant }: PupilResult) => entrant?.isRemoved === true;
  return { results: all.filter((result) => !isRemoved(result)), removed: all.filter(isRemoved) };
}

export function titleOf({ assignment, schoolClass, game }: AssignmentRequest) {
  return msg("assignment.title", {
    game: game?.title ?? assignment.title,
    group: schoolClass.name,
  });
}
