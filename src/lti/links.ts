/* Ties the links in a platform's courses to assignments. Each link has an assignment of its own. */

import { randomUUID } from "node:crypto";
import type { Assignment } from "../classroom/assignments/assignment.js";
import {
  createAssignment,
  findAssignment,
  readAssignmentsOf,
  updateAssignment,
} from "../classroom/assignments/assignment.js";
import { fullMarksOf, readMarking } from "../classroom/assignments/results.js";
import { classes } from "../classroom/classes.js";
import { type IGame, isRefusal } from "../engine/state.js";
import type { Store } from "../store/store.js";
import {
  DEEP_LINKING_CLAIM,
  type DeepLinkRequest,
  type FollowedLink,
  LTI_CLAIM,
} from "./launch.js";
import { classIdOfCourse, findOrCreateClass, type LaunchContext } from "./members.js";
import type { Platform } from "./platforms.js";
import { signForPlatform } from "./tool-key.js";

/** The assignment that a link leads to. Undefined if no game has been chosen for it, or that is deleted. */
export async function findLinkedAssignment(context: LaunchContext, link: FollowedLink) {
  const { store, launch } = context;
  const schoolClass = await classes.read(store, classIdOfCourse(launch));
  const all = schoolClass ? await readAssignmentsOf(store, schoolClass) : [];
  const ofThisLink = all.filter(({ lti }) => lti?.resourceLink === link.id);
  const found =
    ofThisLink.find(({ lti }) => lti?.secret === link.secret) ?? (await claimOrCopy(context, link));
  if (!found) return undefined;

  // A teacher may have given the link another game. The column is then the new assignment's alone.
  for (const other of ofThisLink) if (other !== found) await setLineItem(store, other, undefined);
  // Some platforms name the column only in a pupil's launch.
  if (link.lineItem || launch.role === "pupil") await setLineItem(store, found, link.lineItem);
  return found;
}

async function setLineItem(store: Store, known: Assignment, lineItem: string | undefined) {
  if (known.lti?.lineItem === lineItem) return;
  await updateAssignment(store, known, (now) =>
    now.lti ? { ...now, lti: { ...now.lti, lineItem } } : now,
  );
}

/**
 * Deep linking makes an assignment before its link exists, so the link's first launch claims it.
 * Any other link that names it is a copy, and gets a new assignment with the same game and rules.
 */
async function claimOrCopy(
  context: LaunchContext,
  link: FollowedLink,
): Promise<Assignment | undefined> {
  const { store, launch } = context;
  const source = link.secret ? await findAssignment(store, link.code) : undefined;
  if (source?.lti?.platform !== launch.platform.id || source.lti.secret !== link.secret)
    return undefined;
  const lti = { platform: launch.platform.id, secret: link.secret, resourceLink: link.id };
  if (source.classId === classIdOfCourse(launch)) {
    const claimed = await updateAssignment(store, source, (now) =>
      now.lti?.resourceLink ? now : { ...now, lti },
    );
    if (claimed && !isRefusal(claimed) && claimed.lti?.resourceLink === link.id) return claimed;
  }
  const { game, title, rules } = source;
  return createAssignment(store, await findOrCreateClass(context), {
    game,
    title,
    lti,
    rules: { ...rules, closes: undefined },
    hasWaitingRoom: false,
    seed: `${link.secret} ${link.id}`,
  });
}

interface DeepLink {
  readonly request: DeepLinkRequest;
  readonly assignment: Assignment;
  readonly game: IGame | undefined;
  readonly launchUrl: string;
}

/** The signed answer that tells a platform to add a link to this assignment, with a column for its marks. */
export async function signDeepLink(
  store: Store,
  platform: Platform,
  link: DeepLink,
): Promise<string> {
  const { request, assignment, game, launchUrl } = link;
  const { code, title, lti } = assignment;
  const scoreMaximum = fullMarksOf(await readMarking(store, assignment, game));
  const item = {
    type: "ltiResourceLink",
    title,
    url: launchUrl,
    custom: { assignment: code, secret: lti?.secret },
    lineItem: { label: title, scoreMaximum, resourceId: code },
  };
  const claims = {
    iss: platform.clientId,
    aud: platform.issuer,
    nonce: randomUUID(),
    [`${LTI_CLAIM}message_type`]: "LtiDeepLinkingResponse",
    [`${LTI_CLAIM}version`]: "1.3.0",
    [`${LTI_CLAIM}deployment_id`]: request.deployment,
    [`${DEEP_LINKING_CLAIM}data`]: request.data,
    [`${DEEP_LINKING_CLAIM}content_items`]: [item],
  };
  return signForPlatform(store, claims, 30);
}
