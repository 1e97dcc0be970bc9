import { locateStoryLine, type StoryFileStart } from "../../catalogue/story-folder.js";
import type { Finding } from "../../checker/report.js";

/** These keep a page light, however large the file and however many its faults. */
const MOST_FINDINGS = 50;
const MOST_LETTERS = 200;
const MOST_STEPS = 12;

/** The findings on one line, with that line and its neighbours. */
interface Excerpt {
  /** Which of its files has the line, if the game is a folder. */
  readonly file: string | undefined;
  readonly line: number | null;
  readonly lines: readonly { readonly number: number; readonly text: string }[];
  readonly findings: readonly { code: string; severity: string; message: string; route: string }[];
}

/** The gravest findings, in the order of the text. `more` counts those left out. */
export function excerptsOf(
  findings: readonly Finding[],
  text = "",
  parts?: readonly StoryFileStart[],
) {
  const shown = findings.slice(0, MOST_FINDINGS);
  const numbers = [...new Set(shown.map(({ line }) => line))].sort((a, b) => (a ?? 0) - (b ?? 0));
  const lines = text.split(/\r\n?|[\n\u0085\u2028\u2029]/, (numbers.at(-1) ?? 0) + 1);
  const fileOf = (line: number | null) => locateStoryLine(parts, line)?.name;
  const ownNumber = (line: number) => locateStoryLine(parts, line)?.line ?? line;
  const around = (line: number) =>
    [line - 1, line, line + 1]
      .filter((number) => fileOf(number) === fileOf(line))
      .map((number) => ({
        number: ownNumber(number),
        text: lines[number - 1]?.slice(0, MOST_LETTERS) ?? "",
      }))
      .filter(({ text }) => text.trim() !== "");

  const excerpts: Excerpt[] = numbers.map((line) => ({
    file: fileOf(line),
    line: line && ownNumber(line),
    lines: line === null ? [] : around(line),
    findings: shown
      .filter((finding) => finding.line === line)
      .map(({ code, severity, message, route }) => ({
        code,
        severity,
        message,
        route: routeInWords(route),
      })),
  }));
  return { excerpts, more: findings.length - shown.length };
}

function routeInWords(route: Finding["route"]): string {
  const labels = route.slice(-MOST_STEPS).map(({ label }) => label);
  return (route.length > MOST_STEPS ? ["…", ...labels] : labels).join(" › ");
}
