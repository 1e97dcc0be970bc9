import { countsOf } from "../../classroom/board.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath, showAdminPage } from "../render/admin-page.js";
import { companyOf } from "./company.js";
import { resultLinks } from "./results.js";

/** Every game, with the one that is being played the most at the top. */
export async function showOverview(visit: PageRequest): Promise<void> {
  const company = await companyOf(visit);
  const { admin: office, games } = visit.site;
  const now = Date.now();
  const rows = office.registry.all().map(({ id, title }) => ({
    title,
    path: company.link(adminPath("board", id)),
    hidden: games.settings.hidden.includes(id),
    ...countsOf(company.pupils, id, now),
  }));
  const model = {
    games: rows.sort(
      (a, b) => b.stuck + b.playing - a.stuck - a.playing || b.finished - a.finished,
    ),
    filter: { action: "/admin", group: company.group, groups: company.groups },
    size: company.pupils.length,
    damaged: office.roster.damaged.length,
    results: resultLinks(company),
  };
  showAdminPage(visit, {
    view: "classroom/board/overview",
    title: "Board",
    section: "board",
    model,
  });
}
