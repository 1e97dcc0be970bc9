// The second half of a launch: the platform vouches for a teacher or a pupil, who is then signed in.

import { isRefusal, refusalWording } from "../../engine/state.js";
import { type FollowedLink, verifyLaunch } from "../../lti/launch.js";
import { findLinkedAssignment } from "../../lti/links.js";
import {
  findOrCreateClass,
  findOrCreatePupil,
  findOrCreateTeacher,
  type LaunchContext,
} from "../../lti/members.js";
import { platforms } from "../../lti/platforms.js";
import { readPublicKeySet } from "../../lti/tool-key.js";
import { ENGLISH } from "../../text/language.js";
import { msg } from "../../text/message.js";
import { signInTeacher } from "../accounts/admin-sign-in.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../http/paths.js";
import { fromAnySite, get, post, type Route } from "../http/route.js";
import { beginChoice } from "./choose-game.js";
import { enterAfterLaunch } from "./door.js";
import { showRefusal, takeLogin } from "./login.js";

const MAX_LAUNCH_BYTES = 64 * 1024;

export const launchRoutes: readonly Route[] = [
  fromAnySite(post("/lti/launch", answerLaunch, { maxBytes: MAX_LAUNCH_BYTES })),
  get("/lti/launch", (page) => showRefusal(page, 400, msg("launch.state"))),
  get(
    "/lti/jwks",
    async ({ site, response }) => void response.json(await readPublicKeySet(site.store)),
  ),
];

async function answerLaunch(page: PageRequest, form: Form): Promise<void> {
  const { store, log } = page.site;
  const login = takeLogin(page, form.optional("state") ?? "");
  if (!login) return showRefusal(page, 403, msg("launch.state"));
  const platform = await platforms.read(store, login.platform);
  if (!platform) return showRefusal(page, 403, msg("launch.unknownPlatform"));
  const token = form.optional("id_token");
  if (!token) return showRefusal(page, 403, msg("launch.claim", { claim: "id_token" }));

  const launch = await verifyLaunch(store, platform, token, login.nonce);
  if (isRefusal(launch)) {
    const reason = refusalWording(launch);
    log.warn({ platform: platform.issuer, reason: ENGLISH.format(reason) }, "A launch was refused");
    return showRefusal(page, 403, reason);
  }
  signEveryoneOut(page);
  const context = { store, owner: page.site.scopeFor(), language: page.language, launch };
  const { role, target } = launch;
  return role === "pupil" && target.kind === "link"
    ? admitPupil(page, context, target)
    : admitTeacher(page, context);
}

/** Whoever used this browser before leaves nothing to the person who has just been vouched for. */
function signEveryoneOut({ site, response }: PageRequest): void {
  const { admin, invitation, session, classes, words, launched } = site.cookies;
  for (const cookie of [admin, invitation, session, classes, words, launched])
    cookie.clearUnseen(response);
}

async function admitPupil(page: PageRequest, context: LaunchContext, link: FollowedLink) {
  const assignment = await findLinkedAssignment(context, link);
  if (!assignment) return showRefusal(page, 404, msg("launch.noGame"));
  const pupil = await findOrCreatePupil(context, await findOrCreateClass(context));
  page.signIn(pupil);
  await enterAfterLaunch(page, assignment, pupil);
}

async function admitTeacher(page: PageRequest, context: LaunchContext): Promise<void> {
  const { platform, target } = context.launch;
  const teacher = await findOrCreateTeacher(context);
  if (!teacher) return showRefusal(page, 403, msg("launch.role"));
  const schoolClass = await findOrCreateClass(context, teacher);
  signInTeacher(page, teacher);
  const assignment = target.kind === "link" && (await findLinkedAssignment(context, target));
  if (assignment) return page.redirect(adminPath("assignments", assignment.code));
  await beginChoice(page, { platform: platform.id, classId: schoolClass.id, target });
}
