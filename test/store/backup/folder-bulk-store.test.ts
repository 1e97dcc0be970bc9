import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { restoreBackup } from "../../../src/store/backup/backup.js";
import { FolderBulkStore } from "../../../src/store/lowdb/folder-bulk-store.js";
import { LowdbStore } from "../../../src/store/lowdb/lowdb-store.js";
import { filesIn } from "../../support/files.js";
import { scratchFolder } from "../../support/folders.js";
import { scratchStore } from "../../support/site.js";
import { all, entry, fileOf, quietly, sealed, streamOf } from "./backups.js";
import { describeBulkStore } from "./bulk-store-contract.js";

const ONE = '{"key":"one","revision":3,"name":"one"}';

function bulkStoreWith(files: Record<string, string>): FolderBulkStore {
  const data = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(data, path)), { recursive: true });
    writeFileSync(join(data, path), text);
  }
  return new FolderBulkStore(data);
}

describe("a data folder as a whole", () => {
  describeBulkStore(async () => {
    const data = scratchFolder();
    return { bulk: new FolderBulkStore(data), open: () => new LowdbStore(data) };
  });

  it("gives only records, and touches nothing", async () => {
    const others = [".tmp/a.partial", "games/one.json", "seekers/one (copy).json", "notes"];
    const files = Object.fromEntries(["seekers/one.json", ...others].map((path) => [path, ONE]));
    const bulk = bulkStoreWith(files);
    expect(await all(bulk.records())).toEqual([entry("one")]);
    expect(filesIn(bulk.name)).toEqual(files);
  });

  it.each([
    ["bad.json", "{", "it is not valid JSON"],
    ["bad.json", ONE, 'it holds another "key"'],
    ["bad.json/inside", "", "it is not a file"],
    [`bad~${"0".repeat(32)}.json`, "", "it is empty"],
  ])("names %s if it holds %j, and gives the others", async (name, text, reason) => {
    const bulk = bulkStoreWith({ "seekers/one.json": ONE, [`seekers/${name}`]: text });
    const damaged = expect.stringMatching(`bad.*${reason}`);
    expect(await all(bulk.records())).toEqual([{ damaged }, entry("one")]);
  });

  it("passes over a record that is deleted while it is being read", async () => {
    const bulk = bulkStoreWith({ "seekers/one.json": ONE, "seekers/two.json": "" });
    for await (const found of bulk.records()) {
      expect(found).toEqual(entry("one"));
      rmSync(join(bulk.name, "seekers/two.json"));
    }
  });

  it("is not restored into while a server holds it", async () => {
    const bulk = bulkStoreWith({});
    await scratchStore(bulk.name).open();
    await expect(bulk.fill(streamOf([entry("one")]))).rejects.toThrow("Stop it first");
  });

  it("is not even made for a backup whose last line is wrong", async () => {
    const bulk = new FolderBulkStore(join(scratchFolder(), "data"));
    const file = fileOf(sealed([entry("one")]).replace('"records":1', '"records":2'));
    await expect(restoreBackup(file, bulk, quietly)).rejects.toThrow("line 3");
    expect(existsSync(bulk.name)).toBe(false);
  });

  it("is restored beside its games, over what a killed restore left, for its owner only", async () => {
    const bulk = bulkStoreWith({ "games/bell.md": "# Bell", ".restoring/seekers/two.json": "{" });
    mkdirSync(join(bulk.name, "seekers"));
    await bulk.fill(streamOf([entry("one")]));
    expect(readdirSync(bulk.name)).toEqual(["games", "seekers"]);
    expect(await all(bulk.records())).toEqual([entry("one")]);
    expect(statSync(join(bulk.name, "seekers/one.json")).mode & 0o777).toBe(0o600);
  });

  it("keeps somebody's own files that are in the way", async () => {
    const bulk = bulkStoreWith({ "seekers/notes.txt": "Mine" });
    await expect(bulk.fill(streamOf([entry("one")]))).rejects.toThrow("seekers is in the way");
    expect(filesIn(bulk.name)).toEqual({ "seekers/notes.txt": "Mine" });
  });

  it("says how to finish a restore that was killed between two renames", async () => {
    const bulk = bulkStoreWith({ "seekers/one.json": ONE, ".restored/site/one.json": ONE });
    await expect(all(bulk.records())).rejects.toThrow("move the folders in");
    await expect(bulk.fill(streamOf([]))).rejects.toThrow("move the folders in");
    await expect(new LowdbStore(bulk.name).open()).rejects.toThrow("move the folders in");
  });
});
