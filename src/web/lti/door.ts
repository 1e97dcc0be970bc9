// The door of an assignment that belongs to a platform's link. Its code alone lets nobody in.

import type { Seeker } from "../../accounts/seeker.js";
import { type Assignment, findEntrant } from "../../classroom/assignments/assignment.js";
import { addEntrant, listTeamsWithRoom } from "../../classroom/assignments/entering.js";
import { type Refusal, refusalWording } from "../../engine/state.js";
import { msg } from "../../text/message.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { doorPath } from "../http/paths.js";
import { showRefusal } from "./login.js";

/** Leads a pupil into the game, or first to the door if they have to name a team. */
export async function enterAfterLaunch(page: PageRequest, assignment: Assignment, pupil: Seeker) {
  const refusal = await enter(page, assignment, pupil, "");
  if (!refusal) return;
  if (refusal.field !== "team") return showRefusal(page, 403, refusalWording(refusal));
  page.site.cookies.launched.write(page.response, `${assignment.code} ${pupil.id}`);
  page.redirect(doorPath(assignment.code));
}

export async function answerLinkedDoor(page: PageRequest, assignment: Assignment, form: Form) {
  const { code, title } = assignment;
  const pupil = await page.seeker();
  if (findEntrant(assignment, pupil?.id)) return page.redirect(doorPath(code, "play"));
  if (!pupil || page.site.cookies.launched.read(page.request) !== `${code} ${pupil.id}`)
    return showRefusal(page, 403, msg("launch.fromCourse"));

  const team = form.optional("team");
  const refusal = team === undefined ? undefined : await enter(page, assignment, pupil, team);
  if (team !== undefined && !refusal) return;
  const fault = refusal && { field: "team", message: refusalWording(refusal) };
  const game = { title, language: page.site.games.findEvenHidden(assignment.game)?.language };
  const model = { game, team, fault, teams: listTeamsWithRoom(assignment), path: doorPath(code) };
  page.show({ view: "lti/team", title: [fault?.message, title], status: fault ? 422 : 200, model });
}

/** Redirects into the game, or else resolves to why not. */
async function enter(
  page: PageRequest,
  assignment: Assignment,
  pupil: Seeker,
  team: string,
): Promise<Refusal | undefined> {
  const refusal = await addEntrant(page.site.store, assignment, { pupil, team });
  if (!refusal) page.redirect(doorPath(assignment.code, "play"));
  return refusal;
}
