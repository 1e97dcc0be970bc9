import { join } from "node:path";
import { expect, it } from "vitest";
import { z } from "zod";
import { restoreBackup } from "../../src/store/backup/backup.js";
import type { BulkStore } from "../../src/store/backup/bulk-store.js";
import { Collection, type Migration } from "../../src/store/collection.js";
import type { Store } from "../../src/store/store.js";
import { quietly } from "./backup/backups.js";

const RELEASED_BACKUP = join(import.meta.dirname, "../fixtures/format-1/backup.jsonl");

const groupToList: Migration = ({ group, ...rest }) => ({ ...rest, groups: [String(group)] });
const addLogin: Migration = (record, key) => ({ ...record, login: key });

/** The seekers of an imagined release, two migrations on from format 1. */
const Later = z.object({ name: z.string(), groups: z.array(z.string()), login: z.string() });
const laterSeekers = new Collection("seekers", Later, [groupToList, addLogin]);

const ADA = { version: 3, name: "Ada", groups: ["7B"], login: "ada" };

/** What migrations do on every store. `open` gives an empty one, and a way to restore into it. */
export function migrationContract(
  open: () => Promise<{ bulk: BulkStore; connect(): Store }>,
): void {
  async function storeWith(value: Record<string, unknown>): Promise<Store> {
    const store = (await open()).connect();
    await store.put("seekers", "ada", value, 0);
    return store;
  }

  it.each([
    { version: 1, name: "Ada", group: "7B" },
    { version: 2, name: "Ada", groups: ["7B"] },
    ADA,
  ])("upgrades a record of version $version on reading, and writes nothing", async (value) => {
    const store = await storeWith(value);
    expect(await laterSeekers.read(store, "ada")).toEqual(ADA);
    expect(await store.get("seekers", "ada")).toEqual({ revision: 1, value });
  });

  it("stores the current version with the next update", async () => {
    const store = await storeWith({ version: 1, name: "Ada", group: "7B" });
    await laterSeekers.update(store, "ada", (ada) => ({
      save: ada && { ...ada, name: "ADA" },
      result: undefined,
    }));
    expect((await store.get("seekers", "ada"))?.value).toEqual({ ...ADA, name: "ADA" });
  });

  it("keeps the version of each collection apart", async () => {
    const store = await storeWith(ADA);
    const hats = new Collection("hats", z.object({ size: z.number() }));
    await hats.update(store, "bowler", () => ({ save: { size: 7 }, result: undefined }));
    expect((await store.get("hats", "bowler"))?.value).toEqual({ version: 1, size: 7 });
  });

  it.each([
    [{ ...ADA, version: 4 }, "it is in format 4, from a newer version"],
    [{ name: "Ada" }, "it has no format version"],
    [{ ...ADA, version: 1.5 }, "it has no format version"],
    [{ version: 2, name: "Ada" }, '"groups" is wrong'],
  ])("calls %j damaged, and does not overwrite it", async (value, reason) => {
    const store = await storeWith(value);
    const overwrite = laterSeekers.update(store, "ada", () => ({ save: ADA, result: undefined }));
    await expect(overwrite).rejects.toThrow(reason);
    expect((await store.get("seekers", "ada"))?.value).toEqual(value);
  });

  it("leaves a record as it was, and quotes none of it, when a migration fails halfway", async () => {
    const value = { version: 1, secret: { words: "apple river" } };
    const store = await storeWith(structuredClone(value));
    const failing: Migration = (record) => {
      Object.assign(record.secret as object, { words: "" });
      throw new Error("apple river");
    };
    const reading = new Collection("seekers", Later, [failing]).read(store, "ada");
    await expect(reading).rejects.toThrow(/left untouched: it cannot be upgraded from format 1\.$/);
    expect((await store.get("seekers", "ada"))?.value).toEqual(value);
  });

  it("upgrades the records of a released backup", async () => {
    const { bulk, connect } = await open();
    await restoreBackup(RELEASED_BACKUP, bulk, quietly);
    expect(await laterSeekers.read(connect(), "seeker one")).toMatchObject({
      version: 3,
      login: "seeker one",
      groups: [expect.any(String)],
      saves: expect.arrayContaining([expect.objectContaining({ game: "oop-cavern" })]),
    });
  });
}
