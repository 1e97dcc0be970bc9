// The jobs that read every match: deleting old ones, and following a seeker's deletion or renaming.

import type { Seeker } from "../accounts/seeker.js";
import { TimeSlicer } from "../runtime/time-slicer.js";
import type { Store } from "../store/store.js";
import type { Match, MatchPlayer } from "./match.js";
import { asPlayer, DAY_MS, matches, readMatchIfValid } from "./match.js";

/** How long a match is kept after the last thing that happened in it. */
const MAX_KEPT_DAYS = 90;

export async function deleteOldMatches(store: Store, signal?: AbortSignal): Promise<void> {
  for await (const { id, updated } of readAllMatches(store, signal)) {
    if (Date.now() - Date.parse(updated) > MAX_KEPT_DAYS * DAY_MS) await matches.delete(store, id);
  }
}

/** Erases these seekers' names and ids from every match. A live match ends with no result. */
export async function removeSeekersFromMatches(store: Store, ids: ReadonlySet<string>) {
  const isRemoved = (player: MatchPlayer) =>
    (player.kind === "seeker" && ids.has(player.id)) ||
    (player.kind === "empty" && ids.has(player.keptFor ?? ""));
  await replacePlayers(store, isRemoved, { kind: "deleted" });
}

/** Shows a seeker's present name in all their matches. */
export function renameInMatches(store: Store, seeker: Seeker): Promise<void> {
  const isSeeker = (player: MatchPlayer) => player.kind === "seeker" && player.id === seeker.id;
  return replacePlayers(store, isSeeker, asPlayer(seeker));
}

async function replacePlayers(
  store: Store,
  isReplaced: (player: MatchPlayer) => boolean,
  replacement: MatchPlayer,
) {
  const replace = (player: MatchPlayer) => (isReplaced(player) ? replacement : player);
  for await (const { id, players } of readAllMatches(store)) {
    if (!players.some(isReplaced)) continue;
    await matches.update(store, id, (match) => {
      const save: Match | undefined = match && {
        ...match,
        players: [replace(match.players[0]), replace(match.players[1])],
      };
      return { save, result: undefined };
    });
  }
}

/** Finds a seeker's ids by the key of their record, for when that is damaged. */
export async function findPlayerIds(store: Store, key: string): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const { players } of readAllMatches(store)) {
    for (const player of players)
      if (player.kind === "seeker" && player.recordKey === key) ids.add(player.id);
  }
  return ids;
}

async function* readAllMatches(store: Store, signal?: AbortSignal): AsyncGenerator<Match> {
  // Collect the ids first, because a listing may miss a record that is written while it runs.
  const ids: string[] = [];
  for await (const id of store.list(matches.name)) ids.push(id);
  const slicer = new TimeSlicer(signal);
  for (const id of ids) {
    const match = await readMatchIfValid(store, id);
    if (match) yield match;
    if (slicer.shouldYield()) await slicer.yield();
  }
}
