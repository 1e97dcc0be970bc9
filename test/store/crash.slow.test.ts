import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "../support/folders.js";
import { pretendPlatform, storeAt } from "./stores.js";

let program: string;

// Node 20 cannot run TypeScript, so the other process gets a build of its own.
beforeAll(() => {
  const build = mkdtempSync(join(tmpdir(), "statemaze-build-"));
  execFileSync(process.execPath, [
    ...["node_modules/typescript/bin/tsc", "test/store/busy-writer.ts", "--ignoreConfig"],
    ...["--noCheck", "--module", "nodenext", "--rootDir", ".", "--outDir", build],
  ]);
  writeFileSync(join(build, "package.json"), '{ "type": "module" }');
  symlinkSync(resolve("node_modules"), join(build, "node_modules"), "junction");
  program = join(build, "test/store/busy-writer.js");
  return () => rmSync(build, { recursive: true });
});

function startWriter(folder: string, keys: string[]) {
  const child = spawn(process.execPath, [program, process.platform, folder, ...keys], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "close");
  const saves: string[] = [];
  createInterface(child.stdout).on("line", (line) => saves.push(line));
  const kill = async () => {
    child.kill("SIGKILL");
    await ended;
  };
  onTestFinished(kill);
  const hasSaved = (count: number) => vi.waitUntil(() => saves.length >= count, 30_000);
  return { saves, hasSaved, kill, ended };
}

it("keeps every acknowledged write through repeated kill -9, and no leftovers", async () => {
  const folder = scratchFolder();
  const keys = Array.from({ length: 50 }, (_, n) => `seeker-${n}`);

  for (const count of [1, 60, 120, 200]) {
    const writer = startWriter(folder, keys);
    await writer.hasSaved(count);
    await writer.kill();

    const store = storeAt(folder);
    for (const [key = "", revision] of writer.saves.map((line) => line.split(" "))) {
      const stored = await store.get("seekers", key);
      expect(stored?.revision).toBeGreaterThanOrEqual(Number(revision));
      expect(stored?.value).toEqual({ moves: stored?.revision });
    }
    expect(readdirSync(join(folder, ".tmp"))).toEqual([]);
    await store.close();
  }
});

// Linux has socket files too, so it can try the lock that macOS uses.
const platforms: NodeJS.Platform[] =
  process.platform === "linux" ? ["linux", "darwin"] : [process.platform];

describe.each(platforms)("the lock as on %s", (platform) => {
  it("holds against another process, and not a moment after it is killed", async () => {
    pretendPlatform(platform);
    const folder = scratchFolder();
    const writer = startWriter(folder, ["ada"]);
    await writer.hasSaved(1);

    await expect(storeAt(folder).open()).rejects.toThrow("Another statemaze");
    await writer.hasSaved(writer.saves.length + 5);
    await writer.kill();
    await storeAt(folder).open();
  });

  it("does not keep a process alive", async () => {
    pretendPlatform(platform);
    expect(await startWriter(scratchFolder(), []).ended).toEqual([0, null]);
  });
});
