import type { IGame } from "../engine/state.js";
import { QuestGame } from "../quests/quest-game.js";
import { TimeSlicer } from "../runtime/time-slicer.js";
import { codeFaults } from "./code-faults.js";
import { ANY_ENDING, MARKS } from "./graph.js";
import { playedFaults } from "./played-faults.js";
import { QuestTrial } from "./quest-trial.js";
import { replay } from "./replay.js";
import type { Finding, Report } from "./report.js";
import { search } from "./search.js";
import { surveyOf } from "./survey.js";
import { Walker } from "./walker.js";
import { writtenFaults } from "./written-faults.js";

export const DEFAULT_LIMIT = 2_000_000;

/** A `Map` holds no more than this. */
export const MAX_LIMIT = 16_000_000;

export interface CheckOptions {
  /** The most states to search. */
  readonly limit?: number;
  /** Told now and then how many states have been found. */
  readonly onProgress?: (states: number) => void;
  readonly signal?: AbortSignal;
}

/** Searches every state that a seeker can reach. It yields every few milliseconds. */
export async function check<P>(game: IGame<P>, options: CheckOptions = {}): Promise<Report> {
  const { limit = DEFAULT_LIMIT, onProgress, signal } = options;
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT) {
    throw new RangeError(`The limit must be a whole number from 1 to ${MAX_LIMIT}, not ${limit}.`);
  }
  const pace = new TimeSlicer(signal);
  await pace.yield();

  const walker = new Walker(game);
  await walker.prepare(pace);
  const survey = walker.proof.outline && (await surveyOf(walker.proof.outline, pace));
  const trial = game instanceof QuestGame ? new QuestTrial(game) : undefined;
  const found = await search(walker, { limit, pace, onProgress, onEvents: trial?.hear });
  const { graph } = found;
  const quests = walker.gaps.size === 0 ? await trial?.faults(graph, { limit, pace }) : undefined;
  const findings = inReadingOrder([
    ...(survey ? await writtenFaults(survey, pace) : []),
    ...(await codeFaults(found, survey, pace)),
    ...(await playedFaults(found, survey, pace)),
    ...(quests?.findings ?? []),
  ]);

  const gaps = [...walker.gaps, ...(quests?.gaps ?? [])];
  // Without an outline, only a whole search shows that there is no win.
  const hasNoWin = survey
    ? survey.endings.every(({ ending }) => ending !== "win")
    : gaps.length === 0;
  const goal = graph.nearest(MARKS.win) ?? (hasNoWin ? graph.nearest(ANY_ENDING) : undefined);
  const best = goal === undefined ? undefined : await replay(found, graph.pathTo(goal), pace);

  const unlessFlawed = gaps.length > 0 ? "unproven" : "sound";
  return {
    game: game.id,
    verdict: findings.some(({ severity }) => severity === "error") ? "flawed" : unlessFlawed,
    states: graph.size,
    shortest: best?.route ?? null,
    answers: best?.answers ?? [],
    findings,
    gaps,
  };
}

/** The gravest first, and then down the file. */
export function inReadingOrder(findings: readonly Finding[]): Finding[] {
  const rank = ({ severity }: Finding) => ["error", "warning", "note"].indexOf(severity);
  return findings.toSorted((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0));
}
