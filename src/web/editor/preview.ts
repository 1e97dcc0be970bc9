import { asAdventure, listItemNames } from "../../catalogue/adventures.js";
import { beginPreview, findPreview } from "../../editor/previews.js";
import type { Adventure } from "../../games/adventure/adventure.js";
import type { Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { get, post, type Route } from "../http/route.js";
import { playRoutes } from "../play/routes.js";
import { adminPath, requireGame } from "../render/admin-page.js";
import { PreviewVisit } from "./preview-visit.js";

/** With more places than this, a name is typed and not picked from a list. */
const MOST_PLACES = 500;
/** A form holds a hundred fields. */
const MOST_ITEMS = 90;

export const previewRoutes: readonly Route[] = [
  post("/admin/games/:game/preview", begin),
  ...playRoutes.map(previewed),
];

/** What the form that begins a preview can offer. */
export function openingsOf(adventure: Adventure) {
  const { places, entrance } = adventure;
  const listed = places.size > MOST_PLACES ? undefined : [...places.values()];
  return {
    start: entrance.id,
    places: listed?.map(({ id, title, plain }) => {
      return { id, label: plain || title === id ? id : `${id}: ${title}` };
    }),
    items: listItemNames(adventure).slice(0, MOST_ITEMS),
  };
}

async function begin(visit: PageRequest, form: Form): Promise<void> {
  const game = requireGame(visit);
  const adventure = asAdventure(game);
  const place = form.optional("place")?.trim() || undefined;
  if (place !== undefined && !adventure?.find(place)) {
    const mend = "Go back, and name a page or a cell as the game's text does.";
    throw new PageError(422, "There is no such place", mend);
  }
  const ticked = form.entries().flatMap(([name, value]) => (name.startsWith("item") ? value : []));
  const items = adventure ? listItemNames(adventure).filter((item) => ticked.includes(item)) : [];
  const id = await beginPreview(visit.site.store, { place, items });
  visit.redirect(adminPath("games", game.id, "preview", id));
}

/** One of the routes of play, moved under a preview's address. */
function previewed(route: Route): Route {
  const path = route.path.replace("/play/:game", "/admin/games/:game/preview/:preview");
  return route.method === "get"
    ? get(path, (visit) => inPreview(visit, route.answer))
    : post(path, (visit, form) => inPreview(visit, (inside) => route.answer(inside, form)), route);
}

async function inPreview(visit: PageRequest, answer: (visit: PageRequest) => Promise<void> | void) {
  const game = requireGame(visit);
  const preview = await findPreview(visit.site.store, String(visit.request.params.preview));
  if (preview) return answer(new PreviewVisit(visit, game, preview));
  return visit.redirect(adminPath("games", game.id), { notice: "expired" });
}
