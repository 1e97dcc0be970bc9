import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { findProgram } from "../support/needs.js";
import { useCluster } from "../support/postgres.js";
import { audit } from "./audit.js";
import { GAMES, gather, perform } from "./cast.js";
import { database, type Ground, sizeLimit, smallDisk } from "./ground.js";
import { MINT, mintText } from "./mint.js";
import { School } from "./school.js";

/** How many times longer to run than in the suite. */
const LENGTH = Number(process.env.STATEMAZE_SOAK ?? 1);

/** `limit` does without mounting, and `postgres` uses a database. */
const GROUND = process.env.STATEMAZE_SOAK_ON;

const TIMEOUT_MS = LENGTH * 240_000;

/** Caches fill and code is compiled, so a level heap still grows a little. */
const MAX_HEAP_GROWTH = 1.15;

const MUST_HAPPEN = [
  ...GAMES,
  ...["rpsls for 1", "rpsls for 2", "quoridor for 1", "quoridor for 2"],
  ...["undo", "restart", "answers", "quests accepted", "rewards spent"],
  ...["an assignment", "marks compared"],
  ...["joins", "edits", "admin reads", "lost connections", "status 503"],
  ...["vanished mid-request", "vanished unanswered", "vanished mid-response"],
];

describe.skipIf(GROUND === "postgres" || !findProgram("prlimit"))("a school on files", () => {
  const ground = () => (GROUND !== "limit" && smallDisk()) || sizeLimit();
  it("keeps every promise through its faults", () => soak(ground()), TIMEOUT_MS);
});

describe.runIf(GROUND === "postgres")("a school on PostgreSQL", () => {
  const cluster = useCluster();
  it(
    "keeps every promise through its faults",
    async () => soak(await database(cluster)),
    TIMEOUT_MS,
  );
});

async function soak(ground: Ground): Promise<void> {
  mkdirSync(join(ground.data, "games"));
  writeFileSync(join(ground.data, "games", `${MINT}.md`), mintText(0));
  const school = new School(ground);
  const cast = await gather(school);

  // The run is measured in things done, so a busy machine takes longer and tests no less.
  const until = async (isDone: () => boolean) => {
    while (!isDone() && school.findings.length === 0) await sleep(5);
  };
  const more = (times: number, what: string) => {
    const goal = school.counted(what) + times;
    return until(() => school.counted(what) >= goal);
  };

  await perform(cast, async () => {
    for (let round = 0; round < 3 * LENGTH; round++) {
      await more(80, "moves");
      await school.withoutStore(() => more(40, "status 503"));
      await more(40, "moves");
      await school.killAndRestart();
    }
    await until(() => MUST_HAPPEN.every((what) => school.counted(what) > 0));
    await more(400 * LENGTH ** 0.75, "moves");
  });
  // A large edition of the game lingers in the server's caches, so this takes the least of a few.
  const measureHeap = async () => {
    const sizes: number[] = [];
    while (sizes.length < 6) {
      await cast.teacher.shrinkGame();
      sizes.push(await school.heap());
    }
    if (process.env.STATEMAZE_SOAK) console.log("Heap, after each edit:", sizes.join(" "));
    return Math.min(...sizes);
  };
  const early = await measureHeap();
  await perform(cast, () => more(800 * LENGTH, "moves"));
  const growth = (await measureHeap()) / early;

  for (const { turns } of cast.players) await turns.look();
  await cast.marker.step();
  expect(school.findings).toEqual([]);
  for (const duel of cast.duels) await duel.finish();
  await school.stop();
  if (process.env.STATEMAZE_SOAK) console.log(ground.name, { early, growth }, school.counts);
  expect([...school.findings, ...(await audit(ground, cast))]).toEqual([]);
  expect(growth).toBeLessThan(MAX_HEAP_GROWTH);
}
