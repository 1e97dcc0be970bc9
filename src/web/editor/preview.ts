// A preview lets the admin play a game from any place, and saves nothing that counts.

import type { Seeker } from "../../accounts/seeker.js";
import { asAdventure, fixedRegistry, listItemNames } from "../../catalogue/registry.js";
import { VisibleGames } from "../../catalogue/site-settings.js";
import {
  beginPreview,
  findPreview,
  type Preview,
  readDraft,
  readPreviewSeeker,
  startingAt,
} from "../../editor/previews.js";
import type { IGame } from "../../engine/state.js";
import { isCourse } from "../../formats/source.js";
import type { Adventure } from "../../games/adventure/adventure.js";
import { msg } from "../../text/message.js";
import type { Form } from "../http/form.js";
import { noSuchPage, PageError } from "../http/page-error.js";
import { type PageOptions, PageRequest } from "../http/page-request.js";
import { adminPath, playPath } from "../http/paths.js";
import { post, type Route } from "../http/route.js";
import { playRoutes } from "../play/routes.js";
import { requireGame, scopeOf } from "../render/admin-page.js";
import { requireItem } from "./request.js";

/** With more places than this, a name is typed and not picked from a list. */
const MAX_LISTED_PLACES = 500;
/** A form holds a hundred fields. */
const MAX_LISTED_ITEMS = 90;

export const previewRoutes: readonly Route[] = [
  post("/admin/games/:game/preview", startPreview),
  ...playRoutes.map(asPreviewRoute),
];

/** The places and items that a preview can start with. */
export function previewStartsOf(adventure: Adventure) {
  const { places, entrance } = adventure;
  const listed = places.size > MAX_LISTED_PLACES ? undefined : [...places.values()];
  return {
    start: entrance.id,
    places: listed?.map(({ id, title, plain }) => {
      return { id, label: plain || title === id ? id : `${id}: ${title}` };
    }),
    items: listItemNames(adventure).slice(0, MAX_LISTED_ITEMS),
  };
}

async function startPreview(page: PageRequest, form: Form): Promise<void> {
  const game = requireGame(page);
  const adventure = asAdventure(game);
  const place = form.optional("place")?.trim() || undefined;
  if (place !== undefined && !adventure?.find(place)) {
    throw new PageError(422, msg("error.noPlace"), msg("error.noPlaceText"));
  }
  const ticked = form.entries().flatMap(([name, value]) => (name.startsWith("item") ? value : []));
  const items = adventure ? listItemNames(adventure).filter((item) => ticked.includes(item)) : [];
  const id = await beginPreview(page.site.store, scopeOf(page).teacher, { place, items });
  page.redirect(adminPath("games", game.id, "preview", id));
}

/** One of the routes of play, moved under a preview's address. */
function asPreviewRoute(route: Route): Route {
  const path = route.path.replace("/play/:game", "/admin/games/:game/preview/:preview");
  const answer = async (page: PageRequest, form: Form) => {
    const { id, entry, game: saved } = requireItem(page);
    const preview = await findPreview(page.site.store, page.param("preview"));
    if (preview && !scopeOf(page).mayOpen(preview.teacher)) throw noSuchPage();
    const game = entry && preview?.draft ? (await readDraft(entry, preview.draft))?.value : saved;
    if (!preview || !game || isCourse(game))
      return page.redirect(adminPath("games", id), { notice: "expired" });
    return route.answer(new PreviewRequest(page, game, preview), form);
  };
  return { ...route, path, answer };
}

/**
 * A request to a site of one game and one seeker, with the preview's store in place of the real one.
 * The ordinary routes answer it, so a preview cannot differ from play, or reach a real save.
 */
class PreviewRequest extends PageRequest {
  readonly #game: IGame;
  readonly #path: string;

  constructor(page: PageRequest, game: IGame, preview: Preview) {
    const { site, request, response } = page;
    const { store } = preview;
    const games = new VisibleGames(fixedRegistry([startingAt(game, preview)]), store, [game.id]);
    super({ ...site, store, games }, request, response);
    this.#game = game;
    this.#path = adminPath("games", game.id, "preview", page.param("preview"));
  }

  override seeker(): Promise<Seeker | undefined> {
    return readPreviewSeeker(this.site.store);
  }

  override show(options: PageOptions): void {
    const { id } = this.#game;
    const scope = scopeOf(this);
    const canEdit = scope.mayEditGame(id) && scope.editor?.find(id) !== undefined;
    const preview = { path: adminPath("games", id), canEdit };
    super.show({ ...options, model: { ...options.model, preview } });
  }

  /** Every address of the game leads into the preview, and its pictures are the admin's own. */
  override url(path: string): string {
    const play = playPath(this.#game.id);
    const rest = path.slice(play.length);
    if (!path.startsWith(play) || /^[^/?#]/.test(rest)) return super.url(path);
    // A hidden game's pictures are served only at the admin's address for them.
    return super.url(
      (rest.startsWith("/pictures/") ? adminPath("games", this.#game.id) : this.#path) + rest,
    );
  }
}
