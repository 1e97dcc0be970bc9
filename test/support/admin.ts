import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { SAMPLES_FOLDER } from "../../src/catalogue/registry.js";
import { formatReadyMessage } from "../../src/cli/serve.js";
import { startServer } from "../../src/cli/server.js";
import { Client } from "./client.js";
import { scratchFolder } from "./folders.js";

export const PASSWORD = "chalk and cheese";

/** All but the book with dice, whose proof takes a second. */
const QUICK_SAMPLES = readdirSync(SAMPLES_FOLDER)
  .filter((name) => name.includes(".") && name !== "the-dragon-is-overdue.md")
  .map((name) => join(SAMPLES_FOLDER, name));

/** A new browser, signed in as the admin. */
export async function signedIn(address: string, password = PASSWORD): Promise<Client> {
  const admin = new Client(address);
  const page = await admin.open("/admin", { token: (await admin.open("/admin")).token, password });
  if (page.first("input", { name: "password" })) throw new Error(`No sign-in: ${page.title}`);
  return admin;
}

export interface School {
  readonly address: string;
  readonly data: string;
  /** Stops the server, and gives what the command would have printed and logged. */
  stop(): Promise<{ stdout: string; stderr: string }>;
}

/**
 * Starts the real server in the test's own process, with a known password and a data folder whose
 * games can be edited. It stops when the test ends. For a child process, use `serve` in command.ts.
 */
export function serveSchool(data = scratchFolder(), ...games: string[]): Promise<School> {
  return serveSchoolWith({ data, games });
}

export async function serveSchoolWith({ data = scratchFolder(), ...options }): Promise<School> {
  const output = { stdout: "", stderr: "" };
  const write = (line: string) => {
    output.stderr += line;
  };
  const server = await startServer({
    games: [],
    // Checking every game at each start would take longer than most tests.
    checksOnDemand: true,
    samples: QUICK_SAMPLES,
    data,
    host: "127.0.0.1",
    port: 0,
    trustProxy: 0,
    adminPassword: PASSWORD,
    log: pino({ formatters: { level: (level) => ({ level }) } }, { write }),
    ...options,
    onListening(listener, newPassword) {
      output.stdout = `${formatReadyMessage(listener, newPassword)}\n`;
    },
  });
  onTestFinished(server.stop);
  return { address: server.address, data, stop: () => server.stop().then(() => output) };
}
