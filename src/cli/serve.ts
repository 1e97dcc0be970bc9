import { type Command, InvalidArgumentError, Option } from "commander";
import { listLanguageTags } from "../runtime/load-language.js";
import { createLog, type Log } from "../runtime/log.js";
import { parsePublicUrl } from "../web/classroom/address.js";
import type { Listener } from "./listen.js";
import { addStoreOptions, parseNonEmpty, type StoreOptions, wholeNumberParser } from "./options.js";

interface ServeOptions extends StoreOptions {
  readonly port: number;
  readonly host: string;
  readonly trustProxy: number;
  readonly basePath?: string;
  readonly publicUrl?: string;
  readonly language: string;
}

export function addServeCommand(program: Command): void {
  // An option can read only one variable, so the conventional PORT is copied into ours.
  if (process.env.PORT) process.env.STATEMAZE_PORT ??= process.env.PORT;
  const option = <T>(flags: string, help: string, parse: (text: string) => T, fallback?: T) => {
    const created = new Option(flags, help).argParser(parse).default(fallback);
    return created.env(`STATEMAZE_${created.name().toUpperCase().replaceAll("-", "_")}`);
  };
  const command = program
    .command("serve", { isDefault: true })
    .summary("serve games (the default command)")
    .description("Serve the named games, or else the built-in ones, the samples and DATA/games.")
    .argument(
      "[game...]",
      "a game file, a folder of them, a JavaScript module, or the id of a built-in game",
    )
    .addOption(
      option("--port <port>", "0 takes a free one; also PORT", wholeNumberParser(0, 65535), 3000),
    )
    .addOption(option("--host <host>", "0.0.0.0 lets other devices in", parseNonEmpty, "127.0.0.1"))
    .addOption(
      option("--trust-proxy <n>", "how many proxies stand in front", wholeNumberParser(0, 9), 0),
    )
    .addOption(option("--base-path <path>", "answer under a path, such as /games", parseBasePath))
    .addOption(
      option("--public-url <url>", "the address on cards and invitations", parsePublicUrlOption),
    )
    .addOption(
      option("--language <tag>", "for browsers that ask for none of ours", String, "en").choices(
        listLanguageTags(),
      ),
    );
  addStoreOptions(command).action(serve);
}

/** "games/" and "/games" are both "/games", and "/" is no path at all. */
function parseBasePath(text: string): string {
  const parts = text.split("/").filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part)))
    return parts.map((part) => `/${part}`).join("");
  throw new InvalidArgumentError(
    "Give a path such as /games, of letters, digits, dots and dashes.",
  );
}

function parsePublicUrlOption(text: string): string {
  try {
    return parsePublicUrl(text).href;
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

async function serve(games: string[], options: ServeOptions): Promise<void> {
  // Importing the site at the top would double the time that every other command takes to start.
  const { startServer } = await import("./server.js");
  const log = createLog();
  const server = await startServer({
    ...options,
    games,
    log,
    onLoaded: (shutdown) => abortOnSignals(shutdown, log),
    onListening: (listener, password) => console.log(formatReadyMessage(listener, password)),
  });
  await server.stopped;
}

/** Everything that the command prints on standard output. */
export function formatReadyMessage(listener: Listener, newPassword: string | undefined): string {
  const others = listener.networkAddresses.map((url) => `Other devices on this network: ${url}`);
  const admin = newPassword
    ? [`Admin password: ${newPassword}`, "Keep it: it opens /admin, and is shown only once.", ""]
    : [];
  return [...admin, `statemaze is ready at ${listener.address}`, ...others].join("\n");
}

/** Later signals are ignored, because npm repeats the Ctrl+C that the terminal has already sent. */
function abortOnSignals(shutdown: AbortController, log: Log): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(signal, () => shutdown.abort(signal));
  shutdown.signal.onabort = () =>
    log.info({ signal: shutdown.signal.reason }, "Finishing the moves under way");
}
