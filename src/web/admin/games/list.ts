import { basename } from "node:path";
import { allWorks, review } from "../../../play/workshop/work.js";
import type { Fault } from "../../remark.js";
import { get, type Route } from "../../route.js";
import type { Visit } from "../../visit.js";
import { adminPath, showAdmin } from "../page.js";

export const listRoutes: readonly Route[] = [get("/admin/games", (visit) => showList(visit))];

export async function showList(visit: Visit, fault?: Fault): Promise<void> {
  const { shelf, workshop, checks } = visit.site.office;
  const works = await Promise.all(
    allWorks(shelf, workshop).map(async (work) => ({
      ...work,
      ...(await review(work, checks)),
      path: adminPath("games", work.id),
      hidden: visit.site.games.settings.hidden.includes(work.id),
    })),
  );
  // No edit can help a file whose name is at fault, so it has no page, only its problem.
  const misnamed = (workshop?.listings ?? [])
    .filter((listing) => !listing.isSample && workshop?.find(listing.id) !== listing)
    .map(({ file, problems }) => ({ name: basename(file), why: problems.at(-1)?.message }));
  const closed = workshop ? workshop.closed?.refusal : "These games are changed in their program.";
  const forTwo = shelf.matchGames.map(({ id, title }) => ({
    id,
    title,
    hidden: !visit.site.arena.gameOf(id),
    path: adminPath("games", id),
  }));
  const model = { works, forTwo, misnamed, closed, fault };
  const status = fault ? 422 : 200;
  showAdmin(visit, { view: "games/list", title: "Games", section: "games", model, status });
}
