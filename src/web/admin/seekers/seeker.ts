import { randomUUID } from "node:crypto";
import { counted } from "../../../engine/counted.js";
import type { IGame } from "../../../engine/game.js";
import { isRefusal } from "../../../engine/outcome.js";
import { groupsOf, moveToGroup, parseGroup } from "../../../play/admin/groups.js";
import type { Attempt } from "../../../play/admin/pupil.js";
import { Context } from "../../../play/context.js";
import { unlessFaulty } from "../../../play/faulty-game.js";
import type { Seeker } from "../../../play/seekers/record.js";
import type { Form } from "../../form.js";
import type { Fault } from "../../remark.js";
import type { Site } from "../../site.js";
import type { Visit } from "../../visit.js";
import { showAdmin } from "../page.js";
import { seekerIn, seekerPath } from "./lookup.js";
import { noticeOf } from "./wording.js";

export async function showSeeker(
  visit: Visit,
  typed?: { group: string; fault: Fault },
): Promise<void> {
  const { pupil, seeker } = await seekerIn(visit);
  const model = {
    path: seekerPath(pupil),
    group: seeker.group,
    groups: groupsOf(await visit.site.office.roster.all()),
    achievements: seeker.achievements,
    games: pupil.attempts.flatMap((attempt) => summaryOf(visit.site, seeker, attempt) ?? []),
    once: randomUUID(),
    ...typed,
  };
  showAdmin(visit, {
    view: "seekers/seeker",
    section: "seekers",
    title: seeker.name,
    notice: noticeOf(visit),
    status: typed ? 422 : 200,
    model,
  });
}

export async function moveSeeker(visit: Visit, form: Form): Promise<void> {
  const { pupil } = await seekerIn(visit);
  const typed = form.required("group");
  const group = parseGroup(typed, await visit.site.office.roster.all());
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
    ...(unlessFaulty(game, site.log, () => positionIn(game, site, seeker)) ?? marked),
    tally: [
      counted(moves, "move"),
      counted(traps, "trap"),
      counted(hints, "hint"),
      counted(misses.length, "wrong answer"),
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
