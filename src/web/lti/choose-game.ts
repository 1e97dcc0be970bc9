// A teacher chooses the game for a link in their course, which makes an assignment.

import { hash, randomUUID } from "node:crypto";
import { z } from "zod";
import {
  assignments,
  createAssignment,
  MAX_ATTEMPTS,
} from "../../classroom/assignments/assignment.js";
import type { SchoolClass } from "../../classroom/classes.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { LaunchTarget } from "../../lti/launch.js";
import { signDeepLink } from "../../lti/links.js";
import { originsOf, type Platform, platforms } from "../../lti/platforms.js";
import { ExpiringRecords } from "../../store/expiring-records.js";
import { msg } from "../../text/message.js";
import { listTimeZones, readAssignmentForm, serverTimeZone } from "../assignments/rules-form.js";
import type { FieldError, Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath, withQuery } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { scopeOf, showAdminPage } from "../render/admin-page.js";
import { allowFormsTo } from "./frames.js";
import { toolAddressesOf } from "./login.js";

/** What a launch said, kept while the teacher chooses. */
const Choice = z.object({ platform: z.string(), classId: z.string(), target: LaunchTarget });

type Choice = z.infer<typeof Choice>;

const choices = new ExpiringRecords("lti-choice", Choice, 120);

export const chooseGameRoutes: readonly Route[] = [
  get(
    "/admin/links/:choice",
    withChoice((request) => showChoice(request, { game: request.page.query("game") })),
  ),
  post("/admin/links/:choice", withChoice(choose)),
  get("/admin/links/:choice/:code", withChoice(showReturn)),
];

export async function beginChoice(page: PageRequest, choice: Choice): Promise<void> {
  const id = randomUUID();
  await choices.update(page.site.store, id, () => choice);
  page.redirect(adminPath("links", id));
}

interface ChoiceRequest {
  readonly page: PageRequest;
  readonly id: string;
  readonly platform: Platform;
  readonly schoolClass: SchoolClass;
  readonly target: Choice["target"];
}

function withChoice(handler: (request: ChoiceRequest, form: Form) => Promise<void> | void) {
  return async (page: PageRequest, form: Form): Promise<void> => {
    const [{ store }, id] = [page.site, page.param("choice")];
    const choice = await choices.read(store, id);
    const schoolClass = choice && (await scopeOf(page).findClass(choice.classId));
    const platform = schoolClass && (await platforms.read(store, choice.platform));
    if (!platform) throw new PageError(404, msg("link.gone"), msg("launch.again"));
    return handler({ page, id, platform, schoolClass, target: choice.target }, form);
  };
}

function showChoice({ page, id, schoolClass }: ChoiceRequest, typed: object, fault?: FieldError) {
  const model = {
    path: adminPath("links", id),
    games: scopeOf(page).games(),
    quizPath: withQuery(adminPath("quiz"), { for: id }),
    zones: listTimeZones(),
    typed: { zone: serverTimeZone(), ...typed },
    maxAttempts: MAX_ATTEMPTS,
    fault,
  };
  const title = msg("link.choose", { group: schoolClass.name });
  showAdminPage(page, { view: "lti/choose-game", title, section: "assignments", model });
}

async function choose(request: ChoiceRequest, form: Form): Promise<void> {
  const { page, id, platform, schoolClass, target } = request;
  const chosen = readAssignmentForm(scopeOf(page), form);
  if (isRefusal(chosen)) {
    const fault = { field: chosen.field ?? "game", message: refusalWording(chosen) };
    return showChoice(request, Object.fromEntries(form.entries()), fault);
  }

  const seed = `${id} ${chosen.hasWaitingRoom}`;
  const link =
    target.kind === "link"
      ? { secret: target.secret, resourceLink: target.id, lineItem: target.lineItem }
      : { secret: hash("sha256", JSON.stringify([seed, chosen.game, chosen.rules])).slice(0, 32) };
  const { code } = await createAssignment(page.site.store, schoolClass, {
    ...chosen,
    seed,
    lti: { platform: platform.id, ...link },
  });
  page.redirect(
    target.kind === "link" ? adminPath("assignments", code) : adminPath("links", id, code),
  );
}

/** Other sites send this answer to the platform with a script. Here the teacher presses a button. */
async function showReturn({ page, id, platform, schoolClass, target }: ChoiceRequest) {
  const { store, games } = page.site;
  const assignment = await assignments.read(store, page.param("code"));
  if (target.kind !== "deepLink" || !assignment?.lti || assignment.classId !== schoolClass.id)
    return page.redirect(adminPath("links", id));
  const [game, launchUrl] = [games.findEvenHidden(assignment.game), toolAddressesOf(page).launch];
  const jwt = await signDeepLink(store, platform, { request: target, assignment, game, launchUrl });
  allowFormsTo(page.response, originsOf(platform));
  showAdminPage(page, {
    view: "lti/return",
    title: msg("assignment.title", { game: assignment.title, group: schoolClass.name }),
    section: "assignments",
    model: { action: target.returnUrl, jwt, rules: assignment.rules },
  });
}
