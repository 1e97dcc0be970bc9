import { randomUUID } from "node:crypto";
import type { Seeker } from "../../accounts/seeker.js";
import { groupsOf, moveToGroup, parseGroup } from "../../classroom/groups.js";
import type { Attempt } from "../../classroom/pupil.js";
import { type IGame, isRefusal } from "../../engine/state.js";
import { Context } from "../../play/context.js";
import { catchGameError } from "../../runtime/log.js";
import { formatCount } from "../../text/format.js";
import type { FieldError, Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { showAdminPage } from "../render/admin-page.js";
import type { Site } from "../site.js";
import { seekerIn, seekerPath } from "./lookup.js";
import { noticeOf } from "./wording.js";

export async function showSeeker(
  visit: PageRequest,
  typed?: { group: string; fault: FieldError },
): Promise<void> {
  const { pupil, seeker } = await seekerIn(visit);
  const model = {
    path: seekerPath(pupil),
    group: seeker.group,
    groups: groupsOf(await visit.site.admin.roster.all()),
    achievements: seeker.achievements,
    games: pupil.attempts.flatMap((attempt) => summaryOf(visit.site, seeker, attempt) ?? []),
    once: randomUUID(),
    ...typed,
  };
  showAdminPage(visit, {
    view: "classroom/seekers/seeker",
    section: "seekers",
    title: seeker.name,
    notice: noticeOf(visit),
    status: typed ? 422 : 200,
    model,
  });
}

export async function moveSeeker(visit: PageRequest, form: Form): Promise<void> {
  const { pupil } = await seekerIn(visit);
  const typed = form.required("group");
  const group = parseGroup(typed, await visit.site.admin.roster.all());
  if (isRefusal(group)) {
    return showSeeker(visit, { group: typed, fault: { field: "group", message: group.refusal } });
  }
  await moveToGroup(visit.site.store, pupil, group.name);
  visit.redirect(seekerPath(pupil), { notice: "moved" });
}

function summaryOf(site: Site, seeker: Seeker, attempt: Attempt) {
  const game = site.games.findEvenHidden(attempt.game);
  if (!game) return undefined;
  const { place, ending, moves, traps, hints, misses } = attempt;
  const marked = { place: { id: place, title: place }, ending };
  return {
    id: game.id,
    title: game.title,
    ...(catchGameError(game, site.log, () => positionIn(game, site, seeker)) ?? marked),
    tally: [
      formatCount(moves, "move"),
      formatCount(traps, "trap"),
      formatCount(hints, "hint"),
      formatCount(misses.length, "wrong answer"),
    ],
  };
}

/** Restored and not read from the mark, since the game may have been edited after their last move. */
function positionIn(game: IGame, { store, games }: Site, seeker: Seeker) {
  const context = Context.of(store, game, games.courses, seeker);
  const { title, ending, question } = context.scene();
  const { id } = context.state;
  // Every page of a story has the story's title, so only the passage's name tells the place.
  const place = { id, title: title === game.title ? id : title };
  return { place, ending, question: question?.prompt };
}
