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
  /** How they have fared in each game for two that they have finished. */
  readonly tallies: MatchHistory["tallies"];
  readonly attempts: readonly Attempt[];
}

/** How a seeker's present run of one game is going. */
export interface Attempt extends Pick<Journal, "moves" | "traps" | "solved" | "misses"> {
  readonly game: string;
  readonly place: string;
  readonly ending: Ending | null;
  /** In this run or an earlier one. */
  readonly everWon: boolean;
  /** Milliseconds since the epoch. */
  readonly progressed: number;
  readonly hints: number;
  readonly quests: number;
}

export function pupilOf(
  key: string,
  { id, name, group, achievements, matches, saves }: Seeker,
): SeekerSummary {
  return {
    key,
    id,
    name,
    group,
    achievements,
    tallies: matches.tallies,
    attempts: saves.flatMap(attemptOf),
  };
}

export function attemptAt({ attempts }: SeekerSummary, game: string): Attempt | undefined {
  return attempts.find((attempt) => attempt.game === game);
}

function attemptOf({ game, mark, results, run }: Save): Attempt[] {
  if (!mark) return [];
  const { moves, traps, solved, misses, hints } = run.journal;
  const { place, ending } = mark;
  const progressed = Date.parse(mark.progressed);
  const everWon = results.includes("won");
  const quests = countCompletedQuests(run.progress);
  return [
    {
      game,
      place,
      ending,
      everWon,
      progressed,
      moves,
      traps,
      solved,
      misses,
      hints: hints.length,
      quests,
    },
  ];
}
