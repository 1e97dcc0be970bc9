import { readdirSync } from "node:fs";
import { seekerKeyOf } from "../../src/accounts/name.js";
import { seekers, tallyOf } from "../../src/accounts/seeker.js";
import { assignments } from "../../src/classroom/assignments/assignment.js";
import { attemptRecords } from "../../src/classroom/assignments/attempts.js";
import { matches } from "../../src/matches/match.js";
import type { Store } from "../../src/store/store.js";
import type { Cast } from "./cast.js";
import type { Ground } from "./ground.js";

/** What is wrong with the records that a stopped server has left. */
export async function audit(ground: Ground, cast: Cast): Promise<string[]> {
  // Before the store is opened, which would sweep them away.
  const leftovers = readdirSync(ground.data, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".partial"))
    .map((file) => `${file} was left behind`);
  const store = ground.open();
  try {
    return [...leftovers, ...(await damageIn(store)), ...(await debtsIn(store, cast))];
  } finally {
    await store.close();
  }
}

async function damageIn(store: Store): Promise<string[]> {
  const readers = {
    seekers: (key: string) => seekers.read(store, key),
    matches: (key: string) => matches.read(store, key),
    assignments: (key: string) => assignments.read(store, key),
    attempts: (key: string) => attemptRecords.read(store, key),
    saves: (key: string) => store.get("saves", key),
    undo: (key: string) => store.get("undo", key),
    site: (key: string) => store.get("site", key),
    guesses: (key: string) => store.get("guesses", key),
  };
  const damage: string[] = [];
  for (const [collection, read] of Object.entries(readers)) {
    for await (const key of store.list(collection))
      await read(key).catch((error) => damage.push(String(error)));
  }
  return damage;
}

async function debtsIn(store: Store, { duels, newcomers }: Cast): Promise<string[]> {
  const debts: string[] = [];
  for (const name of newcomers.joined)
    if (!(await seekers.read(store, seekerKeyOf(name)))) debts.push(`${name} joined, and was lost`);
  for (const { game, players, finished } of duels) {
    for (const { name } of players) {
      const seeker = await seekers.read(store, seekerKeyOf(name));
      const credited = seeker && tallyOf(seeker.matches, game).finished;
      if (credited !== finished) debts.push(`${name} has ${credited} results of ${finished}`);
    }
  }
  return debts;
}
