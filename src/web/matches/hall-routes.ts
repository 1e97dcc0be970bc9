import type { IMatchGame } from "../../engine/match.js";
import type { Seeker } from "../../play/seekers/record.js";
import { noSuchGame } from "../page-error.js";
import { playPath } from "../paths.js";
import { get, post, type Route } from "../route.js";
import type { Visit } from "../visit.js";
import { createFrom, showHall } from "./hall.js";

/** A game for two has the same kind of address as any other, and its hall is there. */
export function hallRoutes(game: IMatchGame): Route[] {
  const inHall = async (visit: Visit, answer: (seeker: Seeker) => Promise<void>) => {
    if (!visit.site.arena.gameOf(game.id)) throw noSuchGame();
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
