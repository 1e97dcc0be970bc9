import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { DamagedRecordError } from "../../src/store/store.js";
import { keysOf } from "./contract.js";
import { storeWithAda } from "./stores.js";

const DAMAGE: [reason: string, contents: string | Buffer][] = [
  ["empty", ""],
  ["not valid JSON", '{ "key": "ada", "revis'],
  ["not valid JSON", "\0\0\0\0"],
  ["not a JSON object", "null"],
  ["not a JSON object", "[]"],
  ['no "key"', '{ "revision": 1 }'],
  ['another "key"', '{ "key": "sam", "revision": 1 }'],
  ['"revision"', '{ "key": "ada" }'],
  ['"revision"', '{ "key": "ada", "revision": 0 }'],
  ['"revision"', '{ "key": "ada", "revision": 1.5 }'],
  ['"revision"', '{ "key": "ada", "revision": "1" }'],
  ["not UTF-8", Buffer.from('{ "key": "ada", "revision": 1, "name": "Zoë" }', "latin1")],
];

describe("a damaged file", () => {
  it.each(DAMAGE)("is named, and never overwritten (%s: %j)", async (reason, contents) => {
    const { store, file } = await storeWithAda();
    writeFileSync(file, contents);

    const error = await store.get("seekers", "ada").catch((error) => error);
    expect(error).toBeInstanceOf(DamagedRecordError);
    expect(error.message).toContain(file);
    expect(error.message).toContain(reason);
    for (const revision of [0, 1]) {
      await expect(store.put("seekers", "ada", {}, revision)).rejects.toThrow(DamagedRecordError);
    }
    expect(readFileSync(file)).toEqual(Buffer.from(contents));
  });

  it("is not quoted, since it may hold a secret", async () => {
    const { store, file } = await storeWithAda();
    writeFileSync(file, '{ "secret": hunter2 }');
    await expect(store.get("seekers", "ada")).rejects.toThrow(/: it is not valid JSON$/);
  });

  it("is read as soon as it is mended", async () => {
    const { store, file } = await storeWithAda();
    const sound = readFileSync(file);
    writeFileSync(file, "");
    await expect(store.get("seekers", "ada")).rejects.toThrow(DamagedRecordError);
    writeFileSync(file, sound);
    expect((await store.get("seekers", "ada"))?.value).toEqual({ cell: "B1" });
  });

  it("can be deleted on purpose", async () => {
    const { store, file } = await storeWithAda();
    writeFileSync(file, "");
    await store.delete("seekers", "ada");
    expect(existsSync(file)).toBe(false);
  });

  it("is listed if its name tells its key, and reported if not", async () => {
    const onUnlisted = vi.fn();
    const { store, file } = await storeWithAda({ onUnlisted });
    await store.put("seekers", "zoë", {}, 0);
    writeFileSync(file, "");
    writeFileSync(store.locate("seekers", "léa"), "");
    writeFileSync(store.locate("seekers", "rené"), '{ "key": "zoë", "revision": 1 }');

    expect(await keysOf(store, "seekers")).toEqual(["ada", "zoë"]);
    expect(onUnlisted).toHaveBeenCalledTimes(2);
    expect(onUnlisted).toHaveBeenCalledWith(expect.any(DamagedRecordError));
  });
});

it("leaves a folder that stands in a record's place", async () => {
  const { store, file } = await storeWithAda();
  rmSync(file);
  mkdirSync(file);
  await expect(store.get("seekers", "ada")).rejects.toThrow(DamagedRecordError);
  await expect(store.put("seekers", "ada", {}, 0)).rejects.toThrow(DamagedRecordError);
  await expect(store.delete("seekers", "ada")).rejects.toThrow(DamagedRecordError);
  expect(existsSync(file)).toBe(true);
});

it("reads a file that an editor saved with a byte-order mark and CRLF", async () => {
  const { store, file } = await storeWithAda();
  writeFileSync(file, `\uFEFF${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  expect(await store.get("seekers", "ada")).toEqual({ revision: 1, value: { cell: "B1" } });
});
