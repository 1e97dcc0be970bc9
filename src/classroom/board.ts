import { classIdOf } from "../accounts/class-id.js";
import { seekerKeyOf } from "../accounts/name.js";
import type { RunTotals, Save } from "../accounts/save.js";
import type { MatchHistory, Seeker, SeekerRef } from "../accounts/seeker.js";
import { placeRenamer } from "../engine/guide.js";
import type { Ending, IGame } from "../engine/state.js";
import { totalsOf } from "../play/journal.js";
import { type Message, msg } from "../text/message.js";

/** As much of a seeker as the admin's lists need, without their progress or their undo. */
export interface SeekerSummary extends SeekerRef {
  /** Their present name, folded. */
  readonly key: string;
  readonly name: string;
  /** Empty for a seeker who is in none. */
  readonly group: string;
  readonly classId: string;
  readonly schoolId: string | undefined;
  readonly achievements: readonly string[];
  /** Their wins and finished matches, in each game for two. */
  readonly tallies: MatchHistory["tallies"];
  readonly runs: readonly RunSummary[];
}

/** Where a seeker stands in one game, and what all their runs of it come to. */
export interface RunSummary extends Omit<RunTotals, "hints"> {
  readonly game: string;
  /** The turn of the archived save that this was read from, if it was. */
  readonly archivedTurn?: number;
  readonly place: string;
  readonly ending: Ending | null;
  /** Whether they have yet to answer the question at that place, if it has one. */
  readonly isAsked: boolean;
  /** Whether they won this run or an earlier one, since any reset. */
  readonly everWon: boolean;
  /** When they last found something new, in milliseconds since the epoch. */
  readonly progressed: number;
  readonly hints: number;
  /** The wrong answers of this run, at the question where they stand. */
  readonly missesHere: readonly string[];
}

export function summariseSeeker(seeker: Seeker, runs: readonly RunSummary[]): SeekerSummary {
  const { id, recordKey, name, group, schoolId, achievements, matches } = seeker;
  const key = seekerKeyOf(name);
  const classId = classIdOf(seeker);
  return {
    key,
    id,
    recordKey,
    name,
    group,
    classId,
    schoolId,
    achievements,
    tallies: matches.tallies,
    runs,
  };
}

export function findRunSummary({ runs }: SeekerSummary, game: string): RunSummary | undefined {
  return runs.find((run) => run.game === game);
}

/** Undefined for a game that has not been begun. */
export function summariseRun(save: Save): RunSummary | undefined {
  const { game, mark, results, wasReset, run } = save;
  if (!mark) return undefined;
  const totals = totalsOf(save);
  const skipped = totals.marks.filter(({ skipped }) => skipped).map(({ place }) => place);
  const { isAsked = !run.journal.solved.includes(mark.place) } = mark;
  const missesHere = run.journal.misses.filter(({ place }) => isAsked && place === mark.place);
  // Spreading would give each summary a shape of its own, which makes a scan of thousands slow.
  return {
    game,
    place: mark.place,
    ending: mark.ending,
    moves: totals.moves,
    traps: totals.traps,
    misses: totals.misses,
    marks: totals.marks,
    quests: totals.quests,
    solved: totals.solved.filter((place) => !skipped.includes(place)),
    hints: totals.hints.length,
    missesHere: missesHere.map(({ answer }) => answer),
    progressed: Date.parse(mark.progressed),
    isAsked,
    everWon: results.includes("won") && !wasReset,
  };
}

/** How far a seeker is in a game, in the order that the board lists them. */
const BOARD_STAGES = ["stuck", "playing", "not begun", "finished"] as const;

export type BoardStage = (typeof BOARD_STAGES)[number];

const STUCK_AFTER_MINUTES = 3;
const STUCK_AFTER_MISSES = 3;

export interface BoardRow {
  readonly seeker: SeekerSummary;
  readonly run: RunSummary | undefined;
}

/** Everyone, by how far they are in one game. */
export type Board = Readonly<Record<BoardStage, readonly BoardRow[]>>;

export function buildBoard(members: readonly SeekerSummary[], game: string, now: number): Board {
  const board: Record<BoardStage, BoardRow[]> = {
    stuck: [],
    playing: [],
    "not begun": [],
    finished: [],
  };
  for (const member of members) {
    const run = findRunSummary(member, game);
    board[boardStageOf(run, now)].push({ seeker: member, run });
  }
  return board;
}

/** A seeker who has won and is playing again counts as finished, because they need no help. */
export function boardStageOf(run: RunSummary | undefined, now: number): BoardStage {
  if (!run) return "not begun";
  if (run.ending || run.everWon) return "finished";
  const isStuck =
    now - run.progressed >= STUCK_AFTER_MINUTES * 60_000 ||
    run.missesHere.length >= STUCK_AFTER_MISSES;
  return isStuck ? "stuck" : "playing";
}

/** One page of rows: by stage, then the longest wait first. Ties keep their order. */
export function boardRowsOf(board: Board, start: number, count: number): BoardRow[] {
  let before = 0;
  return BOARD_STAGES.flatMap((stage) => {
    const rows = board[stage];
    const from = Math.max(0, start - before);
    const to = Math.min(rows.length, start + count - before);
    before += rows.length;
    return from < to ? sliceByWaitingTime(rows, from, to) : [];
  });
}

/** Sorts only the rows in the slice. It finds them by sorting bare numbers, which is far faster. */
function sliceByWaitingTime(rows: readonly BoardRow[], from: number, to: number): BoardRow[] {
  const timeOf = ({ run }: BoardRow) => run?.progressed ?? 0;
  const times = new Float64Array(rows.map(timeOf)).sort();
  const [first = 0, last = 0] = [times[from], times[to - 1]];
  const ahead = times.indexOf(first);
  return rows
    .filter((row) => timeOf(row) >= first && timeOf(row) <= last)
    .sort((a, b) => timeOf(a) - timeOf(b))
    .slice(from - ahead, to - ahead);
}

export function countByStage(
  members: readonly SeekerSummary[],
  game: string,
  now: number,
): Record<BoardStage, number> {
  const counts = { stuck: 0, playing: 0, finished: 0, "not begun": 0 };
  for (const member of members) counts[boardStageOf(findRunSummary(member, game), now)]++;
  return counts;
}

/** How many seekers are in each place, by the place's current id. */
export function countByPlace(board: Board, game: IGame): Map<string, number> {
  const rename = placeRenamer(game);
  const counts = new Map<string, number>();
  for (const { run } of [...board.stuck, ...board.playing, ...board.finished]) {
    const place = run && rename(run.place);
    if (place) counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return counts;
}

export function describeResult(run: RunSummary | undefined): Message {
  if (!run) return msg("result.notBegun");
  if (run.ending === "win") return msg("result.won");
  if (run.everWon) return msg("result.wonEarlier");
  if (!run.ending) return msg("result.playing");
  return run.ending === "lose" ? msg("result.lost") : msg("result.finished");
}
