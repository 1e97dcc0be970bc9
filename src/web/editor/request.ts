// The guards that the editor's pages share.

import type { CatalogueEntry } from "../../catalogue/catalogue.js";
import { type CatalogueItem, findCatalogueItem } from "../../editor/catalogue-items.js";
import type { GameEditor } from "../../editor/game-editor.js";
import { type Message, msg } from "../../text/message.js";
import { noSuchGame, PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import type { Route } from "../http/route.js";
import { scopeOf } from "../render/admin-page.js";

/** Marks a route as one that changes the game in its address, or shows a form that does. */
export function editorsOnly(route: Route): Route {
  const answer: Route["answer"] = (page, form) => {
    const [scope, id] = [scopeOf(page), page.param("game")];
    if (scope.mayEditGame(id)) return route.answer(page, form);
    if (!scope.findGame(id)) throw noSuchGame();
    throw new PageError(403, msg("error.notEditable"), msg("game.notYours"));
  };
  return { ...route, answer };
}

/** The game, course or unreadable file that the address names. */
export function requireItem(page: PageRequest): CatalogueItem {
  const { registry, editor } = scopeOf(page);
  const item = findCatalogueItem(registry, editor, page.param("game"));
  if (!item) throw noSuchGame();
  return item;
}

export function requireEditor(page: PageRequest): GameEditor {
  const { editor } = scopeOf(page);
  if (editor) return editor;
  throw new PageError(409, msg("error.noFiles"), msg("error.noFilesText"));
}

export function canAddGames(page: PageRequest): boolean {
  const { editor } = scopeOf(page);
  return editor !== undefined && !editor.whyClosed;
}

export function noReadableFile(title: Message, entry: CatalogueEntry | undefined): PageError {
  const why = entry?.problems[0]?.message ?? msg("error.builtIn");
  return new PageError(409, title, why);
}
