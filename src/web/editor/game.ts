import { existsSync } from "node:fs";
import { asAdventure } from "../../catalogue/adventures.js";
import { siteQuestKey } from "../../catalogue/site-settings.js";
import { joinFolder } from "../../editor/manuscript.js";
import { review } from "../../editor/work.js";
import { Maze } from "../../games/maze/maze.js";
import { Story } from "../../games/twine/harlowe/story.js";
import type { FieldError } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { get, type Route } from "../http/route.js";
import { adminPath, showAdminPage } from "../render/admin-page.js";
import { answerKeyOf } from "./answer-key.js";
import { excerptsOf } from "./excerpts.js";
import { sendMap } from "./map.js";
import { openingsOf } from "./preview.js";
import { workIn } from "./work-in.js";

/** A larger map is slow to draw and too fine to read in the page, so it is only linked to. */
const MOST_SHOWN = { cells: 2500, pages: 60 };

const NOTICES = new Map([
  ["hidden", "The game is hidden. Seekers cannot open it, and their progress is kept."],
  ["shown", "Seekers can see the game again."],
  ["on", "The quest is switched on."],
  ["off", "The quest is switched off."],
  ["pictures", "The pictures are in place."],
  ["accepted", "That answer is accepted from now on."],
  ["expired", "That preview has ended. Start another below."],
]);

export const gamePageRoutes: readonly Route[] = [
  get("/admin/games/:game", (visit) => showGame(visit)),
  get("/admin/games/:game/map.svg", sendGameMap),
];

async function sendGameMap(visit: PageRequest): Promise<void> {
  const { game } = workIn(visit);
  if (!game) throw new PageError(404, "There is no map", "Only a game that can be read has one.");
  await sendMap(visit, game);
}

export async function showGame(visit: PageRequest, fault?: FieldError): Promise<void> {
  const { admin: office, games } = visit.site;
  const work = workIn(visit);
  const { id, game, listing } = work;
  const { verdict, findings, report } = await review(work, office.checks);
  const manuscript = listing && (await office.editor?.open(listing));
  const text = listing?.parts ? await joinFolder(listing.file) : manuscript?.text;
  const adventure = game && asAdventure(game);
  const story = game instanceof Story ? game : undefined;
  const mostPlaces = adventure instanceof Maze ? MOST_SHOWN.cells : MOST_SHOWN.pages;
  const model = {
    ...work,
    ...excerptsOf(findings, text, listing?.parts),
    path: adminPath("games", id),
    verdict,
    gaps: report?.gaps ?? [],
    canEdit: manuscript !== undefined,
    canDownload: text !== undefined,
    isStory: story !== undefined,
    hidden: games.settings.hidden.includes(id),
    showsMap: ((story?.states ?? adventure?.places)?.size ?? 0) <= mostPlaces,
    key: answerKeyOf(report, adventure),
    openings: adventure && openingsOf(adventure),
    quests: work.quests.map(({ key, name, enabled }) => {
      return { key, name, enabled, off: games.settings.off.includes(siteQuestKey(game?.id, key)) };
    }),
    pictures: Array.from(game?.pictures ?? [], ([name, file]) => {
      const address = adminPath("games", id, "pictures", ...name.split("/"));
      return { name, address: existsSync(file) ? address : undefined };
    }),
    closed: office.editor?.closed?.refusal,
    fault,
  };
  showAdminPage(visit, {
    view: "editor/game",
    title: work.title,
    section: "games",
    notice: NOTICES.get(visit.query("notice") ?? ""),
    status: fault ? 422 : 200,
    model,
  });
}
