import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { type Store, StoreError } from "../../src/store/store.js";

/** Makes an empty place for records, and gives a way to open stores on it, one after another. */
export type Place = () => Promise<() => Store | Promise<Store>>;

export const AWKWARD_KEYS = [
  ...["", " ", ".", "..", "../x", "a/b", "a\\b", "c:", "ada.", " ada", "a  b", "ada.json"],
  ...["con", "com1", "nul.txt", "ada", "Ada", "ADA", "__proto__", "constructor", "<b>", "'; --"],
  ...["zo\u00eb", "zoe\u0308", "迷路", "🦉", "a\0b", "a\n", "\ud800", "\ud801", "\ufffd"],
  ...["x".repeat(1000), "x".repeat(1001)],
];

export async function keysOf(store: Store, collection: string): Promise<string[]> {
  const keys = [];
  for await (const key of store.list(collection)) keys.push(key);
  return keys.sort();
}

/** The part of the contract about deletion. It holds for the stores in memory too. */
export function itNeverReusesRevisions(makeStore: () => Promise<Store>): void {
  const revisionOf = async (store: Store) => (await store.get("seekers", "ada"))?.revision ?? 0;

  it("does not let a late write bring a deleted record back", async () => {
    const store = await makeStore();
    await store.put("seekers", "ada", {}, 0);
    await store.delete("seekers", "ada");
    expect(await store.put("seekers", "ada", {}, 1)).toBe(false);
    expect(await store.get("seekers", "ada")).toBeUndefined();
  });

  it("does not let a late write or deletion reach a later record with the same key", async () => {
    const store = await makeStore();
    const earlier: number[] = [];
    for (const writes of [3, 1, 5]) {
      for (let write = 0; write < writes; write++) {
        const value = { writes, write };
        expect(await store.put("seekers", "ada", value, await revisionOf(store))).toBe(true);
        for (const revision of earlier) {
          expect(await store.put("seekers", "ada", { isLate: true }, revision)).toBe(false);
          await store.delete("seekers", "ada", revision);
        }
        expect((await store.get("seekers", "ada"))?.value).toEqual(value);
        earlier.push(await revisionOf(store));
      }
      // A younger record that is deleted afterwards must not lower the next revision.
      await store.put("seekers", "sam", {}, 0);
      await store.delete("seekers", "ada");
      await store.delete("seekers", "sam");
    }
  });

  it("deletes a record at the revision that is named", async () => {
    const store = await makeStore();
    await store.put("seekers", "ada", {}, 0);
    await store.delete("seekers", "ada", await revisionOf(store));
    expect(await store.get("seekers", "ada")).toBeUndefined();
  });
}

