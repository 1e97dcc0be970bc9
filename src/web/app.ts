import type { Express, RequestHandler } from "express";
import express from "express";
import { ADMIN_ACCOUNT, setAdminPassword } from "../accounts/admin-password.js";
import { DerivedKey, loadSigningKey } from "../accounts/secrets.js";
import { createTeacherIndex } from "../accounts/teachers.js";
import { BackgroundChecks } from "../catalogue/background-checks.js";
import { fixedRegistry, type GameRegistry } from "../catalogue/registry.js";
import { readSiteSettings, VisibleGames } from "../catalogue/site-settings.js";
import { createClassIndex } from "../classroom/classes.js";
import { Roster } from "../classroom/roster.js";
import { type SchoolData, Scope } from "../classroom/scope.js";
import type { GameEditor } from "../editor/game-editor.js";
import { listOf } from "../engine/option-types.js";
import { KnownPlatforms } from "../lti/platforms.js";
import { MatchContext } from "../matches/match-context.js";
import { MATCH_GAMES } from "../matches/match-games.js";
import { listLanguageTags, loadLanguage } from "../runtime/load-language.js";
import { createLog } from "../runtime/log.js";
import { packagePath } from "../runtime/package-path.js";
import { adminAccountRoutes, createAdminRouter } from "./accounts/admin-sign-in.js";
import { guestRoutes } from "./accounts/guests.js";
import { invitationRoutes } from "./accounts/invitation.js";
import { signInRoutes } from "./accounts/sign-in.js";
import { teacherRoutes } from "./accounts/teachers.js";
import { type AppOptions, checkAppOptions } from "./app-options.js";
import { assignmentBoardRoutes } from "./assignments/board.js";
import { doorRoutes } from "./assignments/door.js";
import { assignmentListRoutes } from "./assignments/list.js";
import { attemptRoutes } from "./assignments/play.js";
import { projectorRoutes } from "./assignments/projector.js";
import { assignmentPupilRoutes } from "./assignments/pupil-page.js";
import { assignmentResultRoutes } from "./assignments/results.js";
import { parsePublicUrl } from "./classroom/address.js";
import { boardRoutes } from "./classroom/board.js";
import { cardRoutes } from "./classroom/cards.js";
import { classRoutes } from "./classroom/class-actions.js";
import { enrolRoutes } from "./classroom/enrol.js";
import { seekerListRoutes } from "./classroom/seeker-list.js";
import { seekerPageRoutes } from "./classroom/seeker-page.js";
import { codeRoutes } from "./code/routes.js";
import { gameListRoutes } from "./editor/game-list.js";
import { gamePageRoutes } from "./editor/game-page.js";
import { gameSharingRoutes } from "./editor/game-sharing.js";
import { previewRoutes } from "./editor/preview.js";
import { questionListRoutes } from "./editor/question-list.js";
import { quizPreviewRoutes } from "./editor/quiz-preview.js";
import { quizUploadRoutes } from "./editor/quiz-upload.js";
import { textEditorRoutes } from "./editor/text-editor.js";
import { runHousekeeping } from "./housekeeping.js";
import { createCookies } from "./http/cookies.js";
import { errorPageHandler, RETRY_AFTER_SECONDS } from "./http/error-page.js";
import { languageRoutes, SiteLanguages } from "./http/languages.js";
import { noSuchPage } from "./http/page-error.js";
import type { PageRequest } from "./http/page-request.js";
import { noteBasePath } from "./http/paths.js";
import { createRouter, get, type Route } from "./http/route.js";
import { securityHeaders } from "./http/security-headers.js";
import { chooseGameRoutes } from "./lti/choose-game.js";
import { allowPlatformFrames } from "./lti/frames.js";
import { gradebookRoutes } from "./lti/gradebook.js";
import { launchRoutes } from "./lti/launch.js";
import { loginRoutes } from "./lti/login.js";
import { platformRoutes, registrationRoutes } from "./lti/platforms.js";
import { matchListRoutes } from "./matches/list-page.js";
import { matchRoutes } from "./matches/routes.js";
import { homeRoutes } from "./play/home.js";
import { gamePictureRoutes } from "./play/pictures.js";
import { questRoutes } from "./play/quests.js";
import { playRoutes } from "./play/routes.js";
import { buildStylesheets, compileViews } from "./render/views.js";
import type { Site } from "./site.js";

/** An Express app, which also clears away its old records. */
export interface App extends Express {
  /** Ends the app's timers, threads and held requests. Its store and any server are yours to close. */
  close(): Promise<void>;
}

/** An app that serves these games. It can listen by itself, or be mounted at any path. */
export async function createApp(options: AppOptions): Promise<App> {
  checkAppOptions(options);
  const { games, quests, matches, ...rest } = options;
  return createAppForRegistry(fixedRegistry(games, quests, matches ? MATCH_GAMES : []), rest);
}

