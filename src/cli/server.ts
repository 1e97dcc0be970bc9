import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { generateAdminPassword } from "../accounts/admin-password.js";
import { BackgroundChecks } from "../catalogue/background-checks.js";
import { Catalogue, gamesFolder } from "../catalogue/catalogue.js";
import { formatProblem } from "../catalogue/game-file.js";
import { GameEditor } from "../editor/game-editor.js";
import { deleteOldMatches } from "../matches/cleanup.js";
import { DAY_MS } from "../matches/match.js";
import type { Log } from "../runtime/log.js";
import { sweepExpired } from "../store/expiring-records.js";
import type { Store } from "../store/store.js";
import { createAppForRegistry } from "../web/app.js";
import { type Listener, listen } from "./listen.js";
import { openStore, type StoreOptions } from "./options.js";
import { CommandError } from "./output.js";

/** The first sweep waits this long too, so that a site with many matches starts as fast as any. */
const SWEEP_EVERY_MS = 60_000;

export interface ServerOptions extends StoreOptions {
  /** Files, folders or built-in ids. With none: the built-in games, the samples and DATA/games. */
  readonly games: readonly string[];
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
  const store = await openStore(options, log);
  try {
    const catalogue = await loadCatalogue(options.games, data);
    options.onLoaded?.(shutdown);

    const checks = new BackgroundChecks(catalogue, log, stopping);
    const editor = new GameEditor(catalogue, gamesFolder(data), store, log);
    const appOptions = { store, log, adminPassword, checks, editor, stopping };
    const app = await createAppForRegistry(catalogue, {
      ...appOptions,
      basePath,
      publicUrl,
      language,
    });
    app.set("trust proxy", options.trustProxy);
    const listener = await listen(app, options.host, options.port, basePath);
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

    // Both background tasks run until `stopping` is aborted.
    const tasks = [catalogue.watch(checks, log, stopping), keepSweeping(store, log, stopping)];
    const stopped = Promise.all(tasks)
      .then(() => listener.stop())
      .finally(() => store.close());
    const stop = () => {
      shutdown.abort();
      return stopped;
    };
    return { address: listener.address, stopped, stop };
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function loadCatalogue(games: readonly string[], data: string): Promise<Catalogue> {
  const catalogue = games.length > 0 ? Catalogue.of(games) : await Catalogue.ofAll(data);
  await catalogue.start();
  if (catalogue.all().length + catalogue.matchGames.length === 0) {
    const problems = await catalogue.refresh();
    throw new CommandError(
      ["There is no game to serve.", ...problems.map(formatProblem)].join("\n"),
    );
  }
  return catalogue;
}

/** Deletes expired records and old matches, until the signal. Several servers may do so at once. */
async function keepSweeping(store: Store, log: Log, signal: AbortSignal): Promise<void> {
  let nextMatchSweep = 0;
  while (await setTimeout(SWEEP_EVERY_MS, true, { signal }).catch(() => false)) {
    try {
      await sweepExpired(store);
      if (performance.now() < nextMatchSweep) continue;
      nextMatchSweep = performance.now() + DAY_MS;
      await deleteOldMatches(store, signal);
    } catch (error) {
      if (!signal.aborted) log.error({ err: error }, "Old records could not be cleared away");
    }
  }
}
