import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

const programs = (existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
  .sort((a, b) => b - a)
  .map((version) => join(DEBIAN, version, "bin"))
  .find((folder) => existsSync(join(folder, "initdb")));

export const hasPostgres = programs !== undefined;

/** A throwaway PostgreSQL on loopback. Unlike the tests' own, it keeps every default, fsync too. */
export async function startCluster(folder) {
  mkdirSync(folder);
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ["-D", "data", ...args], { cwd: folder, ...user });

  const port = await freePort();
  run("initdb", ..."-U statemaze -A trust -E UTF8 --no-locale".split(" "));
  run("pg_ctl", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ""`, "start");
  return {
    url: `postgres://statemaze@127.0.0.1:${port}/postgres`,
    stop: () => run("pg_ctl", "stop"),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
