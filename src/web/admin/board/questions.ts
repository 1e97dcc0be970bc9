import { questionsOf } from "../../../play/reports/questions.js";
import type { Visit } from "../../visit.js";
import { adminPath, gameIn, showAdmin } from "../page.js";
import { companyOf } from "./company.js";

const ACCEPTED = "That answer is right from now on. Seekers who gave it need only give it again.";

export async function showQuestions(visit: Visit): Promise<void> {
  const game = gameIn(visit);
  const company = await companyOf(visit);
  const path = adminPath("board", game.id, "questions");
  const hasFile = visit.site.office.shelf.fileOf?.(game.id) !== undefined;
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
  showAdmin(visit, {
    view: "board/questions",
    title: `Questions in ${game.title}`,
    section: "board",
    model,
    notice,
  });
}
