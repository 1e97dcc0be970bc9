import type { Seeker } from "../../accounts/seeker.js";
import type { IMatchGame } from "../../engine/match.js";
import { noSuchGame } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { playPath } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { createFrom, showHall } from "./hall.js";

/** A game for two has the same kind of address as any other, and its hall is there. */
export function hallRoutes(game: IMatchGame): Route[] {
  const inHall = async (visit: PageRequest, answer: (seeker: Seeker) => Promise<void>) => {
    if (!visit.site.matches.gameOf(game.id)) throw noSuchGame();
    const seeker = await visit.seekerUpToDate();
    return seeker ? answer(seeker) : visit.redirect("/", { next: game.id });
  };
  return [
    get(playPath(game.id), (visit) => inHall(visit, (seeker) => showHall(visit, game, seeker))),
    post(playPath(game.id), (visit, form) =>
      inHall(visit, (seeker) => createFrom(visit, game, seeker, form)),
    ),
  ];
}
