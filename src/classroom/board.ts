import { placeRenamer } from "../engine/guide.js";
import type { IGame } from "../engine/state.js";
import { type Attempt, attemptAt, type SeekerSummary } from "./pupil.js";

/** In the order of the board. */
const STAGES = ["stuck", "playing", "not begun", "finished"] as const;

export type Stage = (typeof STAGES)[number];

const STUCK_AFTER_MINUTES = 3;
const STUCK_AFTER_MISSES = 3;

export interface Seat {
  readonly pupil: SeekerSummary;
  readonly attempt: Attempt | undefined;
}

/** Everyone, by how far they are in one game. */
export type Board = Readonly<Record<Stage, readonly Seat[]>>;

export function boardOf(pupils: readonly SeekerSummary[], game: string, now: number): Board {
  const board: Record<Stage, Seat[]> = { stuck: [], playing: [], "not begun": [], finished: [] };
  for (const pupil of pupils) {
    const attempt = attemptAt(pupil, game);
    board[stageOf(attempt, now)].push({ pupil, attempt });
  }
  return board;
}

/** Someone who has won and is playing again needs no help. */
export function stageOf(attempt: Attempt | undefined, now: number): Stage {
  if (!attempt) return "not begun";
  if (attempt.ending || attempt.everWon) return "finished";
  const isStuck =
    now - attempt.progressed >= STUCK_AFTER_MINUTES * 60_000 ||
    missesHere(attempt).length >= STUCK_AFTER_MISSES;
  return isStuck ? "stuck" : "playing";
}

/** A stretch of the board, the most stuck first. Those who are level keep the order they came in. */
export function seatsOf(board: Board, start: number, count: number): Seat[] {
  let before = 0;
  return STAGES.flatMap((stage) => {
    const seats = board[stage];
    const [from, to] = [
      Math.max(0, start - before),
      Math.min(seats.length, start + count - before),
    ];
    before += seats.length;
    return from < to ? longestWaiting(seats, from, to) : [];
  });
}

/** Sorting bare numbers is many times cheaper than sorting seats, and finds the few worth sorting. */
function longestWaiting(seats: readonly Seat[], from: number, to: number): Seat[] {
  const timeOf = ({ attempt }: Seat) => attempt?.progressed ?? 0;
  const times = new Float64Array(seats.map(timeOf)).sort();
  const [first = 0, last = 0] = [times[from], times[to - 1]];
  const ahead = times.indexOf(first);
  return seats
    .filter((seat) => timeOf(seat) >= first && timeOf(seat) <= last)
    .sort((a, b) => timeOf(a) - timeOf(b))
    .slice(from - ahead, to - ahead);
}

export function countsOf(
  pupils: readonly SeekerSummary[],
  game: string,
  now: number,
): Record<Stage, number> {
  const counts = { stuck: 0, playing: 0, finished: 0, "not begun": 0 };
  for (const pupil of pupils) counts[stageOf(attemptAt(pupil, game), now)]++;
  return counts;
}

/** The wrong answers at the place where a seeker still stands. */
export function missesHere({ place, solved, misses }: Attempt): string[] {
  if (misses.length === 0 || solved.includes(place)) return [];
  return misses.filter((miss) => miss.place === place).map(({ answer }) => answer);
}

/** How many stand in each place, under the name that it has today. */
export function crowdsOf(board: Board, game: IGame): Map<string, number> {
  const rename = placeRenamer(game);
  const crowds = new Map<string, number>();
  for (const { attempt } of [...board.stuck, ...board.playing, ...board.finished]) {
    const place = attempt && rename(attempt.place);
    if (place) crowds.set(place, (crowds.get(place) ?? 0) + 1);
  }
  return crowds;
}

export function resultOf(attempt: Attempt | undefined): string {
  if (!attempt) return "not begun";
  if (attempt.ending === "win") return "won";
  if (attempt.everWon) return "won earlier";
  if (!attempt.ending) return "playing";
  return attempt.ending === "lose" ? "lost" : "finished";
}
