import type { Seeker } from "../../accounts/seeker.js";
import { fixedRegistry } from "../../catalogue/registry.js";
import { VisibleGames } from "../../catalogue/site-settings.js";
import { openingAt, type Preview, seekerIn } from "../../editor/previews.js";
import type { IGame } from "../../engine/state.js";
import { type PageOptions, PageRequest } from "../http/page-request.js";
import { playPath } from "../http/paths.js";
import { adminPath } from "../render/admin-page.js";
import type { RenderView } from "../render/views.js";

/**
 * A visit to a site of one game and one seeker, with the preview's store in place of the real one.
 * The ordinary routes answer it, so a preview cannot differ from play, or reach a real save.
 */
export class PreviewVisit extends PageRequest {
  readonly #preview: Preview;
  readonly #game: IGame;
  readonly #path: string;

  constructor({ site, request, response }: PageRequest, game: IGame, preview: Preview) {
    const { store } = preview;
    const games = new VisibleGames(fixedRegistry([openingAt(game, preview)]), store);
    // A hidden game's pictures are served only at the admin's address for them.
    const pictures = (base: string) => `<img src="${base}/pictures/`;
    const view: RenderView = (name, model) =>
      site
        .view(name, model)
        .replaceAll(pictures(playPath(game.id)), pictures(adminPath("games", game.id)));
    super({ ...site, store, games, view }, request, response);
    this.#preview = preview;
    this.#game = game;
    this.#path = adminPath("games", game.id, "preview", String(request.params.preview));
  }

  override seeker(): Promise<Seeker | undefined> {
    return seekerIn(this.#preview);
  }

  override show(page: PageOptions): void {
    const { id, title, language = "en" } = this.#game;
    const preview = {
      path: adminPath("games", id),
      canEdit: !!this.site.admin.editor?.find(id),
    };
    const game = { title, language, path: this.#path };
    super.show({ ...page, model: { ...page.model, game, preview } });
  }

  override redirect(path: string, query?: Record<string, string | undefined>): void {
    super.redirect(path === playPath(this.#game.id) ? this.#path : path, query);
  }
}
