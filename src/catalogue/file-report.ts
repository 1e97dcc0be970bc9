import { type CheckOptions, check, inReadingOrder } from "../checker/check.js";
import type { Finding, Report, Verdict } from "../checker/report.js";
import { hasError, type Problem } from "../engine/problem.js";
import { placeOf } from "./game-file.js";
import type { NamedGame } from "./named-games.js";

/** The checker's report on a file, with what its reader had to say. */
export interface FileReport extends Omit<Report, "verdict" | "findings"> {
  readonly file: string | null;
  readonly verdict: Verdict | "unreadable";
  /** In a story that is a folder, a finding with a line has the `file` of that line. */
  readonly findings: readonly (Finding & { readonly file?: string })[];
}

const UNSEARCHED = { states: 0, shortest: null, answers: [], findings: [], gaps: [] } as const;

export async function checkNamed(named: NamedGame, options: CheckOptions): Promise<FileReport> {
  const verdict = hasError(named.problems) ? "unreadable" : "sound";
  const report = named.game
    ? await check(named.game, options)
    : ({ verdict, ...UNSEARCHED } as const);
  const findings = inReadingOrder([...named.problems.map(asFinding), ...report.findings]).map(
    (finding) => inItsFile(finding, named),
  );
  return { game: named.id, file: named.file, ...report, findings };
}

function inItsFile(finding: Finding, { file, parts }: NamedGame): FileReport["findings"][number] {
  if (file === null || !parts || finding.line === null) return finding;
  return { ...finding, ...placeOf({ file, parts }, finding.line) };
}

export function asFinding({ severity, line, message, code: own }: Problem): Finding {
  const code = own ?? (severity === "error" ? "unreadable" : "doubtful");
  return { code, severity, line, state: null, message, route: [] };
}
