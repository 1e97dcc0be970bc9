import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { newSeeker, seekers } from "../../src/accounts/seeker.js";
import { fixedRegistry } from "../../src/catalogue/registry.js";
import { Roster } from "../../src/classroom/roster.js";
import { PostgresStore } from "../../src/index.js";
import { newMatchId } from "../../src/matches/match.js";
import { MatchContext } from "../../src/matches/match-context.js";
import { MATCH_GAMES } from "../../src/matches/match-games.js";
import { createMatch } from "../../src/matches/seating.js";
import { postgres, query, useCluster } from "../support/postgres.js";

const SOON = { timeout: 30_000 };
const log = pino({ enabled: false });

/** The pool's connections never send either of these. */
const CUT_THE_LISTENER = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE datname = current_database() AND query IN ('LISTEN statemaze', 'SELECT')`;

describe.skipIf(!postgres)("a change that raised no notice", () => {
  const cluster = useCluster();

  async function siteWithAda() {
    const url = await cluster.freshDatabase();
    const store = new PostgresStore(url);
    onTestFinished(() => store.close());
    await new Promise((listening) => store.watch("seekers", listening));
    const ada = newSeeker("Ada", null);
    await seekers.update(store, "ada", () => ({ save: ada, result: undefined }));
    const emptyUnheard = async () => {
      await query(url, "DELETE FROM statemaze_records");
      await query(url, CUT_THE_LISTENER);
    };
    return { store, ada, emptyUnheard };
  }

  it("reaches the roster once the server listens again", async () => {
    const { store, emptyUnheard } = await siteWithAda();
    const roster = new Roster(store, log);
    expect(await roster.all()).toHaveLength(1);
    await emptyUnheard();
    await vi.waitFor(async () => expect(await roster.all()).toEqual([]), SOON);
  });

  it("wakes a waiting player once the server listens again", async () => {
    const { store, ada, emptyUnheard } = await siteWithAda();
    const context = new MatchContext(store, fixedRegistry([], [], MATCH_GAMES), log);
    const game = context.gameOf("quoridor") ?? expect.unreachable();
    const rival = { kind: "empty", keptFor: null } as const;
    const id = newMatchId();
    await createMatch(context, ada, { id, game, settings: {}, seat: 0, rival, listed: false });
    const isDone = vi.fn(() => false);
    const waiting = context.waitUntil(id, isDone, new AbortController().signal);
    await vi.waitFor(() => expect(isDone).toHaveBeenCalled(), SOON);
    await emptyUnheard();
    await expect(waiting).resolves.toBeUndefined();
  });
});
