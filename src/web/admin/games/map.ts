import { drawMap } from "../../../checker/map/draw-map.js";
import { MapTooLargeError } from "../../../checker/map/too-large.js";
import { PageError } from "../../page-error.js";
import { get, type Route } from "../../route.js";
import { INERT } from "../../routes/pictures.js";
import type { Visit } from "../../visit.js";
import { workIn } from "./work-in.js";

export const mapRoutes: readonly Route[] = [get("/admin/games/:game/map.svg", sendMap)];

async function sendMap(visit: Visit): Promise<void> {
  const { game } = workIn(visit);
  if (!game) throw new PageError(404, "There is no map", "Only a game that can be read has one.");
  const report = await visit.site.office.checks.promptly(game);
  const svg = await drawMap(game, { report }).catch((error) => {
    if (!(error instanceof MapTooLargeError)) throw error;
    throw new PageError(422, "This game is too large to draw", error.message);
  });
  const headers = { "Content-Security-Policy": INERT, "Cache-Control": "no-store" };
  visit.response.type("svg").set(headers).send(svg);
}
