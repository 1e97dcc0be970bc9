import type { Move, Offer } from "../engine/state.js";

export type Verdict = "sound" | "flawed" | "unproven";

const SEVERITIES = {
  unwinnable: "error",
  "soft-lock": "error",
  "dead-end": "error",
  "broken-link": "error",
  "quest-impossible": "error",
  "story-error": "error",
  unsupported: "warning",
  "empty-passage": "warning",
  unreachable: "warning",
  "never-granted": "warning",
  "no-ending": "warning",
  doomed: "note",
} as const;

export type Code = keyof typeof SEVERITIES;

export interface RouteStep {
  readonly move: string;
  readonly label: string;
  /** What is entered with the move, where that matters. */
  readonly fields?: Move["fields"];
}

export function routeStep({ id, label, fields }: Offer & Move): RouteStep {
  return { move: id, label, ...(fields && { fields }) };
}

export interface Finding {
  readonly code: string;
  readonly severity: "error" | "warning" | "note";
  readonly line: number | null;
  readonly state: string | null;
  /** What is wrong, and how to mend it. */
  readonly message: string;
  /** The shortest way from the start to a fault that arises in play. Otherwise it is empty. */
  readonly route: readonly RouteStep[];
}

/** A question on the way, with an answer that opens it. */
export interface Answer {
  /** How many moves of the route come before it. */
  readonly after: number;
  readonly state: string;
  readonly question: string;
  readonly answer: string;
}

export interface Report {
  readonly game: string;
  readonly verdict: Verdict;
  readonly states: number;
  /** To the nearest win, or to the nearest ending of a game that marks no win. */
  readonly shortest: readonly RouteStep[] | null;
  /** The answers that `shortest` needs. */
  readonly answers: readonly Answer[];
  readonly findings: readonly Finding[];
  /** Why the search is not whole, if it is not. */
  readonly gaps: readonly string[];
}

export interface Spot {
  readonly id: string;
  readonly line: number | undefined;
}

export function finding(
  code: Code,
  at: Spot,
  message: string,
  route: readonly RouteStep[] = [],
): Finding {
  return { code, severity: SEVERITIES[code], line: at.line ?? null, state: at.id, message, route };
}
