import express, { type Express, type RequestHandler } from "express";
import type { IGame } from "../engine/game.js";
import { type Shelf, shelve } from "../play/catalogue/shelf.js";
import { type Log, makeLog } from "../play/log.js";
import { packagePath } from "../play/package-folder.js";
import { signingKey } from "../play/signing-key.js";
import type { Quest } from "../quests/quest.js";
import type { Store } from "../store/store.js";
import { makeCookies } from "./cookies.js";
import { showErrors } from "./errors.js";
import { securityHeaders } from "./headers.js";
import { PageError } from "./page-error.js";
import { makeRouter } from "./route.js";
import { doorRoutes } from "./routes/door.js";
import { healthRoutes } from "./routes/health.js";
import { homeRoutes } from "./routes/home.js";
import { pictureRoutes } from "./routes/pictures.js";
import { playRoutes } from "./routes/play.js";
import { questRoutes } from "./routes/quests.js";
import { Seal } from "./seal.js";
import type { Site } from "./site.js";
import { buildStylesheet } from "./stylesheet.js";
import { compileViews } from "./views.js";

export interface AppOptions {
  readonly games: readonly IGame[];
  /** The quests that span games. A game's own come with it, through `withQuests`. */
  readonly quests?: readonly Quest[];
  readonly store: Store;
  /** A pino logger, or anything like one. By default, JSON lines on standard error. */
  readonly log?: Log;
}

/** An Express app that serves these games at the root of its address. */
export async function createApp({
  games,
  quests,
  store,
  log = makeLog(),
}: AppOptions): Promise<Express> {
  return createAppFor(shelve(games, quests), store, log);
}

export async function createAppFor(games: Shelf, store: Store, log: Log): Promise<Express> {
  const secret = await signingKey(store);
  const stylesheet = buildStylesheet();
  const site: Site = {
    games,
    store,
    log,
    view: compileViews(stylesheet.address),
    cookies: makeCookies(secret),
    tokens: new Seal(secret, "token"),
  };

  const app = express();
  // Pages are never cached, so hashing each one for an ETag would be wasted.
  app.disable("etag");
  app.use(securityHeaders);
  const routes = [playRoutes, pictureRoutes, questRoutes, homeRoutes, doorRoutes(), healthRoutes];
  app.use(makeRouter(site, routes.flat()));
  app.get(stylesheet.path, stylesheet.send);
  app.use(express.static(packagePath("public"), { maxAge: "1d", index: false, redirect: false }));
  app.use(notFound);
  app.use(showErrors(site));
  return app;
}

const notFound: RequestHandler = () => {
  throw new PageError(404, "There is no such page", "Check the address for a slip.");
};
