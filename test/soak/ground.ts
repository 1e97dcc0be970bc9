import { execFileSync, spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { LowdbStore, PostgresStore, type Store } from "../../src/index.js";
import { scratchFolder } from "../support/folders.js";
import type { Cluster } from "../support/postgres.js";

const TMPFS_BYTES = 64 * 2 ** 20;

/** Where a server keeps its records, and how that can fail. */
export interface Ground {
  readonly name: string;
  readonly data: string;
  readonly options: readonly string[];
  open(): Store;
  fail(server: number): Promise<void> | void;
  mend(server: number): Promise<void> | void;
}

function files(data: string) {
  return { data, options: [], open: () => new LowdbStore(data) };
}

/** A real full disk, or nothing where mounting is not allowed. */
export function smallDisk(): Ground | undefined {
  const data = scratchFolder();
  const mount = spawnSync("mount", ["-t", "tmpfs", "-o", `size=${TMPFS_BYTES}`, "tmpfs", data]);
  if (mount.status !== 0) return undefined;
  onTestFinished(() => void execFileSync("umount", ["--lazy", data]));
  const ballast = join(data, "ballast");
  return {
    ...files(data),
    name: "a disk that fills",
    fail: () => expect(() => writeFileSync(ballast, Buffer.alloc(TMPFS_BYTES))).toThrow("ENOSPC"),
    mend: () => rmSync(ballast),
  };
}

/** The nearest that any user can get: every write fails after its first few bytes. */
export function sizeLimit(): Ground {
  const limit = (bytes: string) => (server: number) =>
    void execFileSync("prlimit", [`--pid=${server}`, `--fsize=${bytes}:`]);
  return {
    ...files(scratchFolder()),
    name: "a limit on file sizes",
    fail: limit("40"),
    mend: limit("unlimited"),
  };
}

export async function database(cluster: Cluster): Promise<Ground> {
  const url = await cluster.freshDatabase();
  return {
    name: "a database that crashes",
    data: scratchFolder(),
    options: ["--database", url],
    open: () => new PostgresStore(url),
    fail: () => cluster.stop("SIGQUIT"),
    mend: () => cluster.start(),
  };
}
