import { type CheckOptions, check, inReadingOrder } from "../checker/check.js";
import type { Finding, Report, Verdict } from "../checker/report.js";
import { hasError, type Problem } from "../formats/problem.js";
import type { NamedGame } from "./catalogue/named-games.js";

/** The checker's report on a file, with what its reader had to say. */
export interface FileReport extends Omit<Report, "verdict"> {
  readonly file: string | null;
  readonly verdict: Verdict | "unreadable";
}

const UNSEARCHED = { states: 0, shortest: null, answers: [], findings: [], gaps: [] } as const;

export async function checkNamed(named: NamedGame, options: CheckOptions): Promise<FileReport> {
  const verdict = hasError(named.problems) ? "unreadable" : "sound";
  const report = named.game
    ? await check(named.game, options)
    : ({ verdict, ...UNSEARCHED } as const);
  const findings = inReadingOrder([...named.problems.map(asFinding), ...report.findings]);
  return { game: named.id, file: named.file, ...report, findings };
}

export function asFinding({ severity, line, message }: Problem): Finding {
  const code = severity === "error" ? "unreadable" : "doubtful";
  return { code, severity, line, state: null, message, route: [] };
}
