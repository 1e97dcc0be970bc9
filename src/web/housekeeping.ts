import { setTimeout } from "node:timers/promises";
import { deleteLapsedGuests } from "../accounts/guests.js";
import { deleteOldMatches } from "../matches/cleanup.js";
import { DAY_MS } from "../matches/match.js";
import { sweepExpired } from "../store/expiring-records.js";
import { deliverMarks } from "./lti/gradebook.js";
import type { Site } from "./site.js";

/** Work that a site does by itself. Several servers may do one chore at once. */
interface Chore {
  /** Ends the log's sentence "Could not …". */
  readonly task: string;
  /** The wait after one run, before the next. */
  readonly everyMs: number;
  /** A long run should end early once `site.stopping` is aborted. */
  run(site: Site): Promise<unknown>;
}

const MINUTE_MS = 60_000;

const CHORES: readonly Chore[] = [
  { task: "delete expired records", everyMs: MINUTE_MS, run: ({ store }) => sweepExpired(store) },
  { task: "deliver marks", everyMs: 1000, run: deliverMarks },
  {
    task: "delete lapsed guests",
    everyMs: 60 * MINUTE_MS,
    run: ({ store, stopping }) => deleteLapsedGuests(store, stopping),
  },
  {
    task: "delete old matches",
    everyMs: DAY_MS,
    run: ({ store, stopping }) => deleteOldMatches(store, stopping),
  },
];

/** Repeats each chore until the site stops, and resolves when none is under way. Never rejects. */
export async function runHousekeeping(site: Site, chores = CHORES): Promise<void> {
  await Promise.all(chores.map((chore) => repeat(chore, site)));
}

async function repeat({ task, everyMs, run }: Chore, site: Site): Promise<void> {
  const { stopping: signal, log } = site;
  // These timers keep no process alive, so a program that never closes its app can still end.
  const wait = (ms: number) => setTimeout(ms, true, { signal, ref: false }).catch(() => false);
  // The first run waits too, so that a site with many records starts as fast as any.
  for (let ms = Math.min(everyMs, MINUTE_MS); await wait(ms); ms = everyMs) {
    try {
      await run(site);
    } catch (error) {
      if (!signal.aborted) log.error({ err: error }, `Could not ${task}`);
    }
  }
}
