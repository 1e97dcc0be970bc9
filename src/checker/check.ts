import { hasError } from "../engine/problem.js";
import type { IGame } from "../engine/state.js";
import { QuestGame } from "../quests/quest-game.js";
import { TimeSlicer } from "../runtime/time-slicer.js";
import { findOutlineFaults } from "./findings/mistakes.js";
import { indexOutline } from "./findings/outline-index.js";
import { QuestChecker } from "./findings/quests.js";
import { checkStepBacks } from "./findings/step-backs.js";
import { checkPurity } from "./purity.js";
import type { Finding, Report } from "./report.js";
import { GameWalker } from "./search/walker.js";
import { searchGame } from "./search-game.js";

export const DEFAULT_STATE_LIMIT = 2_000_000;

/** The largest limit allowed, because a `Map` holds little more than this. */
export const MAX_STATE_LIMIT = 16_000_000;

/** Ten keys in any order take the plain search a fraction of a second, and each more doubles that. */
const MAX_QUIZ_KEY_SUBSETS = 2 ** 10;

export interface CheckOptions {
  /** The most states to search. */
  readonly limit?: number;
  /** Called from time to time with the number of states found so far. */
  readonly onProgress?: (states: number) => void;
  readonly signal?: AbortSignal;
}

/**
 * Checks a game by searching every state that a seeker can reach, and reports its faults and its
 * shortest win. It yields to the event loop every few milliseconds.
 */
export async function check<P>(game: IGame<P>, options: CheckOptions = {}): Promise<Report> {
  const { limit = DEFAULT_STATE_LIMIT, onProgress, signal } = options;
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_STATE_LIMIT) {
    throw new RangeError(
      `The limit must be a whole number from 1 to ${MAX_STATE_LIMIT}, not ${limit}.`,
    );
  }
  const slicer = new TimeSlicer(signal);
  await slicer.yield();
  await checkPurity(game, slicer);

  const walker = new GameWalker(game);
  await walker.prepare(slicer);
  const index = walker.proof.outline && (await indexOutline(walker.proof.outline, slicer));
  const questChecker = game instanceof QuestGame ? new QuestChecker(game) : undefined;
  const searchOptions = { limit, slicer, onProgress, onEvents: questChecker?.recordEvents };
  // A teacher is waiting for a quiz's verdict, and has no use for the shortest order of its questions.
  const maxSubsets = walker.proof.isQuiz ? Math.min(limit, MAX_QUIZ_KEY_SUBSETS) : limit;
  const result = await searchGame(walker, index, searchOptions, maxSubsets);
  const { endings, hasManyKeys, shortest } = result;
  const quests = result.isComplete
    ? await questChecker?.check(endings, { limit, slicer, hasManyKeys })
    : undefined;
  // Stepping back would only find the main search's faults again.
  const isFaultless = result.gaps.length === 0 && !hasError(result.findings);
  const stepBacks = isFaultless
    ? await checkStepBacks(walker, index, { limit, slicer })
    : undefined;
  const findings = sortFindings([
    ...(index ? await findOutlineFaults(index, slicer) : []),
    ...result.findings,
    ...(quests?.findings ?? []),
    ...(stepBacks?.findings ?? []),
  ]);

  const gaps = [...result.gaps, ...(quests?.gaps ?? []), ...(stepBacks?.gaps ?? [])];
  const verdictWithoutErrors = gaps.length > 0 ? "unproven" : "sound";
  return {
    game: game.id,
    verdict: hasError(findings) ? "flawed" : verdictWithoutErrors,
    states: result.states,
    shortest: shortest?.route ?? null,
    shortestIsExact: result.shortestIsExact,
    answers: shortest?.answers ?? [],
    findings,
    gaps,
    odds: result.odds,
    losses: result.losses,
  };
}

/** Sorts findings by severity, errors first, and then by line. */
export function sortFindings(findings: readonly Finding[]): Finding[] {
  const rank = ({ severity }: Finding) => ["error", "warning", "note"].indexOf(severity);
  return findings.toSorted((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0));
}
