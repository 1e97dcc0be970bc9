import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { generatePassword } from "../accounts/admin-password.js";
import { Catalogue, gamesFolder, logProblems } from "../catalogue/catalogue.js";
import { Checks } from "../catalogue/checks.js";
import { formatProblem } from "../catalogue/game-file.js";
import { GameEditor } from "../editor/game-editor.js";
import { createLog, type Log } from "../runtime/log.js";
import { Failure } from "./failure.js";
import { keepSweeping } from "./housekeeping.js";
import { type Listener, listen } from "./listen.js";
import { addStoreOptions, openStore, type StoreOptions } from "./open-store.js";
import { notEmpty, wholeNumber } from "./options.js";

interface ServeOptions extends StoreOptions {
  readonly port: number;
  readonly host: string;
  readonly trustProxy: number;
}

export function addServe(program: Command): void {
  // An option reads one variable, so the conventional PORT stands behind our own.
  if (process.env.PORT) process.env.STATEMAZE_PORT ??= process.env.PORT;
  const option = <T>(flags: string, about: string, parse: (text: string) => T, fallback: T) => {
    const made = new Option(flags, about).argParser(parse).default(fallback);
    return made.env(`STATEMAZE_${made.name().toUpperCase().replaceAll("-", "_")}`);
  };
  const command = program
    .command("serve", { isDefault: true })
    .summary("serve games (the default command)")
    .description("Serve the named games, or else the built-in ones, the samples and DATA/games.")
    .argument("[game...]", "a game file, a folder of them, or the id of a built-in game")
    .addOption(
      option("--port <port>", "0 takes a free one; also PORT", wholeNumber(0, 65535), 3000),
    )
    .addOption(option("--host <host>", "0.0.0.0 lets other devices in", notEmpty, "127.0.0.1"))
    .addOption(
      option("--trust-proxy <n>", "how many proxies stand in front", wholeNumber(0, 9), 0),
    );
  addStoreOptions(command).action(serve);
}

async function serve(names: string[], options: ServeOptions): Promise<void> {
  // Loading the site would double the time that every other command takes to start.
  const { createAppFor } = await import("../web/app.js");
  const log = createLog();
  const data = resolve(options.data);
  const store = await openStore(options, log);
  try {
    const catalogue = names.length > 0 ? Catalogue.of(names) : await Catalogue.ofAll(data);
    const problems = await catalogue.refresh();
    if (catalogue.all().length + catalogue.matchGames.length === 0) {
      throw new Failure(["There is no game to serve.", ...problems.map(formatProblem)].join("\n"));
    }
    logProblems(problems, log);

    const stopping = stopSignal(log);
    const checks = new Checks(catalogue, log, stopping);
    const workshop = new GameEditor(catalogue, gamesFolder(data), store, log);
    const app = await createAppFor(catalogue, { store, log, checks, workshop, stopping });
    app.set("trust proxy", options.trustProxy);
    const listener = await listen(app, options.host, options.port);
    // Only once the port is ours, or a failed first start would take the password with it.
    announce(listener, await generatePassword(store));
    log.info({ data, games: catalogue.all().map(({ id }) => id) }, "Serving");
    await Promise.all([catalogue.watch(checks, log, stopping), keepSweeping(store, log, stopping)]);
    await listener.stop();
  } finally {
    await store.close();
  }
}

function announce({ address, networkAddresses }: Listener, password: string | undefined): void {
  const others = networkAddresses.map((other) => `Other devices on this network: ${other}`);
  const admin = password
    ? [`Admin password: ${password}`, "Keep it: it opens /admin, and is shown only once.", ""]
    : [];
  console.log([...admin, `statemaze is ready at ${address}`, ...others].join("\n"));
}

/** Later signals are ignored: npm passes on the Ctrl+C that the terminal has already sent. */
function stopSignal(log: Log): AbortSignal {
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(signal, () => stop.abort(signal));
  stop.signal.onabort = () =>
    log.info({ signal: stop.signal.reason }, "Finishing the moves under way");
  return stop.signal;
}
