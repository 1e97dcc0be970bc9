import express, { type Express, type RequestHandler } from "express";
import type { IGame } from "../engine/game.js";
import { setPassword } from "../play/admin/password.js";
import { Roster } from "../play/admin/roster.js";
import { readSettings } from "../play/admin/settings.js";
import { Storefront } from "../play/admin/storefront.js";
import { Checks } from "../play/catalogue/checks.js";
import { type Shelf, shelve } from "../play/catalogue/shelf.js";
import { type Log, makeLog } from "../play/log.js";
import { Arena } from "../play/matches/arena.js";
import { packagePath } from "../play/package-folder.js";
import { signingKey } from "../play/signing-key.js";
import type { Workshop } from "../play/workshop/workshop.js";
import type { Quest } from "../quests/quest.js";
import type { Store } from "../store/store.js";
import { makeAdminRouter } from "./admin/guard.js";
import { ADMIN_ROUTES } from "./admin/routes.js";
import { makeCookies } from "./cookies.js";
import { showErrors } from "./errors.js";
import { securityHeaders } from "./headers.js";
import { hallRoutes } from "./matches/hall-routes.js";
import { matchRoutes } from "./matches/routes.js";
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
  /** Opens the admin's pages. By default, `STATEMAZE_ADMIN_PASSWORD`. */
  readonly adminPassword?: string | undefined;
  /** A pino logger, or anything like one. By default, JSON lines on standard error. */
  readonly log?: Log;
}

/** An Express app that serves these games at the root of its address. */
export async function createApp({ games, quests, ...options }: AppOptions): Promise<Express> {
  return createAppFor(shelve(games, quests), options);
}

export async function createAppFor(
  shelf: Shelf,
  options: Omit<AppOptions, "games" | "quests"> & {
    checks?: Checks;
    workshop?: Workshop;
    stopping?: AbortSignal;
  },
): Promise<Express> {
  const { store, log = makeLog(), adminPassword = process.env.STATEMAZE_ADMIN_PASSWORD } = options;
  const { workshop, checks = new Checks(shelf, log) } = options;
  const hasFixedPassword = Boolean(adminPassword?.trim());
  if (adminPassword && hasFixedPassword) await setPassword(store, adminPassword);
  // A site that is closed must not open because its settings cannot be read.
  await readSettings(store);
  const secret = await signingKey(store);
  const sheets = (["style", "admin", "match", "story"] as const).map(
    (name) => [name, buildStylesheet(name)] as const,
  );
  const games = new Storefront(shelf, store);
  const site: Site = {
    games,
    arena: new Arena(store, games, log),
    stopping: options.stopping,
    office: {
      shelf,
      checks,
      workshop,
      roster: new Roster(store, log),
      hasFixedPassword,
    },
    store,
    log,
    view: compileViews(Object.fromEntries(sheets.map(([name, { address }]) => [name, address]))),
    cookies: makeCookies(secret),
    tokens: new Seal(secret, "token"),
  };

  const app = express();
  // Should even our error page fail, Express's own must not show the stack.
  app.set("env", "production");
  // Pages are never cached, so hashing each one for an ETag would be wasted.
  app.disable("etag");
  app.use(securityHeaders);
  const halls = shelf.matchGames.flatMap(hallRoutes);
  const routes = [
    halls,
    playRoutes,
    pictureRoutes,
    matchRoutes,
    questRoutes,
    homeRoutes,
    doorRoutes,
    healthRoutes,
  ];
  app.use(makeRouter(site, routes.flat()));
  app.use(makeAdminRouter(site, ADMIN_ROUTES));
  for (const [, { path, send }] of sheets) app.get(path, send);
  app.use(express.static(packagePath("public"), { maxAge: "1d", index: false, redirect: false }));
  app.use(notFound);
  app.use(showErrors(site));
  return app;
}

const notFound: RequestHandler = () => {
  throw new PageError(404, "There is no such page", "Check the address for a slip.");
};
