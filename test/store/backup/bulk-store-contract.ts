import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { backUp, restoreBackup } from "../../../src/store/backup/backup.js";
import type { BulkStore } from "../../../src/store/backup/bulk-store.js";
import type { Store } from "../../../src/store/store.js";
import { scratchFolder } from "../../support/folders.js";
import { all, entry, fileOf, quietly, sealed, streamOf } from "./backups.js";

/** An empty store, in both of its guises. */
type Place = () => Promise<{ bulk: BulkStore; open(): Store }>;

const AWKWARD = [
  ...["", "../../up", "__proto__", "con", "Ada", "ada", "é", "e\u0301"].map((key) => entry(key)),
  ...["\0", "\ud800", '"\\{,}', "NULL", "k".repeat(5000)].map((key) => entry(key)),
  entry("old", { revision: Number.MAX_SAFE_INTEGER }),
  entry("ada", { collection: "future", value: JSON.parse('{"z":0.1,"__proto__":{"a":[null]}}') }),
];

const MANY = Array.from({ length: 300 }, (_, index) => entry(`seeker ${index}`));

const textsOf = (entries: readonly unknown[]) => entries.map((one) => JSON.stringify(one)).sort();

export function describeBulkStore(place: Place): void {
  async function served(...records: [collection: string, key: string][]) {
    const { bulk, open } = await place();
    const store = open();
    onTestFinished(() => store.close());
    for (const [collection, key] of records) await store.put(collection, key, { name: key }, 0);
    return { bulk, store };
  }

  it("restores any key and value as the store then reads it, and backs it up the same", async () => {
    const { bulk, store } = await served();
    await restoreBackup(fileOf(sealed([...AWKWARD, ...MANY])), bulk, quietly);
    for (const { collection, key, revision, value } of AWKWARD) {
      expect(textsOf([await store.get(collection, key)])).toEqual(textsOf([{ revision, value }]));
    }
    expect(await store.put("seekers", "ada", {}, 3)).toBe(true);
    const after = (await all(bulk.records())).filter((one) => !("key" in one && one.key === "ada"));
    expect(textsOf(after)).toEqual(
      textsOf([...AWKWARD, ...MANY].filter(({ key }) => key !== "ada")),
    );
  });

  it("writes no backup of a store with no records", async () => {
    const { bulk } = await served();
    const file = join(scratchFolder(), "site.jsonl");
    await expect(backUp(bulk, file, quietly)).rejects.toThrow("holds no site");
  });

  it.each([
    ["seekers", /not empty \(1 in seekers\).*Restore into a new/],
    ["future", /not empty \(1 in future\)/],
    ["site", /Nobody has played there.*stop the server, (delete|run)/],
  ])("refuses a store with a record in %s, and says what to do", async (collection, words) => {
    const { bulk, store } = await served([collection, "first"]);
    await store.close();
    await expect(bulk.fill(streamOf([entry("one")]))).rejects.toThrow(words);
    expect(await all(bulk.records())).toMatchObject([{ key: "first" }]);
  });

  it("shows nothing until the end, keeps nothing of a failure, and can then be filled", async () => {
    const { bulk } = await served();
    async function* failing() {
      yield* MANY;
      expect(await all(bulk.records())).toEqual([]);
      throw new Error("The drive was pulled out");
    }
    await expect(bulk.fill(failing())).rejects.toThrow("pulled out");
    expect(await all(bulk.records())).toEqual([]);
    await bulk.fill(streamOf([entry("one")]));
    expect(await all(bulk.records())).toEqual([entry("one")]);
  });

  it("lets one of two restores at once go through", async () => {
    const { bulk } = await served();
    await Promise.allSettled(["one", "two"].map((key) => bulk.fill(streamOf([entry(key)]))));
    expect(await all(bulk.records())).toHaveLength(1);
  });

  it("never copies a credit without the end of its match, whenever the two are written", async () => {
    for (const moment of [1, 2]) {
      const { bulk, store } = await served(["matches", "duel"], ["seekers", "one"]);
      const copied = [];
      for await (const found of bulk.records()) {
        if (copied.push(found) !== moment) continue;
        await store.put("matches", "duel", { isOver: true }, 1);
        await store.put("seekers", "one", { isCredited: true }, 1);
      }
      expect(copied).toHaveLength(2);
      expect(JSON.stringify(copied)).not.toMatch(/^(?!.*isOver).*isCredited/);
    }
  });
}
