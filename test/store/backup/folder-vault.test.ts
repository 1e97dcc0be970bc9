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
import { describeVault } from "./vault-contract.js";

const ONE = '{"key":"one","revision":3,"name":"one"}';

function vaultWith(files: Record<string, string>): FolderBulkStore {
  const data = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(data, path)), { recursive: true });
    writeFileSync(join(data, path), text);
  }
  return new FolderBulkStore(data);
}

describe("a data folder as a whole", () => {
  describeVault(async () => {
    const data = scratchFolder();
    return { vault: new FolderBulkStore(data), open: () => new LowdbStore(data) };
  });

  it("gives only records, and touches nothing", async () => {
    const others = [".tmp/a.partial", "games/one.json", "seekers/one (copy).json", "notes"];
    const files = Object.fromEntries(["seekers/one.json", ...others].map((path) => [path, ONE]));
    const vault = vaultWith(files);
    expect(await all(vault.records())).toEqual([entry("one")]);
    expect(filesIn(vault.name)).toEqual(files);
  });

  it.each([
    ["bad.json", "{", "it is not valid JSON"],
    ["bad.json", ONE, 'it holds another "key"'],
    ["bad.json/inside", "", "it is not a file"],
    [`bad~${"0".repeat(32)}.json`, "", "it is empty"],
  ])("names %s if it holds %j, and gives the others", async (name, text, reason) => {
    const vault = vaultWith({ "seekers/one.json": ONE, [`seekers/${name}`]: text });
    const damaged = expect.stringMatching(`bad.*${reason}`);
    expect(await all(vault.records())).toEqual([{ damaged }, entry("one")]);
  });

  it("passes over a record that is deleted while it is being read", async () => {
    const vault = vaultWith({ "seekers/one.json": ONE, "seekers/two.json": "" });
    for await (const found of vault.records()) {
      expect(found).toEqual(entry("one"));
      rmSync(join(vault.name, "seekers/two.json"));
    }
  });

  it("is not restored into while a server holds it", async () => {
    const vault = vaultWith({});
    await scratchStore(vault.name).open();
    await expect(vault.fill(streamOf([entry("one")]))).rejects.toThrow("Stop it first");
  });

  it("is not even made for a backup whose last line is wrong", async () => {
    const vault = new FolderBulkStore(join(scratchFolder(), "data"));
    const file = fileOf(sealed([entry("one")]).replace('"records":1', '"records":2'));
    await expect(restoreBackup(file, vault, quietly)).rejects.toThrow("line 3");
    expect(existsSync(vault.name)).toBe(false);
  });

  it("is restored beside its games, over what a killed restore left, for its owner only", async () => {
    const vault = vaultWith({ "games/bell.md": "# Bell", ".restoring/seekers/two.json": "{" });
    mkdirSync(join(vault.name, "seekers"));
    await vault.fill(streamOf([entry("one")]));
    expect(readdirSync(vault.name)).toEqual(["games", "seekers"]);
    expect(await all(vault.records())).toEqual([entry("one")]);
    expect(statSync(join(vault.name, "seekers/one.json")).mode & 0o777).toBe(0o600);
  });

  it("keeps somebody's own files that are in the way", async () => {
    const vault = vaultWith({ "seekers/notes.txt": "Mine" });
    await expect(vault.fill(streamOf([entry("one")]))).rejects.toThrow("seekers is in the way");
    expect(filesIn(vault.name)).toEqual({ "seekers/notes.txt": "Mine" });
  });

  it("says how to finish a restore that was killed between two renames", async () => {
    const vault = vaultWith({ "seekers/one.json": ONE, ".restored/site/one.json": ONE });
    await expect(all(vault.records())).rejects.toThrow("move the folders in");
    await expect(vault.fill(streamOf([]))).rejects.toThrow("move the folders in");
    await expect(new LowdbStore(vault.name).open()).rejects.toThrow("move the folders in");
  });
});
