import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { StoreError } from "../../src/store/store.js";
import { scratchFolder } from "../support/folders.js";
import { pretendPlatform, storeAt, storeWithAda } from "./stores.js";
import { disk } from "./watched-disk.js";

// No test can cut the power, so these watch the calls that make a write outlast it.
vi.mock("node:fs/promises", async (real) =>
  (await import("./watched-disk.js")).watch(await real()),
);

const onWindows = process.platform === "win32";
const SWAP = ["open temp", "write temp", "sync temp", "rename temp"];
const sync = (folder: string) => [`open ${folder}`, `sync ${folder}`];
const count = (call: string) => disk.calls.filter((made) => made === call).length;
const temps = (folder: string) => readdirSync(join(folder, ".tmp"));

async function watchedStore() {
  const made = await storeWithAda();
  disk.reset();
  return made;
}

beforeEach(disk.reset);

describe.skipIf(onWindows)("the order of calls", () => {
  it("is write, sync, rename, sync the folder", async () => {
    const { store } = await watchedStore();
    await store.put("seekers", "ada", { cell: "B2" }, 1);
    expect(disk.calls).toEqual([...SWAP, ...sync("seekers")]);
  });

  it("makes a new collection durable first", async () => {
    const { store, folder } = await watchedStore();
    await store.put("matches", "one", {}, 0);
    const made = ["mkdir matches", ...sync(basename(folder))];
    expect(disk.calls).toEqual([...made, ...SWAP, ...sync("matches")]);
  });

  it("makes a new data folder durable", async () => {
    await storeAt(join(scratchFolder(), "deep", "data")).open();
    expect(disk.calls.slice(3, 6)).toEqual(["mkdir data", ...sync("deep")]);
  });

  it("makes a deletion durable", async () => {
    const { store, folder } = await watchedStore();
    await store.delete("seekers", "ada");
    expect(disk.calls.slice(-4)).toEqual(["rename ada.json", ...sync("seekers"), "delete temp"]);
    expect(temps(folder)).toEqual([]);
  });

  it("gives writers who rename during a folder's sync one more between them", async () => {
    const { store, folder } = await watchedStore();
    const others = ["bo", "cy", "di"];
    let writes: Promise<boolean>[] = [];
    disk.before("sync seekers", async () => {
      writes = others.map((key) => store.put("seekers", key, {}, 0));
      await vi.waitUntil(() => readdirSync(join(folder, "seekers")).length === 4, 30_000);
    });
    await store.put("seekers", "ada", {}, 1);
    await Promise.all(writes);
    expect(count("sync seekers")).toBe(2);
  });
});

describe.skipIf(onWindows).each([...SWAP, ...sync("seekers")])("a failure at %s", (call) => {
  it("changes nothing, on the disk or in memory", async () => {
    const { store, folder, file } = await watchedStore();
    const byHand = '\uFEFF{"key":"ada","revision":1,"cell":"B1"}\r\n';
    writeFileSync(file, byHand);
    disk.fail(call, "ENOSPC");

    const write = store.put("seekers", "ada", { cell: "B2" }, 1).catch((error) => error);
    expect(await store.get("seekers", "ada")).toEqual({ revision: 1, value: { cell: "B1" } });
    expect(await write).toBeInstanceOf(StoreError);
    expect(await write).toMatchObject({
      message: `Cannot save ${file}: the disk is full. Free some space.`,
      cause: { code: "ENOSPC" },
    });
    expect(readFileSync(file, "utf8")).toBe(byHand);
    expect(temps(folder)).toEqual([]);
    expect(await store.put("seekers", "ada", { cell: "B2" }, 1)).toBe(true);
  });

  it("leaves no new record", async () => {
    const { store } = await watchedStore();
    disk.fail(call, "EIO");
    await expect(store.put("seekers", "sam", {}, 0)).rejects.toThrow(StoreError);
    expect(await store.get("seekers", "sam")).toBeUndefined();
  });
});

describe.skipIf(onWindows)("a folder that will not sync", () => {
  it("keeps the record that was being deleted", async () => {
    const { store } = await watchedStore();
    disk.fail("sync seekers", "EIO");
    await expect(store.delete("seekers", "ada")).rejects.toThrow(StoreError);
    expect((await store.get("seekers", "ada"))?.value).toEqual({ cell: "B1" });
  });

  it("is owned up to if the write cannot be undone either", async () => {
    const { store } = await watchedStore();
    disk.before("sync seekers", () => {
      disk.fail("open temp", "EROFS");
      throw new Error("EIO");
    });
    await expect(store.put("seekers", "ada", {}, 1)).rejects.toThrow("neither finished nor undone");
    expect((await store.get("seekers", "ada"))?.revision).toBe(2);
  });

  it("is no failure on a file system that has no such thing", async () => {
    const { store } = await watchedStore();
    disk.fail("sync seekers", "EINVAL");
    expect(await store.put("seekers", "ada", {}, 1)).toBe(true);
  });
});

describe("on Windows", () => {
  it("waits for a file that is briefly held, and syncs no folder", async () => {
    const { store } = await watchedStore();
    pretendPlatform("win32");
    disk.fail("rename temp", "EPERM");
    disk.fail("rename temp", "EBUSY");
    expect(await store.put("seekers", "ada", {}, 1)).toBe(true);
    expect(disk.calls).toEqual([...SWAP, "rename temp", "rename temp"]);
  });

  it("gives up on a file that stays held", async () => {
    const { store, folder } = await watchedStore();
    pretendPlatform("win32");
    for (let n = 0; n < 100; n++) disk.fail("rename temp", "EPERM");
    await expect(store.put("seekers", "ada", {}, 1)).rejects.toThrow(StoreError);
    expect(temps(folder)).toEqual([]);
  });
});

describe("the work done", () => {
  it("takes in no collection on opening", async () => {
    const { store, folder } = await watchedStore();
    await store.close();
    await storeAt(folder).open();
    expect(disk.calls.filter((call) => /^(list|read)/.test(call))).toEqual(["list .tmp"]);
  });

  it("is no reading for a cached record", async () => {
    const { store } = await watchedStore();
    await store.get("seekers", "ada");
    expect(disk.calls).toEqual([]);
  });

  it("is one write for many pings at once", async () => {
    const { store, folder } = await watchedStore();
    await Promise.all(Array.from({ length: 50 }, () => store.ping()));
    expect(count("write temp")).toBe(1);
    expect(temps(folder)).toEqual([]);
  });
});

describe("a disk that refuses", () => {
  it("stops the opening with one line, and leaves the folder unlocked", async () => {
    const folder = scratchFolder();
    disk.fail("open temp", "EACCES");
    await expect(storeAt(folder).open()).rejects.toThrow(/^Cannot keep .* Give this user .*\.$/);
    await storeAt(folder).open();
  });

  it("fails a ping for as long as it lasts", async () => {
    const { store } = await watchedStore();
    disk.fail("write temp", "ENOSPC");
    await expect(store.ping()).rejects.toThrow("the disk is full");
    await store.ping();
  });

  it.each([
    ["EACCES", "DamagedRecordError"],
    ["EMFILE", "StoreError"],
  ])("to read with %s gives a %s, never a missing record", async (code, name) => {
    const { store, folder } = await watchedStore();
    await store.close();
    disk.fail("read ada.json", code);
    await expect(storeAt(folder).put("seekers", "ada", {}, 0)).rejects.toMatchObject({ name });
  });
});
