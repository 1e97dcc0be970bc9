import type { Journal, Save } from "../accounts/save.js";
import type { MatchHistory, Seeker } from "../accounts/seeker.js";
import type { Ending } from "../engine/state.js";
import { countCompletedQuests } from "../quests/quest-game.js";

/** As much of a seeker as the admin's lists need, without their progress or their undo. */
export interface SeekerSummary {
  readonly key: string;
  readonly id: string;
  readonly name: string;
  /** Empty for a seeker who is in none. */
  readonly group: string;
  readonly achievements: readonly string[];
  /** Their wins and finished matches, in each game for two. */
  readonly tallies: MatchHistory["tallies"];
  readonly runs: readonly RunSummary[];
}

/** How a seeker's present run of one game is going. */
export interface RunSummary extends Pick<Journal, "moves" | "traps" | "solved" | "misses"> {
  readonly game: string;
  readonly place: string;
  readonly ending: Ending | null;
  /** Whether they won this run or an earlier one. */
  readonly everWon: boolean;
  /** When they last found something new, in milliseconds since the epoch. */
  readonly progressed: number;
  readonly hints: number;
  readonly quests: number;
}

export function summariseSeeker(key: string, seeker: Seeker): SeekerSummary {
  const { id, name, group, achievements, matches, saves } = seeker;
  const runs = saves.flatMap(summariseRun);
  return { key, id, name, group, achievements, tallies: matches.tallies, runs };
}

export function findRunSummary(
  { runs: runs }: SeekerSummary,
  game: string,
): RunSummary | undefined {
  return runs.find((run) => run.game === game);
}

function summariseRun({ game, mark, results, run }: Save): RunSummary[] {
  if (!mark) return [];
  const { moves, traps, solved, misses, hints } = run.journal;
  const quests = countCompletedQuests(run.progress);
  const counts = { moves, traps, solved, misses, hints: hints.length, quests };
  const progressed = Date.parse(mark.progressed);
  return [{ ...mark, ...counts, game, progressed, everWon: results.includes("won") }];
}
