import { describe, expect, it } from "vitest";
import { PostgresBulkStore } from "../../../src/store/postgres/postgres-bulk-store.js";
import { PostgresStore } from "../../../src/store/postgres/postgres-store.js";
import { EXPIRING_COLLECTION } from "../../../src/store/store.js";
import { PASSWORD, postgres, query, useCluster } from "../../support/postgres.js";
import { all, entry, streamOf } from "./backups.js";
import { describeBulkStore } from "./bulk-store-contract.js";

describe.skipIf(!postgres)("a database as a whole", () => {
  const cluster = useCluster();

  async function filled(count: number) {
    const url = await cluster.freshDatabase();
    const bulk = new PostgresBulkStore(url);
    await bulk.fill(streamOf(Array.from({ length: count }, (_, key) => entry(`${key}`))));
    return { url, bulk };
  }

  describeBulkStore(async () => {
    const url = await cluster.freshDatabase();
    return { bulk: new PostgresBulkStore(url), open: () => new PostgresStore(url) };
  });

  it("leaves out expiring records, which may hold secret words", async () => {
    const { url, bulk } = await filled(1);
    const store = new PostgresStore(url);
    await store.put(EXPIRING_COLLECTION, "cards/1", { words: "amber otter lamp" }, 0);
    await store.close();
    expect(await all(bulk.records())).toEqual([entry("0")]);
  });

  it("is read as it stood at one moment", async () => {
    const { url, bulk } = await filled(600);
    const copied = [];
    for await (const found of bulk.records()) {
      if (copied.push(found) === 1) await query(url, "DELETE FROM statemaze_records");
    }
    expect(copied).toHaveLength(600);
  });

  it.each([
    ["value = '{'", "it is not valid JSON"],
    ["key = 'bare'", "its key does not match"],
    [`key = '"1"'`, "its key does not match"],
  ])("names a row with %s, and gives the others", async (edit, reason) => {
    const { url, bulk } = await filled(2);
    await query(url, `UPDATE statemaze_records SET ${edit} WHERE key = '"0"'`);
    const found = await all(bulk.records());
    expect(found).toContainEqual(entry("1"));
    expect(found).toContainEqual({ damaged: expect.stringContaining(reason) });
    expect(JSON.stringify(found)).not.toContain(PASSWORD);
  });

  it("is left alone if a newer release has upgraded it", async () => {
    const { url, bulk } = await filled(0);
    await query(url, "INSERT INTO statemaze_schema VALUES (99)");
    await expect(all(bulk.records())).rejects.toThrow("newer version");
    await expect(bulk.fill(streamOf([]))).rejects.toThrow("newer version");
  });

  it("says so if there is no such database", async () => {
    const bulk = new PostgresBulkStore(`${await cluster.freshDatabase()}_typo`);
    await expect(all(bulk.records())).rejects.toThrow("there is no such database");
  });
});
