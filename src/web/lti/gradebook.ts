// Marks on their way to a platform's gradebook: the chore that sends them, and what the teacher sees.

import { deliveries } from "../../classroom/assignments/deliveries.js";
import type { PupilResult } from "../../classroom/assignments/results.js";
import { describeFailure } from "../../lti/call-platform.js";
import { Outbox, retryNow } from "../../lti/outbox.js";
import { findOwedMarks } from "../../lti/owed-marks.js";
import { msg } from "../../text/message.js";
import { type AssignmentRequest, withAssignment } from "../assignments/request.js";
import { post, type Route } from "../http/route.js";
import { perSite, type Site } from "../site.js";

const outboxOf = perSite((site) => new Outbox({ ...site, owner: site.scopeFor() }));

/** A site with no platform has no outbox, and so watches and reads nothing for one. */
export async function deliverMarks(site: Site): Promise<void> {
  const { all } = site.platforms;
  if (all.length > 0) await outboxOf(site).deliver(all);
}

export const gradebookRoutes: readonly Route[] = [
  post("/admin/assignments/:code/resend", withAssignment(resend)),
];

async function resend({ page, assignment, path }: AssignmentRequest): Promise<void> {
  await retryNow(page.site.store, assignment.code);
  page.redirect(path);
}

/**
 * Undefined unless the assignment belongs to a platform's link. `results` must include the removed
 * pupils, whose cells have to be emptied.
 */
export async function viewGradebook(
  { page, assignment }: AssignmentRequest,
  results: readonly PupilResult[],
) {
  const { code, lti } = assignment;
  if (!lti) return undefined;
  const sent = (await deliveries.read(page.site.store, code))?.sent ?? [];
  const owed = findOwedMarks(assignment, results, sent);
  const waiting = owed.map(({ pupil, last }) => {
    const failure = lti.lineItem ? last?.retry?.failure : { kind: "noColumn" as const };
    return {
      name: pupil.name,
      reason: failure ? describeFailure(failure) : msg("gradebook.sending"),
    };
  });
  const delivered = sent.filter((one) => one.score && !owed.some(({ last }) => last === one));
  return {
    delivered: delivered.length,
    waiting,
    canResend: owed.some(({ last }) => last?.retry?.failure),
  };
}
