import type { Problem } from "../engine/problem.js";
import type { Move, Offer } from "../engine/state.js";

/** `unproven` means that the search found no error, but could not finish. */
export type Verdict = "sound" | "flawed" | "unproven";

/** The result of checking one game. `statemaze check --json` prints it. */
export interface Report {
  readonly game: string;
  readonly verdict: Verdict;
  /** How many states were searched. */
  readonly states: number;
  /** The route to the nearest win, or to the nearest ending if the game marks no win. */
  readonly shortest: readonly RouteStep[] | null;
  /** False if `shortest` is a way through that is not known to be the shortest. */
  readonly shortestIsExact: boolean;
  /** The answers that `shortest` needs. */
  readonly answers: readonly RouteAnswer[];
  readonly findings: readonly Finding[];
  /** The reasons why the search is incomplete. It is empty if the search is complete. */
  readonly gaps: readonly string[];
  /** The odds of winning, or `null` for a game without chance. */
  readonly odds: Odds | null;
  /** In a game with chance, where seekers who choose at random most often lose, the worst first. */
  readonly losses: readonly Loss[];
}

/** The probability of winning from the start, with no undo and with every question answered. */
export interface Odds {
  /** For a seeker who knows everything and always chooses best. */
  readonly best: number;
  /** For a seeker who picks evenly among the choices on offer. */
  readonly random: number;
  /** Whether both are right to 0.0001. Otherwise they are estimates from seeded play. */
  readonly exact: boolean;
}

/** A State, and about what share of all runs are lost by a move that is made there. */
export interface Loss {
  readonly state: string;
  readonly share: number;
}

/** A `Problem` that the checker found. It always has a code, and it may be only a note. */
export interface Finding extends Omit<Problem, "code" | "severity"> {
  readonly code: string;
  readonly severity: Problem["severity"] | "note";
  /** The id of the State where the fault is, if it is in one. */
  readonly state: string | null;
  /** A route from the start to a fault that arises in play. Otherwise it is empty. */
  readonly route: readonly RouteStep[];
}

const SEVERITIES = {
  unwinnable: "error",
  "soft-lock": "error",
  "dead-end": "error",
  "ends-at-start": "error",
  "broken-link": "error",
  "quest-impossible": "error",
  "story-error": "error",
  unsupported: "warning",
  "empty-passage": "warning",
  unreachable: "warning",
  "never-granted": "warning",
  "no-ending": "warning",
  doomed: "note",
  "lowers-odds": "note",
} as const;

export type FindingCode = keyof typeof SEVERITIES;

/** One move of a route through a game. */
export interface RouteStep {
  readonly move: string;
  readonly label: string;
  /** What is typed into the move's form, if that matters. */
  readonly fields?: Move["fields"];
}

/** A question on a route, with a right answer. */
export interface RouteAnswer {
  /** How many moves of the route come before the question. */
  readonly after: number;
  readonly state: string;
  readonly question: string;
  /** Several options, or the right sides of pairs, are on a line each. */
  readonly answer: string;
}

/** The id of a place or a quest, and the line on which it is written. */
export interface FindingLocation {
  readonly id: string;
  readonly line: number | undefined;
}

export function toRouteStep({ id, label, fields }: Offer & Move): RouteStep {
  return { move: id, label, ...(fields && { fields }) };
}

export function makeFinding(
  code: FindingCode,
  at: FindingLocation,
  message: string,
  route: readonly RouteStep[] = [],
): Finding {
  return { code, severity: SEVERITIES[code], line: at.line ?? null, state: at.id, message, route };
}

/** Joins each run of one move in a route. `first` is the number of its first step, from 1. */
export function groupRepeatedMoves(route: readonly RouteStep[]) {
  const runs: { label: string; first: number; count: number }[] = [];
  for (const [index, { label }] of route.entries()) {
    const last = runs.at(-1);
    if (last?.label === label) last.count++;
    else runs.push({ label, first: index + 1, count: 1 });
  }
  return runs;
}
