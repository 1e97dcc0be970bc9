// The list of matches in each seeker's record. No write spans two records, so a match is added to
// the list before the seeker takes a seat, and the write that removes it also credits the result.
// After a crash, the entries that are left show what is still to do.

import { archiveOtherSaves } from "../accounts/archive.js";
import { type Seeker, type SeekerRef, tallyOf, updateSeeker } from "../accounts/seeker.js";
import { endingEvents, type Refusal, refuse } from "../engine/state.js";
import { applyCourseEvents } from "../play/courses.js";
import type { QuestSet } from "../quests/quest-set.js";
import type { Store } from "../store/store.js";
import { msg } from "../text/message.js";
import { findSeat, isMatchLive, type Match, matches, readMatchIfValid } from "./match.js";

export const MAX_OPEN_MATCHES = 10;

const MAX_RECENT_MATCHES = 10;

/** An entry this old, for a match in which the seeker has no seat, was left by a crash. */
const MAX_UNSEATED_MS = 60_000;

const TOO_MANY_OPEN = refuse(msg("match.tooMany", { count: MAX_OPEN_MATCHES }));

/** Adds a match to a seeker's open ones. Call it before giving them a seat. */
export function addOpenMatch(
  store: Store,
  who: SeekerRef,
  id: string,
): Promise<Refusal | undefined> {
  return updateSeeker<Refusal | undefined>(store, who, async (seeker) => {
    if (!seeker) return { result: refuse(msg("match.deleted")) };
    if (hasOpenMatch(seeker, id)) return { result: undefined };
    if (seeker.matches.open.length >= MAX_OPEN_MATCHES) return { result: TOO_MANY_OPEN };
    const open = [...seeker.matches.open, { match: id, since: new Date().toISOString() }];
    // Each request in the match reads this record, and none needs the game that was played before.
    const archived = await archiveOtherSaves(store, seeker, undefined);
    return { save: { ...archived, matches: { ...seeker.matches, open } }, result: undefined };
  });
}

/** Removes a match from a seeker's open ones, and credits any result. It is safe to repeat. */
export async function closeOpenMatch(
  store: Store,
  courses: QuestSet,
  who: SeekerRef,
  id: string,
  match?: Match,
): Promise<Seeker | undefined> {
  const [before, after] = await updateSeeker(store, who, (seeker) => {
    if (!seeker || !hasOpenMatch(seeker, id)) return { result: [seeker, seeker] };
    const open = seeker.matches.open.filter((entry) => entry.match !== id);
    const closed = { ...seeker, matches: { ...seeker.matches, open } };
    const save = match ? withResult(closed, courses, match) : closed;
    return { save, result: [seeker, save] };
  });
  const dropped = before?.matches.recent.find((old) => !after?.matches.recent.includes(old));
  if (dropped) await deleteIfOneSeeker(store, dropped);
  return after;
}

/** Closes those of a seeker's open matches that have expired, or that a crash left open. */
export async function catchUpOnMatches(
  store: Store,
  courses: QuestSet,
  seeker: Seeker,
): Promise<Seeker> {
  let current = seeker;
  for (const { match: id, since } of seeker.matches.open) {
    const match = await readMatchIfValid(store, id);
    if (match === null) continue;
    const hasSeat = match && findSeat(match, seeker.id) !== undefined;
    const isDue = hasSeat ? !isMatchLive(match) : Date.now() - Date.parse(since) > MAX_UNSEATED_MS;
    if (isDue) current = (await closeOpenMatch(store, courses, seeker, id, match)) ?? current;
  }
  return current;
}

function hasOpenMatch(seeker: Seeker, id: string): boolean {
  return seeker.matches.open.some((entry) => entry.match === id);
}

/** Adds an ended match to the seeker's recent ones, and its result to their tally and courses. */
function withResult(seeker: Seeker, courses: QuestSet, match: Match): Seeker {
  const seat = findSeat(match, seeker.id);
  // A repeated request to join can arrive so late that it reopens a match already credited.
  if (seat === undefined || seeker.matches.recent.includes(match.id)) return seeker;
  const recent = [...seeker.matches.recent, match.id].slice(-MAX_RECENT_MATCHES);
  // A game that was pasted whole was not played here, so it counts for nobody.
  if (!match.end || match.end.winner === null || match.end.by === "paste") {
    return { ...seeker, matches: { ...seeker.matches, recent } };
  }

  const isWin = match.end.winner === seat;
  const { game, finished, won } = tallyOf(seeker.matches, match.game);
  const others = seeker.matches.tallies.filter((tally) => tally.game !== game);
  const tallies = [...others, { game, finished: finished + 1, won: won + Number(isWin) }];
  const credited = applyCourseEvents(seeker, courses, endingEvents(game, isWin ? "win" : "lose"));
  return { ...credited.seeker, matches: { ...seeker.matches, recent, tallies } };
}

/**
 * Deletes a match that has left its only seeker's list. Nobody else lists it, and one seeker could
 * otherwise fill the store with such matches.
 */
async function deleteIfOneSeeker(store: Store, id: string): Promise<void> {
  const match = await readMatchIfValid(store, id);
  const seekers = match?.players.filter(({ kind }) => kind === "seeker");
  if (seekers?.length === 1) await matches.delete(store, id);
}
