import { keyOf } from "../accounts/name.js";
import { TimeSlicer } from "../runtime/time-slicer.js";
import type { Store } from "../store/store.js";
import { DAY_MS, type Match, matches, type Player, readIfWhole } from "./match.js";

/** How long a match can still be looked at after the last thing that happened in it. */
const KEPT_FOR_DAYS = 90;

export async function sweepMatches(store: Store, signal?: AbortSignal): Promise<void> {
  for await (const { id, updated } of everyMatch(store, signal)) {
    if (Date.now() - Date.parse(updated) > KEPT_FOR_DAYS * DAY_MS) await matches.delete(store, id);
  }
}

/** Takes these seekers' names and ids out of every match. One that was under way ends with no result. */
export async function blankSeekers(store: Store, ids: ReadonlySet<string>): Promise<void> {
  const isTheirs = (player: Player) =>
    (player.kind === "seeker" && ids.has(player.id)) ||
    (player.kind === "empty" && ids.has(player.keptFor ?? ""));
  const blank = (player: Player): Player => (isTheirs(player) ? { kind: "deleted" } : player);

  for await (const { id, players } of everyMatch(store)) {
    if (!players.some(isTheirs)) continue;
    await matches.update(store, id, (match) => {
      const save: Match | undefined = match && {
        ...match,
        players: [blank(match.players[0]), blank(match.players[1])],
      };
      return { save, result: undefined };
    });
  }
}

/** The ids under which a name has played, for a seeker whose own record is too damaged to tell. */
export async function playerIdsOf(store: Store, key: string): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const { players } of everyMatch(store)) {
    for (const player of players)
      if (player.kind === "seeker" && keyOf(player.name) === key) ids.add(player.id);
  }
  return ids;
}

async function* everyMatch(store: Store, signal?: AbortSignal): AsyncGenerator<Match> {
  // Listed first, because a listing may miss a record that is written while it runs.
  const ids: string[] = [];
  for await (const id of store.list(matches.name)) ids.push(id);
  const pace = new TimeSlicer(signal);
  for (const id of ids) {
    const match = await readIfWhole(store, id);
    if (match) yield match;
    if (pace.shouldYield()) await pace.yield();
  }
}
