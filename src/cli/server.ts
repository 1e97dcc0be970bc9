import { resolve } from "node:path";
import { generateAdminPassword } from "../accounts/admin-password.js";
import { BackgroundChecks } from "../catalogue/background-checks.js";
import { Catalogue, gamesFolder } from "../catalogue/catalogue.js";
import { formatProblem } from "../catalogue/game-file.js";
import { type GameModule, isModule, loadGameModule } from "../catalogue/game-module.js";
import { isNeedlessProblem } from "../catalogue/load-games.js";
import { GameEditor } from "../editor/game-editor.js";
import type { Log } from "../runtime/log.js";
import { firstLineOfError } from "../store/errors.js";
import { type App, createAppForRegistry } from "../web/app.js";
import { OwnFileError } from "../web/render/views.js";
import { type Listener, listen } from "./listen.js";
import { openStore, type StoreOptions } from "./options.js";
import { CommandError } from "./output.js";

export interface ServerOptions extends StoreOptions {
  /** Files, folders, modules or built-in ids. With none: the built-in games, the samples and DATA/games. */
  readonly games: readonly string[];
  /** The files or folders of the samples. By default, all that the package has. */
  readonly samples?: readonly string[];
  /** Checks a game only when a page needs its verdict, and not as soon as it is loaded. */
  readonly checksOnDemand?: boolean;
  readonly host: string;
  readonly port: number;
  /** How many proxies stand in front of the server. */
  readonly trustProxy: number;
  /** The path to answer under, such as "/games". */
  readonly basePath?: string | undefined;
  readonly publicUrl?: string | undefined;
  readonly language?: string | undefined;
  readonly log: Log;
  /** By default, `STATEMAZE_ADMIN_PASSWORD`, or else the saved password, or else a new one. */
  readonly adminPassword?: string;
  /** Called once there is a game to serve. From then on, aborting `shutdown` stops the server cleanly. */
  readonly onLoaded?: (shutdown: AbortController) => void;
  /** Called once the port is open. A newly generated admin password is given here, and never again. */
  readonly onListening?: (listener: Listener, newPassword: string | undefined) => void;
}

export interface RunningServer {
  readonly address: string;
  /** Settles when the server has stopped and its store is closed. */
  readonly stopped: Promise<void>;
  /** Finishes the requests under way, and then closes the store. */
  stop(): Promise<void>;
}

/** Opens the store, starts to load the games, and listens: all of `statemaze serve` but printing and signals. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { log, adminPassword, basePath, publicUrl, language } = options;
  const data = resolve(options.data);
  const shutdown = new AbortController();
  const stopping = shutdown.signal;
  const { names, modules } = await loadModules(options.games);
  const store = await openStore(options, log);
  let app: App | undefined;
  let listener: Listener | undefined;
  try {
    const catalogue = await loadCatalogue(names, modules, data, options.samples);
    options.onLoaded?.(shutdown);

    const checks = new BackgroundChecks(catalogue, log, stopping);
    const editor = new GameEditor(catalogue, gamesFolder(data), store, log);
    app = await createAppForRegistry(catalogue, {
      store,
      log,
      adminPassword,
      checks,
      editor,
      stopping,
      basePath,
      publicUrl,
      language,
      views: modules.flatMap(({ views }) => views ?? []),
      stylesheet: modules.flatMap(({ stylesheet }) => stylesheet ?? []),
    });
    app.set("trust proxy", options.trustProxy);
    listener = await listen(app, options.host, options.port, basePath);
    // This comes after listening, or a failed first start would save a password that nobody saw.
    const newPassword = await generateAdminPassword(store);
    options.onListening?.(listener, newPassword);
    const logGames = () =>
      log.info({ data, games: catalogue.all().map(({ id }) => id) }, "Serving");
    catalogue.whenLoaded().then(logGames, () => {});

    const publicPath = publicUrl && new URL(publicUrl).pathname.replace(/\/+$/, "");
    if (publicPath && publicPath !== basePath)
      log.warn(
        `Links inside the site do not start with ${publicPath}. Add --base-path ${publicPath}.`,
      );

    // The games are watched until `stopping` is aborted.
    const stopped = catalogue
      .watch(options.checksOnDemand ? undefined : checks, log, stopping)
      .then(app.close)
      .then(listener.stop)
      .finally(() => store.close());
    const stop = () => {
      shutdown.abort();
      return stopped;
    };
    return { address: listener.address, stopped, stop };
  } catch (error) {
    await app?.close();
    await listener?.stop();
    await store.close();
    throw error instanceof OwnFileError ? new CommandError(error.message) : error;
  }
}

/** Runs the modules that are named, and gives the other names. */
async function loadModules(named: readonly string[]) {
  const [names, modules]: [string[], GameModule[]] = [[], []];
  for (const name of new Set(named)) {
    const module = (await isModule(name)) && (await loadGameModule(name));
    if (!module) names.push(name);
    else if ("message" in module) throw new CommandError(formatProblem(module));
    else modules.push(module);
  }
  return { names, modules };
}

/** The games of two modules may clash, which is for their author to mend. */
function createNamedCatalogue(names: readonly string[], modules: readonly GameModule[]): Catalogue {
  try {
    return Catalogue.of(names, modules);
  } catch (error) {
    throw new CommandError(firstLineOfError(error));
  }
}

async function loadCatalogue(
  names: readonly string[],
  modules: readonly GameModule[],
  data: string,
  samples: readonly string[] | undefined,
): Promise<Catalogue> {
  const isNamed = names.length + modules.length > 0;
  const catalogue = isNamed
    ? createNamedCatalogue(names, modules)
    : await Catalogue.ofAll(data, samples);
  await catalogue.start();
  if (catalogue.all().length + catalogue.matchGames.length === 0) {
    const problems = await catalogue.refresh();
    const lines = problems.filter((one) => !isNeedlessProblem(one, problems)).map(formatProblem);
    throw new CommandError(["There is no game to serve.", ...lines].join("\n"));
  }
  return catalogue;
}
