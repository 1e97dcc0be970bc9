import type { GameEditor } from "../../editor/game-editor.js";
import { findWork, type Work } from "../../editor/work.js";
import { noSuchGame, PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";

/** The game, course or unreadable file that the address names. */
export function workIn({ site, request }: PageRequest): Work {
  const work = findWork(site.admin.registry, site.admin.editor, String(request.params.game));
  if (work) return work;
  throw noSuchGame();
}

export function workshopOf({ site }: PageRequest): GameEditor {
  if (site.admin.editor) return site.admin.editor;
  const explanation = "They are given to the site by a program, so they are changed there.";
  throw new PageError(409, "These games have no files", explanation);
}
