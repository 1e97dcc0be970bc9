import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LowdbStore } from "../../src/store/lowdb/lowdb-store.js";
import { StoreError } from "../../src/store/store.js";
import { scratchFolder } from "../support/folders.js";
import { describeStore, keysOf } from "./contract.js";
import { storeAt, storeWithAda } from "./stores.js";

describeStore("LowdbStore", async () => {
  const folder = scratchFolder();
  return () => new LowdbStore(folder);
});

describe("the files", () => {
  it("are flat, readable JSON, and written even under NODE_ENV=test", async () => {
    const { folder } = await storeWithAda();
    expect(fs.readFileSync(join(folder, "seekers", "ada.json"), "utf8")).toBe(
      '{\n  "key": "ada",\n  "revision": 1,\n  "cell": "B1"\n}\n',
    );
  });

  it.skipIf(process.platform === "win32")("are for their owner's eyes only", async () => {
    const { file } = await storeWithAda();
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  });

  it("are listed without the unrelated files around them", async () => {
    const { store, folder } = await storeWithAda();
    for (const stray of [".DS_Store", "._ada.json", "ada.json~", "ada (1).json", "notes.txt"]) {
      fs.writeFileSync(join(folder, "seekers", stray), "{}");
    }
    fs.mkdirSync(join(folder, "seekers", "old"));
    expect(await keysOf(store, "seekers")).toEqual(["ada"]);
  });

  it.each(["seekers", ".tmp"])("are still saved after %s is deleted by hand", async (name) => {
    const { store, folder } = await storeWithAda();
    fs.rmSync(join(folder, name), { recursive: true });
    expect(await store.put("seekers", "sam", {}, 0)).toBe(true);
  });
});

describe("the cache", () => {
  it("gives back the very object that was put", async () => {
    const { store } = await storeWithAda();
    const value = { cell: "B2" };
    await store.put("seekers", "ada", value, 1);
    expect((await store.get("seekers", "ada"))?.value).toBe(value);
  });

  it("notices an edit by hand, and reads it once", async () => {
    const { store, file } = await storeWithAda();
    fs.writeFileSync(file, '{ "key": "ada", "revision": 7, "cell": "D5" }');
    expect(await store.put("seekers", "ada", { cell: "B2" }, 1)).toBe(false);
    const edited = await store.get("seekers", "ada");
    expect(edited).toEqual({ revision: 7, value: { cell: "D5" } });
    expect((await store.get("seekers", "ada"))?.value).toBe(edited?.value);
  });

  it("notices an edit that keeps the size", async () => {
    const { store, file } = await storeWithAda();
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("B1", "D5"));
    // A person is slower than this test, which could fit in one tick of the file system's clock.
    fs.utimesSync(file, new Date(), new Date(Date.now() + 5000));
    expect((await store.get("seekers", "ada"))?.value).toEqual({ cell: "D5" });
  });

  it("notices a deletion by hand", async () => {
    const { store, file } = await storeWithAda();
    fs.rmSync(file);
    expect(await store.get("seekers", "ada")).toBeUndefined();
  });

  it("lets go of the least used record when full", async () => {
    const { store } = await storeWithAda({ cacheBytes: 2000 });
    const first = await store.get("seekers", "ada");
    for (const key of ["a", "b", "c", "d"]) await store.put("seekers", key, {}, 0);
    const second = await store.get("seekers", "ada");
    expect(second).toEqual(first);
    expect(second?.value).not.toBe(first?.value);
  });

  it("does without a record that outgrows it", async () => {
    const { store } = await storeWithAda({ cacheBytes: 2000 });
    await store.put("seekers", "ada", { notes: "x".repeat(5000) }, 1);
    expect((await store.get("seekers", "ada"))?.revision).toBe(2);
  });
});

describe("opening", () => {
  it("asks for the folder, if a program gives none", () => {
    expect(() => new LowdbStore()).toThrow('"folder" is missing. It takes a path');
  });

  it("waits for first use, makes the missing folders, and may be repeated", async () => {
    const folder = join(scratchFolder(), "deep", "data");
    const store = storeAt(folder);
    expect(fs.existsSync(folder)).toBe(false);
    await Promise.all([store.open(), store.open()]);
    await store.open();
    expect(fs.readdirSync(folder, { recursive: true })).toEqual([".tmp"]);
  });

  it.each(["file", "file/data"])("says what to do about %s, and tries again", async (path) => {
    const parent = scratchFolder();
    fs.writeFileSync(join(parent, "file"), "");
    const store = storeAt(join(parent, path));
    await expect(store.open()).rejects.toThrow(/^Cannot keep saves in .*: a file stands .*\.$/);

    fs.rmSync(join(parent, "file"));
    await store.open();
  });

  it("leaves alone what others keep in .tmp", async () => {
    const folder = scratchFolder();
    fs.mkdirSync(join(folder, ".tmp"));
    fs.writeFileSync(join(folder, ".tmp", "thesis.txt"), "");
    await storeAt(folder).open();
    expect(fs.readdirSync(join(folder, ".tmp"))).toEqual(["thesis.txt"]);
  });
});

it("reports a data folder that has gone, rather than starting another", async () => {
  const { store, folder } = await storeWithAda();
  fs.rmSync(folder, { recursive: true });
  await expect(store.ping()).rejects.toThrow(StoreError);
  await expect(store.put("seekers", "sam", {}, 0)).rejects.toThrow(/the folder is gone/);
});