/** What `statemaze serve` adds to the options, because its games are files that may change. */
interface ServerAppOptions extends Omit<AppOptions, "games" | "quests" | "matches"> {
  readonly checks?: BackgroundChecks;
  readonly editor?: GameEditor;
  readonly stopping?: AbortSignal;
  /** The path that the app answers under, such as "/games". */
  readonly basePath?: string | undefined;
}

export async function createAppForRegistry(
  registry: GameRegistry,
  { store, log = createLog(), editor, basePath = "", ...options }: ServerAppOptions,
): Promise<App> {
  const closing = new AbortController();
  const stopping = AbortSignal.any([closing.signal, ...listOf(options.stopping)]);
  const { adminPassword = process.env.STATEMAZE_ADMIN_PASSWORD } = options;
  const { checks = new BackgroundChecks(registry, log, stopping) } = options;
  const languages = new SiteLanguages(listLanguageTags().map(loadLanguage), options.language);
  const publicUrl = options.publicUrl === undefined ? undefined : parsePublicUrl(options.publicUrl);
  const hasFixedPassword = Boolean(adminPassword?.trim());
  if (adminPassword && hasFixedPassword) await setAdminPassword(store, adminPassword);
  // This throws if the settings cannot be read, or a site that is closed would open to everyone.
  await readSiteSettings(store);
  const secret = await loadSigningKey(store);
  const sheets = buildStylesheets(listOf(options.stylesheet));
  const games = new VisibleGames(registry, store);
  const school: SchoolData = {
    store,
    registry,
    visibleGames: games,
    editor,
    roster: new Roster(store, log),
    classes: createClassIndex(store, log),
    teachers: createTeacherIndex(store, log),
  };
  const platforms = new KnownPlatforms(store, log);
  await platforms.refresh();
  const site: Site = {
    games,
    matches: new MatchContext(store, games, log, stopping),
    stopping,
    admin: { checks, hasFixedPassword },
    scopeFor: (teacher) => new Scope(school, teacher?.id ?? ADMIN_ACCOUNT, teacher),
    store,
    log,
    platforms,
    languages,
    publicUrl,
    views: compileViews(
      Object.fromEntries(sheets.map(({ name, address }) => [name, address])),
      listOf(options.views),
    ),
    cookies: createCookies(secret),
    tokens: new DerivedKey(secret, "token"),
  };

  const router = express.Router();
  router.use(
    createRouter(site, [...registry.matchGames.flatMap(matchListRoutes), ...PUBLIC_ROUTES]),
  );
  router.use(createAdminRouter(site, ADMIN_ROUTES));
  for (const { path, send } of sheets) router.get(path, send);
  router.use(
    express.static(packagePath("public"), { maxAge: "1d", index: false, redirect: false }),
  );

  const app = express();
  // If our error page fails too, Express's own must not show the stack.
  app.set("env", "production");
  // Pages are never cached, so hashing each one for an ETag would be wasted.
  app.disable("etag");
  app.use(securityHeaders, allowPlatformFrames(platforms), noteBasePath(basePath));
  app.use(basePath || "/", router);
  if (basePath) app.use(createRouter(site, ROOT_ROUTES));
  app.use(notFound);
  app.use(errorPageHandler(site));

  const housekeeping = runHousekeeping(site);
  const close = () => {
    closing.abort();
    return housekeeping;
  };
  return Object.assign(app, { close });
}

const notFound: RequestHandler = () => {
  throw noSuchPage();
};

const healthRoute = get("/healthz", showHealth);

/** Under a base path, these still answer at the root, where a health check or a person would look. */
const ROOT_ROUTES: readonly Route[] = [healthRoute, get("/", (page) => page.redirect("/"))];

export const PUBLIC_ROUTES: readonly Route[] = [
  ...[playRoutes, gamePictureRoutes, matchRoutes, questRoutes, homeRoutes, signInRoutes].flat(),
  ...[guestRoutes, invitationRoutes, doorRoutes, attemptRoutes, languageRoutes].flat(),
  ...codeRoutes,
  ...[loginRoutes, launchRoutes, registrationRoutes].flat(),
  healthRoute,
];

/** Every route that needs the owner or a teacher to be signed in. */
export const ADMIN_ROUTES: readonly Route[] = [
  ...[
    boardRoutes,
    seekerListRoutes,
    enrolRoutes,
    seekerPageRoutes,
    cardRoutes,
    adminAccountRoutes,
    classRoutes,
    teacherRoutes,
  ].flat(),
  ...[
    assignmentListRoutes,
    assignmentBoardRoutes,
    projectorRoutes,
    assignmentResultRoutes,
    assignmentPupilRoutes,
  ].flat(),
  ...[gameListRoutes, gamePageRoutes, gameSharingRoutes, textEditorRoutes, previewRoutes].flat(),
  ...[quizUploadRoutes, quizPreviewRoutes, questionListRoutes].flat(),
  ...[platformRoutes, chooseGameRoutes, gradebookRoutes].flat(),
];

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
