import { runInSlices, type TimeSlicer } from "../../runtime/time-slicer.js";
import type { Finding, Odds, Report } from "../report.js";
import { STATE_FLAGS } from "../search/graph.js";
import type { GameRoute } from "../search/replay.js";
import type { SearchResult } from "../search/search.js";
import { findLosses } from "./losses.js";
import { estimateOdds } from "./seeded-play.js";
import { solveBest, solveRandom } from "./solver.js";
import { findWorseChoices } from "./worse-choices.js";

interface OddsResult extends Pick<Report, "odds" | "losses"> {
  readonly findings: readonly Finding[];
  /** A win that seeded play found. It may not be the shortest. */
  readonly win?: GameRoute | undefined;
}

const NO_ODDS: OddsResult = { odds: null, losses: [], findings: [] };

/**
 * Finds the odds of a game in which the search met a roll of the dice. They are solved if the
 * search was whole, and otherwise estimated by playing.
 */
export async function findOdds<P>(
  search: SearchResult<P>,
  hasNoWin: boolean,
  slicer: TimeSlicer,
): Promise<OddsResult> {
  const { walker, graph, chances } = search;
  if (!walker.hasChance) return NO_ODDS;
  if (hasNoWin && graph.nearest(STATE_FLAGS.win) === undefined)
    return { ...NO_ODDS, odds: roundOdds(0, 0, chances !== undefined) };
  if (!chances) {
    const { best, random, losses, win } = await runInSlices(estimateOdds(walker), slicer);
    return { odds: roundOdds(best, random, false), losses, findings: [], win };
  }

  const best = await runInSlices(solveBest(graph, chances), slicer);
  const findings = best.isExact ? await findWorseChoices(search, chances, best.values, slicer) : [];
  // A seeker who picks at random also makes the moves that the search was told to skip.
  const random = chances.skipsMoves
    ? undefined
    : await runInSlices(solveRandom(graph, chances), slicer);
  if (best.isExact && random?.isExact) {
    const losses = await runInSlices(findLosses(graph, chances, random.values), slicer);
    return { odds: roundOdds(best.start, random.start, true), losses, findings };
  }
  const estimate = await runInSlices(estimateOdds(walker), slicer);
  const bestOdds = best.isExact ? best.start : Math.max(best.start, estimate.best);
  const randomOdds = random?.isExact ? random.start : estimate.random;
  return { odds: roundOdds(bestOdds, randomOdds, false), losses: estimate.losses, findings };
}

/** Six places hide the noise of floating point, and keep more than the four that are promised. */
function roundOdds(best: number, random: number, exact: boolean): Odds {
  const round = (chance: number) => Math.round(chance * 1e6) / 1e6;
  return { best: round(Math.max(best, random)), random: round(random), exact };
}
