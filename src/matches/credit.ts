import { type Seeker, tallyOf, updateSeeker } from "../accounts/seeker.js";
import { endingEvents, type Refusal } from "../engine/state.js";
import { applyCourseEvents } from "../play/courses.js";
import type { QuestSet } from "../quests/quest-set.js";
import type { Store } from "../store/store.js";
import { isLive, type Match, matches, readIfWhole, seatOf } from "./match.js";

export const MAX_OPEN_MATCHES = 10;

const RECENT_KEPT = 10;

/** A match is noted before its seat is taken. A note this old, with no seat, was left by a crash. */
const NOTE_LAPSES_MS = 60_000;

type Known = Pick<Seeker, "id" | "name">;

/** The first step of sitting down, so that no seat exists whose result would not be looked for. */
export function noteMatch(store: Store, known: Known, match: string): Promise<Refusal | undefined> {
  return updateSeeker<Refusal | undefined>(store, known, (seeker) => {
    if (!seeker) return { result: { refusal: "You are no longer a seeker here." } };
    const { open } = seeker.matches;
    if (open.some((note) => note.match === match)) return { result: undefined };
    if (open.length >= MAX_OPEN_MATCHES) {
      return {
        result: {
          refusal: `You have ${MAX_OPEN_MATCHES} matches open. Finish or resign one first.`,
        },
      };
    }
    const noted = [...open, { match, since: new Date().toISOString() }];
    return { save: { ...seeker, matches: { ...seeker.matches, open: noted } }, result: undefined };
  });
}

/** Takes a match off a seeker's open ones, and credits any result. Doing it again does nothing. */
export async function closeMatch(
  store: Store,
  courses: QuestSet,
  known: Known,
  id: string,
  match?: Match,
): Promise<Seeker | undefined> {
  const [before, after] = await updateSeeker(store, known, (seeker) => {
    if (!seeker?.matches.open.some((note) => note.match === id))
      return { result: [seeker, seeker] };
    const open = seeker.matches.open.filter((note) => note.match !== id);
    const closed = { ...seeker, matches: { ...seeker.matches, open } };
    const save = match ? credited(closed, courses, match) : closed;
    return { save, result: [seeker, save] };
  });
  const dropped = before?.matches.recent.find((old) => !after?.matches.recent.includes(old));
  if (dropped) await discardIfSolitary(store, dropped);
  return after;
}

/** No other seeker has it in their list, and one seeker can make any number of them. */
async function discardIfSolitary(store: Store, id: string): Promise<void> {
  const match = await readIfWhole(store, id);
  if (match?.players.filter(({ kind }) => kind === "seeker").length === 1)
    await matches.delete(store, id);
}

/** Makes good whatever a crash or an expiry has left among a seeker's open matches. */
export async function catchUpOnMatches(
  store: Store,
  courses: QuestSet,
  seeker: Seeker,
): Promise<Seeker> {
  let current = seeker;
  for (const { match: id, since } of seeker.matches.open) {
    const match = await readIfWhole(store, id);
    const seated = match && seatOf(match, seeker.id) !== undefined;
    const isDue = seated ? !isLive(match) : Date.now() - Date.parse(since) > NOTE_LAPSES_MS;
    if (isDue && match !== null)
      current = (await closeMatch(store, courses, seeker, id, match)) ?? current;
  }
  return current;
}

function credited(seeker: Seeker, courses: QuestSet, match: Match): Seeker {
  const seat = seatOf(match, seeker.id);
  // A request to sit down that was sent twice, and held up, notes a match again after its credit.
  if (seat === undefined || seeker.matches.recent.includes(match.id)) return seeker;
  const recent = [...seeker.matches.recent, match.id].slice(-RECENT_KEPT);
  // A game that was pasted whole is there to be looked at, and nobody has won it here.
  if (!match.end || match.end.winner === null || match.end.by === "paste") {
    return { ...seeker, matches: { ...seeker.matches, recent } };
  }

  const isWin = match.end.winner === seat;
  const { game, finished, won } = tallyOf(seeker.matches, match.game);
  const others = seeker.matches.tallies.filter((tally) => tally.game !== game);
  const tallies = [...others, { game, finished: finished + 1, won: won + Number(isWin) }];
  const heard = applyCourseEvents(
    seeker,
    courses,
    endingEvents(game, isWin ? "win" : "lose"),
  ).seeker;
  return { ...heard, matches: { ...seeker.matches, recent, tallies } };
}
