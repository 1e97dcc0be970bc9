import { basename } from "node:path";
import { allWorks, review } from "../../editor/work.js";
import type { FieldError } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { get, type Route } from "../http/route.js";
import { adminPath, showAdminPage } from "../render/admin-page.js";

export const listRoutes: readonly Route[] = [get("/admin/games", (visit) => showList(visit))];

export async function showList(visit: PageRequest, fault?: FieldError): Promise<void> {
  const { registry: shelf, editor: workshop, checks } = visit.site.admin;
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
    hidden: !visit.site.matches.gameOf(id),
    path: adminPath("games", id),
  }));
  const model = { works, forTwo, misnamed, closed, fault };
  const status = fault ? 422 : 200;
  showAdminPage(visit, { view: "editor/list", title: "Games", section: "games", model, status });
}
