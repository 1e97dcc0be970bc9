import { inspect } from "node:util";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { PostgresStore } from "../../../src/store/postgres/postgres-store.js";
import { KEYS_PER_PAGE } from "../../../src/store/postgres/schema.js";
import { DamagedRecordError, StoreError, UnconfirmedWriteError } from "../../../src/store/store.js";
import { statemaze } from "../../support/command.js";
import { scratchFolder } from "../../support/folders.js";
import { PASSWORD, postgres, query, useCluster } from "../../support/postgres.js";
import { describeStore, keysOf } from "../contract.js";
import { wireTo } from "./wire.js";

const SOON = { timeout: 30_000 };

function storeAt(url: string, timeoutMs?: number): PostgresStore {
  const store = new PostgresStore(url, { timeoutMs });
  onTestFinished(() => store.close());
  return store;
}

/** What a store has heard of seekers, once it is listening. */
async function heardBy(store: PostgresStore): Promise<(string | undefined)[]> {
  const heard: (string | undefined)[] = [];
  store.watch("seekers", (key) => heard.push(key));
  await vi.waitFor(() => expect(heard).toContain(undefined), SOON);
  heard.length = 0;
  return heard;
}

describe.skipIf(!postgres)("PostgreSQL", () => {
  const cluster = useCluster();

  describeStore("PostgresStore", async () => {
    const url = await cluster.freshDatabase();
    return () => new PostgresStore(url);
  });

  describe("records", () => {
    it("keep the order of their fields, under a key of any length", async () => {
      const url = await cluster.freshDatabase();
      const [key, value] = ["迷".repeat(100_000), { zebra: 1, a: { yak: 1e21, b: "\0" } }];
      await storeAt(url).put("seekers", key, value, 0);
      const stored = await storeAt(url).get("seekers", key);
      expect(JSON.stringify(stored?.value)).toBe(JSON.stringify(value));
    });

    it("are all listed, past the end of a page", async () => {
      const url = await cluster.freshDatabase();
      const store = storeAt(url);
      await store.open();
      await query(
        url,
        `INSERT INTO statemaze_records SELECT 'seekers', int4send(n), to_json(n::text), 1, '{}'
          FROM generate_series(1, ${KEYS_PER_PAGE * 2}) AS n`,
      );
      expect(new Set(await keysOf(store, "seekers")).size).toBe(KEYS_PER_PAGE * 2);
    });

    it("are the same object until they change, even by hand", async () => {
      const url = await cluster.freshDatabase();
      const [store, value] = [storeAt(url), { cell: "B1" }];
      await store.put("seekers", "ada", value, 0);
      expect((await store.get("seekers", "ada"))?.value).toBe(value);
      await query(url, "UPDATE statemaze_records SET value = '{oops'");
      await expect(store.get("seekers", "ada")).rejects.toThrow(DamagedRecordError);
    });
  });

  describe("the schema", () => {
    it("is made once by six servers that start together", async () => {
      const url = await cluster.freshDatabase();
      await Promise.all(Array.from({ length: 6 }, () => storeAt(url).open()));
      expect(await query(url, "SELECT * FROM statemaze_schema ORDER BY 1")).toEqual([
        { version: 1 },
        { version: 2 },
      ]);
    });

    it("is refused if it comes from a newer release", async () => {
      const url = await cluster.freshDatabase();
      await storeAt(url).open();
      await query(url, "INSERT INTO statemaze_schema VALUES (99)");
      await expect(storeAt(url).open()).rejects.toThrow(/schema 99, from a newer version/);
    });

    it("is not made in an encoding that cannot hold every name", async () => {
      const url = await cluster.freshDatabase("ENCODING LATIN1 TEMPLATE template0");
      await expect(storeAt(url).open()).rejects.toThrow(/is in LATIN1/);
    });
  });

  describe("a wrong URL", () => {
    it.each<[string, (url: string) => string, RegExp]>([
      ["scheme", (url) => url.replace("postgres:", "mysql:"), /URL cannot be read/],
      ["port", (url) => url.replace(/:\d+\//, ":port/"), /URL cannot be read/],
      ["escape", (url) => url.replace(PASSWORD, `12/${PASSWORD}`), /\/ as %2F/],
      ["certificate", (url) => `${url}?sslrootcert=missing.pem`, /file missing.pem/],
      ["password", (url) => url.replace(PASSWORD, `${PASSWORD}!`), /password is wrong/],
      ["database", (url) => `${url}x`, /no such database/],
    ])("is told by its %s, and never shows the password", async (_, spoil, message) => {
      const url = spoil(await cluster.freshDatabase());
      const error = await (async () => storeAt(url).open())().catch((thrown) => thrown);
      expect(error).toBeInstanceOf(StoreError);
      expect(error.message).toMatch(message);
      expect(inspect(error, { depth: null, showHidden: true })).not.toContain(PASSWORD);
    });

    it("stops the command with one line", async () => {
      const env = { STATEMAZE_DATABASE: `${await cluster.freshDatabase()}x` };
      const { code, stderr } = await statemaze(["--port", "0", "--data", scratchFolder()], { env });
      expect(code).toBe(1);
      expect(stderr).toMatch(/^statemaze: Cannot open postgres:\/\/127.*no such database.*\n$/);
    });
  });

  describe("a write whose answer is lost", () => {
    async function wired() {
      const url = await cluster.freshDatabase();
      const wire = await wireTo(url);
      const [store, other] = [storeAt(wire.url), storeAt(url)];
      await store.put("seekers", "ada", { cell: "B1" }, 0);
      return { wire, store, other };
    }

    it.each([
      ["sam", 0],
      ["ada", 1],
    ])("is made once and confirmed, for %s at revision %i", async (key, revision) => {
      const { wire, store, other } = await wired();
      wire.loseAnswerTo("Old Well");
      expect(await store.put("seekers", key, { cell: "Old Well" }, revision)).toBe(true);
      expect((await other.get("seekers", key))?.revision).toBe(revision + 1);
    });

    it("is not said to have failed, if another server has written over it", async () => {
      const { wire, store, other } = await wired();
      wire.loseAnswerTo("Old Well", () => other.put("seekers", "ada", { cell: "D5" }, 2));
      const write = store.put("seekers", "ada", { cell: "Old Well" }, 1);
      await expect(write).rejects.toThrow(UnconfirmedWriteError);
      expect(await other.get("seekers", "ada")).toEqual({ revision: 3, value: { cell: "D5" } });
    });
  });

  describe("trouble", () => {
    it("is a StoreError while the database hangs, and then all goes on", async () => {
      const url = await cluster.freshDatabase();
      const wire = await wireTo(url);
      const store = storeAt(wire.url, 500);
      await vi.waitFor(() => store.open(), SOON);
      const heard = await heardBy(store);
      wire.freeze();
      for (let tries = 0; tries < 20; tries++) {
        await expect(store.get("seekers", "ada")).rejects.toThrow(/did not answer in time/);
      }
      await storeAt(url).put("seekers", "ada", {}, 0);
      wire.thaw();
      await vi.waitFor(() => store.ping(), SOON);
      await vi.waitFor(() => expect(heard).not.toEqual([]), SOON);
    });

    it("shows in the health of a database that can only be read", async () => {
      const url = await cluster.freshDatabase();
      await storeAt(url).open();
      const name = new URL(url).pathname.slice(1);
      await query(url, `ALTER DATABASE ${name} SET default_transaction_read_only = on`);
      await expect(storeAt(url).ping()).rejects.toThrow(/read-only/);
    });
  });

  describe("two stores", () => {
    it("are notified of each other's writes and deletes, and not of their own", async () => {
      const url = await cluster.freshDatabase();
      const [store, other] = [storeAt(url), storeAt(url)];
      const heard = await heardBy(store);
      await store.put("seekers", "own", {}, 0);
      await other.put("matches", "elsewhere", {}, 0);
      await other.put("seekers", "a\0\ud800", {}, 0);
      await query(url, "NOTIFY statemaze, 'nonsense'");
      await other.put("seekers", "x".repeat(9000), {}, 0);
      await other.delete("seekers", "own");
      await vi.waitFor(() => expect(heard).toEqual(["a\0\ud800", undefined, "own"]), SOON);
    });

    it("take turns, even when a task fails", async () => {
      const url = await cluster.freshDatabase();
      const steps: string[] = [];
      const take = (store: PostgresStore) =>
        store.exclusively("games", async () => {
          steps.push("in");
          await store.ping();
          steps.push("out");
          throw new RangeError();
        });
      const turns = [storeAt(url), storeAt(url)].map(take);
      await Promise.all(turns.map((turn) => expect(turn).rejects.toThrow(RangeError)));
      expect(steps).toEqual(["in", "out", "in", "out"]);
    });
  });
});
