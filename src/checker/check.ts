import type { IGame } from "../engine/state.js";
import { QuestGame } from "../quests/quest-game.js";
import { TimeSlicer } from "../runtime/time-slicer.js";
import { findCodeFaults, findOutlineFaults } from "./findings/mistakes.js";
import { indexOutline } from "./findings/outline-index.js";
import { QuestChecker } from "./findings/quests.js";
import { findReachabilityFaults } from "./findings/reachability.js";
import type { Finding, Report } from "./report.js";
import { ANY_ENDING, STATE_FLAGS } from "./search/graph.js";
import { replayPath } from "./search/replay.js";
import { breadthFirstSearch } from "./search/search.js";
import { GameWalker } from "./search/walker.js";

export const DEFAULT_STATE_LIMIT = 2_000_000;

/** The largest limit allowed, because a `Map` holds little more than this. */
export const MAX_STATE_LIMIT = 16_000_000;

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

  const walker = new GameWalker(game);
  await walker.prepare(slicer);
  const index = walker.proof.outline && (await indexOutline(walker.proof.outline, slicer));
  const questChecker = game instanceof QuestGame ? new QuestChecker(game) : undefined;
  const search = await breadthFirstSearch(walker, {
    limit,
    slicer,
    onProgress,
    onEvents: questChecker?.recordEvents,
  });
  const { graph } = search;
  const quests =
    walker.gaps.size === 0 ? await questChecker?.check(graph, { limit, slicer }) : undefined;
  const findings = sortFindings([
    ...(index ? await findOutlineFaults(index, slicer) : []),
    ...(await findCodeFaults(search, index, slicer)),
    ...(await findReachabilityFaults(search, index, slicer)),
    ...(quests?.findings ?? []),
  ]);

  const gaps = [...walker.gaps, ...(quests?.gaps ?? [])];
  // Without an outline, only a complete search shows that the game has no win.
  const hasNoWin = index
    ? index.endings.every(({ ending }) => ending !== "win")
    : gaps.length === 0;
  const goalState =
    graph.nearest(STATE_FLAGS.win) ?? (hasNoWin ? graph.nearest(ANY_ENDING) : undefined);
  const shortest =
    goalState === undefined ? undefined : await replayPath(search, graph.pathTo(goalState), slicer);

  const verdictWithoutErrors = gaps.length > 0 ? "unproven" : "sound";
  return {
    game: game.id,
    verdict: findings.some(({ severity }) => severity === "error")
      ? "flawed"
      : verdictWithoutErrors,
    states: graph.size,
    shortest: shortest?.route ?? null,
    answers: shortest?.answers ?? [],
    findings,
    gaps,
  };
}

/** Sorts findings by severity, errors first, and then by line. */
export function sortFindings(findings: readonly Finding[]): Finding[] {
  const rank = ({ severity }: Finding) => ["error", "warning", "note"].indexOf(severity);
  return findings.toSorted((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0));
}
