import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { findProgram } from "../../support/needs.js";
import { freePort, makeServerFolder, spawnOptionsIn } from "../../support/postgres.js";

/** The path of the program, for `describe.skipIf`. */
export const pgbouncer = findProgram("pgbouncer");

/** Puts PgBouncer in session mode before a database until the test ends, and gives the new URL. */
export async function throughPgBouncer(url: string, ...settings: string[]): Promise<string> {
  const [direct, pooled, folder] = [new URL(url), new URL(url), makeServerFolder()];
  pooled.port = String(await freePort());
  const lines = [
    "[databases]",
    `* = host=127.0.0.1 port=${direct.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${pooled.port}`,
    "unix_socket_dir =",
    "auth_type = scram-sha-256",
    "auth_file = users",
    "pool_mode = session",
    ...settings,
  ];
  writeFileSync(join(folder, "settings"), lines.join("\n"), { mode: 0o644 });
  writeFileSync(join(folder, "users"), `"${direct.username}" "${direct.password}"\n`, {
    mode: 0o644,
  });

  const server = spawn(pgbouncer, ["settings"], spawnOptionsIn(folder));
  onTestFinished(async () => {
    if (server.kill("SIGKILL")) await once(server, "exit");
    rmSync(folder, { recursive: true, force: true });
  });
  let log = "";
  await new Promise<void>((resolve, reject) => {
    server.stderr.setEncoding("utf8").on("data", (text) => {
      log = (log + text).slice(-2000);
      if (log.includes("process up")) resolve();
    });
    server.once("error", reject).once("exit", () => reject(new Error(`PgBouncer stopped: ${log}`)));
  });
  return pooled.href;
}
