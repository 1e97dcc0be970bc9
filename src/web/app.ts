import type { Express, RequestHandler } from "express";
import express from "express";
import { setAdminPassword } from "../accounts/admin-password.js";
import { loadSigningKey } from "../accounts/secrets.js";
import { BackgroundChecks } from "../catalogue/background-checks.js";
import { fixedRegistry, type GameRegistry } from "../catalogue/registry.js";
import { readSiteSettings, VisibleGames } from "../catalogue/site-settings.js";
import { Roster } from "../classroom/roster.js";
import type { GameEditor } from "../editor/game-editor.js";
import type { IGame } from "../engine/state.js";
import { MatchContext } from "../matches/match-context.js";
import type { Quest } from "../quests/quest.js";
import { createLog, type Log } from "../runtime/log.js";
import { packagePath } from "../runtime/package-path.js";
import type { Store } from "../store/store.js";
import { adminAccountRoutes, createAdminRouter } from "./accounts/admin-sign-in.js";
import { signInRoutes } from "./accounts/sign-in.js";
import { boardRoutes } from "./classroom/board-routes.js";
import { seekerRoutes } from "./classroom/routes.js";
import { gameRoutes } from "./editor/routes.js";
import { createCookies, DerivedKey } from "./http/cookies.js";
import { errorPageHandler, RETRY_AFTER_SECONDS } from "./http/error-page.js";
import { PageError } from "./http/page-error.js";
import type { PageRequest } from "./http/page-request.js";
import { createRouter, get, type Route } from "./http/route.js";
import { securityHeaders } from "./http/security-headers.js";
import { matchListRoutes } from "./matches/list-page.js";
import { matchRoutes } from "./matches/routes.js";
import { homeRoutes } from "./play/home.js";
import { gamePictureRoutes } from "./play/pictures.js";
import { questRoutes } from "./play/quests.js";
import { playRoutes } from "./play/routes.js";
import { buildStylesheet } from "./render/stylesheet.js";
import { compileViews } from "./render/views.js";
import type { Site } from "./site.js";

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
  return createAppForRegistry(fixedRegistry(games, quests), options);
}

export async function createAppForRegistry(
  shelf: GameRegistry,
  options: Omit<AppOptions, "games" | "quests"> & {
    checks?: BackgroundChecks;
    workshop?: GameEditor;
    stopping?: AbortSignal;
  },
): Promise<Express> {
  const {
    store,
    log = createLog(),
    adminPassword = process.env.STATEMAZE_ADMIN_PASSWORD,
  } = options;
  const { workshop, checks = new BackgroundChecks(shelf, log) } = options;
  const hasFixedPassword = Boolean(adminPassword?.trim());
  if (adminPassword && hasFixedPassword) await setAdminPassword(store, adminPassword);
  // A site that is closed must not open because its settings cannot be read.
  await readSiteSettings(store);
  const secret = await loadSigningKey(store);
  const sheets = (["style", "admin", "match", "story"] as const).map(
    (name) => [name, buildStylesheet(name)] as const,
  );
  const games = new VisibleGames(shelf, store);
  const site: Site = {
    games,
    matches: new MatchContext(store, games, log),
    stopping: options.stopping,
    admin: {
      registry: shelf,
      checks,
      editor: workshop,
      roster: new Roster(store, log),
      hasFixedPassword,
    },
    store,
    log,
    view: compileViews(Object.fromEntries(sheets.map(([name, { address }]) => [name, address]))),
    cookies: createCookies(secret),
    tokens: new DerivedKey(secret, "token"),
  };

  const app = express();
  // Should even our error page fail, Express's own must not show the stack.
  app.set("env", "production");
  // Pages are never cached, so hashing each one for an ETag would be wasted.
  app.disable("etag");
  app.use(securityHeaders);
  const halls = shelf.matchGames.flatMap(matchListRoutes);
  const routes = [
    halls,
    playRoutes,
    gamePictureRoutes,
    matchRoutes,
    questRoutes,
    homeRoutes,
    signInRoutes,
    healthRoutes,
  ];
  app.use(createRouter(site, routes.flat()));
  app.use(createAdminRouter(site, ADMIN_ROUTES));
  for (const [, { path, send }] of sheets) app.get(path, send);
  app.use(express.static(packagePath("public"), { maxAge: "1d", index: false, redirect: false }));
  app.use(notFound);
  app.use(errorPageHandler(site));
  return app;
}

const notFound: RequestHandler = () => {
  throw new PageError(404, "There is no such page", "Check the address for a slip.");
};

/** Every route behind the guard. */
export const ADMIN_ROUTES: readonly Route[] = [
  ...boardRoutes,
  ...seekerRoutes,
  ...gameRoutes,
  ...adminAccountRoutes,
];

export const healthRoutes: readonly Route[] = [get("/healthz", showHealth)];

async function showHealth({ site, response }: PageRequest): Promise<void> {
  response.set("Cache-Control", "no-store");
  try {
    await site.store.ping();
    response.json({ status: "ok" });
  } catch (error) {
    site.log.error({ err: error }, "The store is not healthy");
    response.set("Retry-After", String(RETRY_AFTER_SECONDS));
    response.status(503).json({ status: "store unavailable" });
  }
}
