import pg from "pg";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { parseSeekerName } from "../../../src/accounts/name.js";
import { seekers } from "../../../src/accounts/seeker.js";
import { createSeeker } from "../../../src/accounts/sign-in.js";
import { BUILT_IN_GAMES } from "../../../src/catalogue/registry.js";
import { deleteSeekers } from "../../../src/classroom/teacher-actions.js";
import { Context, PostgresStore } from "../../../src/index.js";
import { deleteRecord } from "../../../src/store/postgres/schema.js";
import { postgres, query, useCluster } from "../../support/postgres.js";
import { wireTo } from "./wire.js";

const [CAVERN] = BUILT_IN_GAMES;

function storeAt(url: string): PostgresStore {
  const store = new PostgresStore(url, { timeoutMs: 30_000 });
  onTestFinished(() => store.close());
  return store;
}

describe.skipIf(!postgres)("on PostgreSQL", () => {
  const cluster = useCluster();

  /** Two servers, of which the `slow` one is behind a relay, and a seeker who has just joined. */
  async function siteWithAda() {
    const url = await cluster.freshDatabase();
    const wire = await wireTo(url);
    const [slow, other] = [storeAt(wire.url), storeAt(url)];
    const join = async () => (await createSeeker(other, parseSeekerName("Ada"))).seeker;
    const first = await join();
    const rejoined = [];
    const deleteAndRejoin = async () => {
      await deleteSeekers(other, [first]);
      rejoined.push(await join());
    };
    return { url, wire, slow, other, first, rejoined, deleteAndRejoin };
  }

  it("a move that is delayed across a deletion and a rejoin is stale", async () => {
    const { wire, slow, other, rejoined, deleteAndRejoin } = await siteWithAda();
    const context = await Context.restore({ store: slow, game: CAVERN, seeker: "Ada" });
    wire.hold("UPDATE statemaze_records", deleteAndRejoin);
    expect(await context.move({ id: "south" }, 0)).toEqual({ status: "stale" });
    expect(await seekers.read(other, "ada")).toMatchObject({ id: rejoined[0].id, saves: [] });
  });

  it("a second deletion that is delayed across a rejoin spares the newcomer", async () => {
    const { wire, slow, other, first, rejoined, deleteAndRejoin } = await siteWithAda();
    wire.hold("DELETE FROM statemaze_records", deleteAndRejoin);
    await deleteSeekers(slow, [first]);
    expect(await seekers.read(other, "ada")).toMatchObject({ id: rejoined[0].id });
  });

  it("a record that is made while its key is being deleted starts above the old one", async () => {
    const { url, other } = await siteWithAda();
    const deleter = new pg.Client(url);
    await deleter.connect();
    onTestFinished(() => deleter.end());
    await deleter.query("BEGIN");
    await deleter.query(deleteRecord("seekers", "ada"));
    const write = other.put("seekers", "ada", {}, 0);
    const waiting = () => query(url, "SELECT FROM pg_locks WHERE NOT granted");
    await vi.waitFor(async () => expect(await waiting()).toHaveLength(1), { timeout: 20_000 });
    await deleter.query("COMMIT");
    expect(await write).toBe(true);
    expect((await other.get("seekers", "ada")).revision).toBe(2);
  });

  it("a deletion leaves only a number behind", async () => {
    const { url, other, first } = await siteWithAda();
    await deleteSeekers(other, [first]);
    const left = await query(url, "SELECT collection, key FROM statemaze_records");
    expect(left).toEqual([{ collection: "site", key: '"signing-key"' }]);
    expect(await query(url, "SELECT * FROM statemaze_deleted")).toEqual([
      { collection: "seekers", revision: "1" },
    ]);
  });

  it("tables of schema 1 are upgraded, and keep their records", async () => {
    const { url, first } = await siteWithAda();
    await query(
      url,
      `DROP FUNCTION statemaze_first_revision, statemaze_lock_record; DROP TABLE statemaze_deleted;
      DELETE FROM statemaze_schema WHERE version > 1`,
    );
    const store = storeAt(url);
    expect(await seekers.read(store, "ada")).toMatchObject({ id: first.id });
    await store.delete("seekers", "ada");
    await store.put("seekers", "ada", {}, 0);
    expect(await store.put("seekers", "ada", {}, 1)).toBe(false);
  });
});
