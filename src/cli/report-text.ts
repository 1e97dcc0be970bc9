import type { FileReport } from "../catalogue/file-report.js";
import { formatPlace } from "../catalogue/game-file.js";
import type { Answer, RouteStep } from "../checker/report.js";
import { printable } from "../runtime/log.js";
import { formatCount } from "../text/format.js";

/** Past these, the report gives a count. `--json` has everything. */
const MOST_OF_A_CODE = 10;
const MOST_STRIDES = 300;
const MOST_STRIDES_TO_A_FAULT = 30;

const WIDTH = 100;

/** The report for people. Its shortest route, with the answers, is the teacher's answer key. */
export function reportText(report: FileReport, isArchived = false): string {
  const name = report.file ?? report.game;
  const searched =
    report.verdict === "unreadable" ? "" : ` (${formatCount(report.states, "state")} searched)`;
  return [
    `${name}${isArchived ? ` (${report.game})` : ""}: ${report.verdict}${searched}`,
    ...report.gaps.map(
      (gap) => `  ${gap}${gap.includes("its limit") ? " Raise it with --limit." : ""}`,
    ),
    ...findingLines(report, name),
    ...(report.shortest ? keyLines(report.shortest, report.answers) : []),
  ]
    .map(printable)
    .join("\n");
}

function findingLines({ findings, verdict }: FileReport, name: string): string[] {
  // An author needs all that stops a file from being read, at once.
  const most = verdict === "unreadable" ? Number.POSITIVE_INFINITY : MOST_OF_A_CODE;
  const counts = new Map<string, number>();
  const lines = findings.flatMap(({ code, severity, file = name, line, message, route }) => {
    counts.set(code, (counts.get(code) ?? 0) + 1);
    if ((counts.get(code) ?? 0) > most) return [];
    const place = formatPlace({ file, line });
    const way =
      route.length > 0 ? wrap("  To see it: ", strides(route, MOST_STRIDES_TO_A_FAULT)) : [];
    return ["", `${place}: ${severity} ${code}: ${message}`, ...way];
  });
  const excess = [...counts].filter(([, count]) => count > most);
  return [
    ...lines,
    ...excess.flatMap(([code, count]) => ["", `And ${count - most} more ${code}. See --json.`]),
  ];
}

function keyLines(route: readonly RouteStep[], answers: readonly Answer[]): string[] {
  const close = route.length + answers.length > 0 ? ":" : ".";
  const lines = ["", `The shortest way through takes ${formatCount(route.length, "move")}${close}`];
  let done = 0;
  const walkTo = (step: number) => {
    if (step > done) lines.push(...wrap("  ", strides(route.slice(done, step), MOST_STRIDES)));
    done = step;
  };
  for (const { after, state, question, answer } of answers) {
    walkTo(after);
    lines.push(`    ${state} asks: ${question}`, `    Answer: ${answer}`);
  }
  walkTo(route.length);
  return lines;
}

/** The labels of a route, with each run of one move told once, as in "North ×3". */
function strides(route: readonly RouteStep[], most: number): string[] {
  const runs: { label: string; count: number }[] = [];
  for (const { label } of route) {
    const last = runs.at(-1);
    if (last?.label === label) last.count++;
    else runs.push({ label, count: 1 });
  }
  const words = runs.map(({ label, count }) => (count > 1 ? `${label} ×${count}` : label));
  return words.length <= most
    ? words
    : [...words.slice(0, most / 2), "… (see --json) …", ...words.slice(-most / 2)];
}

function wrap(lead: string, words: readonly string[]): string[] {
  const lines: string[] = [];
  let line = lead;
  for (const [index, word] of words.entries()) {
    if (index > 0 && `${line}${word} >`.length > WIDTH) {
      lines.push(line.trimEnd());
      line = " ".repeat(lead.length);
    }
    line += index < words.length - 1 ? `${word} > ` : word;
  }
  return [...lines, line];
}
