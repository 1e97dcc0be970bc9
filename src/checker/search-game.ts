import type { TimeSlicer } from "../runtime/time-slicer.js";
import { findCodeFaults } from "./findings/mistakes.js";
import type { OutlineIndex } from "./findings/outline-index.js";
import { type Exploration, exploreGraph, findReachabilityFaults } from "./findings/reachability.js";
import { keyGameOf, ReducedSearch } from "./keys/reduced-search.js";
import { findOdds } from "./odds/odds.js";
import type { Finding, Report } from "./report.js";
import { ANY_ENDING, STATE_FLAGS } from "./search/graph.js";
import { type ReplayedPath, replayPath } from "./search/replay.js";
import { breadthFirstSearch, type StateSearchOptions } from "./search/search.js";
import type { GameWalker } from "./search/walker.js";

/** What the search of a game found, apart from its quests. */
interface GameSearchResult extends Pick<Report, "odds" | "losses"> {
  readonly states: number;
  /** Whether all that can be reached is known. */
  readonly isComplete: boolean;
  /** The kinds of ending that were reached, as `STATE_FLAGS`. */
  readonly endings: number;
  readonly shortest: Pick<ReplayedPath<unknown>, "route" | "answers"> | undefined;
  readonly shortestIsExact: boolean;
  readonly findings: readonly Finding[];
  readonly gaps: readonly string[];
  readonly hasManyKeys: boolean;
}

/**
 * Searches a game. Only the plain search finds the shortest routes, so the reduced one is used only
 * where that passes its limit, or would try more than `maxSubsets` subsets of keys.
 */
export async function searchGame<P>(
  walker: GameWalker<P>,
  index: OutlineIndex | undefined,
  options: StateSearchOptions,
  maxSubsets: number,
): Promise<GameSearchResult> {
  const reduce = async () => {
    const keyGame = keyGameOf(walker.game);
    return keyGame && ReducedSearch.run(keyGame, options);
  };
  const mayHaveTooManyKeys = 2 ** (index?.testers.size ?? 0) > maxSubsets;
  const early = mayHaveTooManyKeys ? await reduce() : undefined;
  const skipsPlain = await early?.isPlainSearchTooLarge(maxSubsets);
  let plain = skipsPlain ? undefined : await searchPlainly(walker, index, options);
  if (plain?.isComplete) return plain;

  const search = mayHaveTooManyKeys ? early : await reduce();
  const reduced = search && (await searchByKeys(search, index, options.slicer));
  if (reduced?.gaps.length === 0) {
    return plain?.shortest
      ? { ...reduced, shortest: plain.shortest, shortestIsExact: true }
      : reduced;
  }

  // Neither search could finish, and each may have found faults that the other did not.
  plain ??= await searchPlainly(walker, index, options);
  if (!reduced) return plain;
  const isNew = (finding: Finding) =>
    !reduced.findings.some(({ code, state }) => code === finding.code && state === finding.state);
  const { shortest, shortestIsExact } = plain.shortest ? plain : reduced;
  const findings = [...reduced.findings, ...plain.findings.filter(isNew)];
  return {
    ...reduced,
    states: plain.states,
    shortest,
    shortestIsExact,
    findings,
    gaps: [...plain.gaps, ...reduced.gaps],
  };
}

async function searchPlainly<P>(
  walker: GameWalker<P>,
  index: OutlineIndex | undefined,
  options: StateSearchOptions,
): Promise<GameSearchResult> {
  const { slicer } = options;
  const search = await breadthFirstSearch(walker, options);
  const { graph } = search;
  const exploration = await exploreGraph(search, slicer);
  const { isComplete, endings } = exploration;
  const chance = await findOdds(search, hasNoWin(exploration, index), slicer);
  const findings = [
    ...chance.findings,
    ...(await findCodeFaults(search, index, slicer)),
    ...(await findReachabilityFaults(exploration, index, slicer)),
  ];
  const goalState = graph.nearest(goalEndings(exploration, index));
  const shortest =
    goalState === undefined
      ? chance.win
      : await replayPath(search, graph.pathTo(goalState), slicer);
  return {
    states: graph.size,
    isComplete,
    endings,
    shortest,
    shortestIsExact: !shortest || shortest !== chance.win,
    odds: chance.odds,
    losses: chance.losses,
    findings,
    gaps: [...walker.gaps],
    hasManyKeys: false,
  };
}

async function searchByKeys<P>(
  search: ReducedSearch<P>,
  index: OutlineIndex | undefined,
  slicer: TimeSlicer,
): Promise<GameSearchResult> {
  const exploration = await search.explore();
  const goals = goalEndings(exploration, index);
  const shortest = await search.findRoute(goals);
  const isDecided = exploration.hasAllFaults && (shortest || !(exploration.endings & goals));
  return {
    states: search.size,
    isComplete: true,
    endings: exploration.endings,
    shortest,
    shortestIsExact: shortest === undefined,
    odds: null,
    losses: [],
    findings: await findReachabilityFaults(exploration, index, slicer),
    gaps: isDecided ? [] : ["The search of the game's keys reached its limit."],
    hasManyKeys: true,
  };
}

/** The kinds of ending that `shortest` leads to: a win, or any if the game has no win. */
function goalEndings(exploration: Exploration, index: OutlineIndex | undefined): number {
  const wantsAny = hasNoWin(exploration, index) && !(exploration.endings & STATE_FLAGS.win);
  return wantsAny ? ANY_ENDING : STATE_FLAGS.win;
}

/** Without an outline, only a complete search shows that the game has no win. */
function hasNoWin({ isComplete }: Exploration, index: OutlineIndex | undefined): boolean {
  return index ? index.endings.every(({ ending }) => ending !== "win") : isComplete;
}
