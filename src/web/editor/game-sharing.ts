// Sharing a teacher's game with colleagues.

import { foldersOf } from "../../accounts/teachers.js";
import { teacherFolderOf } from "../../catalogue/teacher-folders.js";
import { shareGame } from "../../editor/sharing.js";
import { msg } from "../../text/message.js";
import { type Form, notAChoice } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../http/paths.js";
import { post, type Route } from "../http/route.js";
import { requireGame, scopeOf } from "../render/admin-page.js";
import { editorsOnly } from "./request.js";

export const gameSharingRoutes: readonly Route[] = [
  editorsOnly(post("/admin/games/:game/share", share)),
];

/** The model of the template `accounts/sharing`. */
export async function viewGameSharing(page: PageRequest, game: string) {
  const colleagues = await listColleaguesFor(page, game);
  return {
    action: adminPath("games", game, "share"),
    text: msg("sharing.gameText"),
    sharers: colleagues.filter(({ sharedGames }) => sharedGames.includes(game)),
    others: colleagues.filter(({ sharedGames }) => !sharedGames.includes(game)),
  };
}

/** The teachers who would not have this game unless it were shared. All have the site's own. */
async function listColleaguesFor(page: PageRequest, game: string) {
  const folder = teacherFolderOf(game);
  if (!folder) return [];
  return (await scopeOf(page).teachers()).filter(
    (one) => !one.isLeaving && !foldersOf(one).includes(folder),
  );
}

async function share(page: PageRequest, form: Form): Promise<void> {
  const { id } = requireGame(page);
  const ended = form.optional("unshare");
  const colleague = ended ?? form.required("colleague");
  const colleagues = await listColleaguesFor(page, id);
  if (!colleagues.some((one) => one.id === colleague)) throw notAChoice("colleague");
  await shareGame(page.site.store, id, colleague, ended === undefined);
  page.redirect(adminPath("games", id), { notice: ended === undefined ? "shared" : "unshared" });
}
