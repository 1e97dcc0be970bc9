import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll, beforeAll } from "vitest";
import { missing } from "./needs.js";

const DEBIAN = "/usr/lib/postgresql";

export const PASSWORD = "throwaway-Pa55word";

/** The folder of PostgreSQL's programs, for `describe.skipIf`. */
export const postgres =
  (existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN, version, "bin"))
    .find((folder) => existsSync(join(folder, "initdb"))) ?? missing(`PostgreSQL in ${DEBIAN}`);

/** A throwaway cluster on loopback, which lasts as long as the suite that calls this. */
export function useCluster(): Cluster {
  const cluster = new Cluster();
  beforeAll(() => cluster.create());
  afterAll(() => cluster.destroy());
  return cluster;
}

export class Cluster {
  #folder = "";
  #port = 0;
  #server: ChildProcess | undefined;

  async create(): Promise<void> {
    this.#folder = makeServerFolder();
    writeFileSync(join(this.#folder, "password"), PASSWORD, { mode: 0o644 });
    const settings =
      "-D data -U statemaze --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N";
    await promisify(execFile)(
      `${postgres}/initdb`,
      settings.split(" "),
      spawnOptionsIn(this.#folder),
    );
    this.#port = await freePort();
    await this.start();
  }

  async destroy(): Promise<void> {
    await this.stop("SIGQUIT");
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** The URL of a new, empty database. */
  async freshDatabase(settings = ""): Promise<string> {
    const name = `site_${randomUUID().slice(0, 8)}`;
    await query(this.#urlOf("postgres"), `CREATE DATABASE ${name} ${settings}`);
    return this.#urlOf(name);
  }

  /** Resolves once it takes connections, always on the same port. */
  async start(): Promise<void> {
    if (this.#server) return;
    // No test cuts the power, and what is written outlasts a process without a sync.
    const settings = `-D data -h 127.0.0.1 -p ${this.#port} -c unix_socket_directories= -c fsync=off`;
    const server = spawn(`${postgres}/postgres`, settings.split(" "), spawnOptionsIn(this.#folder));
    this.#server = server;
    let log = "";
    await new Promise<void>((resolve, reject) => {
      server.stderr.setEncoding("utf8").on("data", (text) => {
        log = (log + text).slice(-2000);
        if (log.includes("ready to accept connections")) resolve();
      });
      server.once("error", reject).once("exit", () => {
        this.#server = undefined;
        reject(new Error(`PostgreSQL stopped: ${log}`));
      });
    });
  }

  /** SIGINT ends every connection and stops in good order. SIGQUIT is as good as a crash. */
  async stop(signal: "SIGINT" | "SIGQUIT" = "SIGINT"): Promise<void> {
    if (this.#server?.kill(signal)) await once(this.#server, "exit");
  }

  #urlOf(database: string): string {
    return `postgres://statemaze:${PASSWORD}@127.0.0.1:${this.#port}/${database}`;
  }
}

/** A new folder that belongs to the user of `spawnOptionsIn`. */
export function makeServerFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "statemaze-postgres-"));
  const { uid, gid } = spawnOptionsIn(folder);
  if (uid) chownSync(folder, uid, gid);
  return folder;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function spawnOptionsIn(folder: string) {
  const place = { cwd: folder, env: { LC_ALL: "C" } };
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  return process.getuid?.() === 0
    ? { ...place, uid: idOf("-u"), gid: idOf("-g") }
    : { ...place, uid: undefined, gid: undefined };
}

/** Runs SQL on a connection of its own, as a person at psql would. */
export async function query(url: string, text: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
