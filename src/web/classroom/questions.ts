import { questionsOf } from "../../classroom/questions.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath, requireGame, showAdminPage } from "../render/admin-page.js";
import { companyOf } from "./company.js";

const ACCEPTED = "That answer is right from now on. Seekers who gave it need only give it again.";

export async function showQuestions(visit: PageRequest): Promise<void> {
  const game = requireGame(visit);
  const company = await companyOf(visit);
  const path = adminPath("board", game.id, "questions");
  const hasFile = visit.site.admin.registry.fileOf?.(game.id) !== undefined;
  const model = {
    questions: questionsOf(game, company.pupils),
    size: company.pupils.length,
    filter: { action: path, group: company.group, groups: company.groups },
    links: {
      here: company.link(path),
      board: company.link(adminPath("board", game.id)),
      accept: hasFile && adminPath("games", game.id, "answers"),
    },
  };
  const notice = visit.query("notice") === "accepted" ? ACCEPTED : undefined;
  showAdminPage(visit, {
    view: "classroom/board/questions",
    title: `Questions in ${game.title}`,
    section: "board",
    model,
    notice,
  });
}
