import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { backUp } from "../../../src/store/backup/backup.js";
import type { BackupRecord } from "../../../src/store/backup/bulk-store.js";
import { readBackup } from "../../../src/store/backup/read-backup.js";
import { FolderBulkStore } from "../../../src/store/lowdb/folder-bulk-store.js";
import { filesIn } from "../../support/files.js";
import { scratchFolder } from "../../support/folders.js";
import { all, entry, fileOf, quietly, sealed, streamOf } from "./backups.js";

const EARLIER = sealed([entry("earlier")]);

async function siteOf(...entries: BackupRecord[]): Promise<FolderBulkStore> {
  const bulk = new FolderBulkStore(scratchFolder());
  await bulk.fill(streamOf(entries));
  return bulk;
}

describe("writing a backup", () => {
  it.each([
    ["an earlier backup", EARLIER],
    ["an empty file", ""],
  ])("replaces %s with a file that only its owner can read", async (_, content) => {
    const file = fileOf(content);
    await backUp(await siteOf(entry("one")), file, quietly);
    expect(await all(readBackup(file))).toEqual([entry("one")]);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(readdirSync(dirname(file))).toEqual(["site.jsonl"]);
  });

  it("makes the folder, and compresses a name that ends in .gz", async () => {
    const file = join(scratchFolder(), "nightly", "site.jsonl.gz");
    await backUp(await siteOf(entry("one")), file, quietly);
    expect(gunzipSync(readFileSync(file)).toString()).toContain(JSON.stringify(entry("one")));
  });

  it("writes through a link", async () => {
    const [file, link] = [fileOf(EARLIER), join(scratchFolder(), "latest")];
    symlinkSync(file, link);
    await backUp(await siteOf(entry("one")), link, quietly);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(await all(readBackup(file))).toEqual([entry("one")]);
  });

  it("replaces neither another kind of file nor a folder", async () => {
    const [site, file] = [await siteOf(entry("one")), fileOf("# The Bell")];
    for (const name of [file, dirname(file), `${dirname(file)}/new/`]) {
      await expect(backUp(site, name, quietly)).rejects.toThrow("is not a backup file");
    }
    expect(filesIn(dirname(file))).toEqual({ "site.jsonl": "# The Bell" });
  });

  it.each([
    [
      "there is no such folder",
      async () => new FolderBulkStore(`${scratchFolder()}/typo`),
      "no folder",
    ],
    ["the folder holds no site", () => siteOf(), "holds no site"],
    ["it is stopped midway", () => siteOf(entry("one"), entry("two")), "Stopped"],
  ])("leaves the earlier backup, and nothing else, if %s", async (_, site, words) => {
    const file = fileOf(EARLIER);
    const stop = () => {
      throw new Error("Stopped");
    };
    await expect(backUp(await site(), file, stop)).rejects.toThrow(words);
    expect(filesIn(dirname(file))).toEqual({ "site.jsonl": EARLIER });
  });

  it("names a record that a restore would refuse, and keeps the earlier backup", async () => {
    const value = JSON.parse(`${'{"a":'.repeat(600)}0${"}".repeat(600)}`);
    const file = fileOf(EARLIER);
    const made = await backUp(await siteOf(entry("deep", { value }), entry("one")), file, quietly);
    expect([made.file, readFileSync(file, "utf8")]).toEqual([`${file}.incomplete`, EARLIER]);
    expect(await all(readBackup(made.file))).toEqual([
      { damaged: expect.stringMatching(/"deep" in seekers.*levels deep/) },
      entry("one"),
    ]);
  });
});