/** What every Store must do, whatever it keeps its records in. */
export function describeStore(name: string, makePlace: Place): void {
  async function emptyStore() {
    const openStore = await makePlace();
    const reopen = async () => {
      const store = await openStore();
      onTestFinished(() => store.close());
      return store;
    };
    return { store: await reopen(), reopen };
  }

  describe(`${name} as a Store`, () => {
    it("starts empty and healthy", async () => {
      const { store } = await emptyStore();
      expect(await store.get("seekers", "ada")).toBeUndefined();
      expect(await keysOf(store, "seekers")).toEqual([]);
      await Promise.all([store.ping(), store.ping()]);
    });

    it("counts revisions from 1, and replaces the whole value", async () => {
      const { store } = await emptyStore();
      expect(await store.put("seekers", "ada", { cell: "B1", torch: true }, 0)).toBe(true);
      expect(await store.put("seekers", "ada", { cell: "B2" }, 1)).toBe(true);
      expect(await store.get("seekers", "ada")).toEqual({ revision: 2, value: { cell: "B2" } });
    });

    it.each([0, 1, 3])("writes nothing when revision %i is expected and 2 is there", async (n) => {
      const { store } = await emptyStore();
      await store.put("seekers", "ada", { cell: "B1" }, 0);
      await store.put("seekers", "ada", { cell: "B2" }, 1);
      expect(await store.put("seekers", "ada", { cell: "D5" }, n)).toBe(false);
      expect(await store.get("seekers", "ada")).toEqual({ revision: 2, value: { cell: "B2" } });
    });

    it.each([0, 1])("lets one of twenty writers at revision %i win", async (revision) => {
      const { store } = await emptyStore();
      if (revision > 0) await store.put("seekers", "ada", {}, 0);
      const won = await Promise.all(
        Array.from({ length: 20 }, (_, writer) =>
          store.put("seekers", "ada", { writer }, revision),
        ),
      );
      expect(won.filter(Boolean)).toHaveLength(1);
      expect((await store.get("seekers", "ada"))?.value).toEqual({ writer: won.indexOf(true) });
    });

    it("keeps collections apart", async () => {
      const { store } = await emptyStore();
      await store.put("seekers", "ada", {}, 0);
      await store.delete("matches", "ada");
      expect(await store.get("matches", "ada")).toBeUndefined();
      expect(await keysOf(store, "matches")).toEqual([]);
      expect(await keysOf(store, "seekers")).toEqual(["ada"]);
    });

    itNeverReusesRevisions(async () => (await emptyStore()).store);

    it("takes any text as a key, and confuses no two", async () => {
      const { store, reopen } = await emptyStore();
      await Promise.all(AWKWARD_KEYS.map((key, n) => store.put("seekers", key, { n }, 0)));
      await store.close();

      const again = await reopen();
      expect(await keysOf(again, "seekers")).toEqual(AWKWARD_KEYS.toSorted());
      for (const [n, key] of AWKWARD_KEYS.entries()) {
        expect((await again.get("seekers", key))?.value).toEqual({ n });
      }
    });

    it("gives back any JSON after a restart, polluting no prototype", async () => {
      const { store, reopen } = await emptyStore();
      const value = JSON.parse('{ "__proto__": { "polluted": 1 }, "odd": "\\u0000 \\ud800" }');
      value.samples = JSON.parse(JSON.stringify(fc.sample(fc.jsonValue(), 100)));
      await store.put("seekers", "ada", value, 0);
      await store.close();

      const restored = (await (await reopen()).get("seekers", "ada"))?.value;
      expect(restored).toEqual(value);
      expect(Object.hasOwn(restored ?? {}, "__proto__")).toBe(true);
      expect(restored?.polluted).toBeUndefined();
    });

    it.each(["key", "revision"])("refuses a value with a %s of its own", async (field) => {
      const { store } = await emptyStore();
      await expect(store.put("seekers", "ada", { [field]: 7 }, 0)).rejects.toThrow(TypeError);
    });

    it.each(["", "../x", "Seekers"])("refuses %j as a collection", async (collection) => {
      const { store } = await emptyStore();
      await expect(store.put(collection, "ada", {}, 0)).rejects.toThrow(TypeError);
    });

    it("says where a record is kept", async () => {
      const { store } = await emptyStore();
      expect(store.locate("seekers", "ada")).toMatch(/seekers.*ada/);
    });

    it("finishes the writes under way when closed, and takes no more", async () => {
      const { store, reopen } = await emptyStore();
      const writes = ["ada", "sam"].map((key) => store.put("seekers", key, {}, 0));
      await store.close();

      expect(await keysOf(await reopen(), "seekers")).toEqual(["ada", "sam"]);
      expect(await Promise.all(writes)).toEqual([true, true]);
      await expect(store.put("seekers", "eve", {}, 0)).rejects.toThrow(StoreError);
      await expect(store.ping()).rejects.toThrow(StoreError);
    });

    it("agrees with a Map through any run of puts and deletes", async () => {
      const { store } = await emptyStore();
      const model = new Map<string, { revision: number; value: { n: number } }>();
      const highest = new Map<string, number>();
      const step = fc.record({
        key: fc.constantFrom("ada", "Ada", "../x"),
        action: fc.constantFrom("put", "put stale", "delete"),
        n: fc.nat(),
      });

      await fc.assert(
        fc.asyncProperty(step, async ({ key, action, n }) => {
          const revision = model.get(key)?.revision ?? 0;
          if (action === "delete") {
            await store.delete("seekers", key);
            model.delete(key);
          } else if (action === "put") {
            expect(await store.put("seekers", key, { n }, revision)).toBe(true);
            const next = revision ? revision + 1 : (await store.get("seekers", key)).revision;
            expect(next).toBeGreaterThan(highest.get(key) ?? 0);
            highest.set(key, next);
            model.set(key, { revision: next, value: { n } });
          } else {
            expect(await store.put("seekers", key, { n }, revision + 1)).toBe(false);
          }
          expect(await store.get("seekers", key)).toEqual(model.get(key));
          expect(await keysOf(store, "seekers")).toEqual([...model.keys()].sort());
        }),
        // Each step builds on the last, so a failing one cannot be shrunk on its own.
        { endOnFailure: true },
      );
    });
  });
}
