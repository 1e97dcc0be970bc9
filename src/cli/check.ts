import { type Command, Option } from "commander";
import { formatLocation } from "../catalogue/game-file.js";
import {
  checkNamedGame,
  type FileCheckReport,
  type NamedGame,
  readNamedGames,
} from "../catalogue/named-games.js";
import { asAdventure } from "../catalogue/registry.js";
import { DEFAULT_STATE_LIMIT, MAX_STATE_LIMIT } from "../checker/check.js";
import { describeOdds } from "../checker/odds/describe.js";
import { groupRepeatedMoves, type RouteAnswer, type RouteStep } from "../checker/report.js";
import type { IGame } from "../engine/state.js";
import { describeAnswer } from "../games/adventure/question/question.js";
import { stripControls } from "../runtime/log.js";
import { formatCount } from "../text/format.js";
import { ENGLISH } from "../text/language.js";
import { wholeNumberParser } from "./options.js";
import { withSearchProgress } from "./output.js";

interface CheckCommandOptions {
  readonly json?: true;
  readonly limit: number;
}

export function addCheckCommand(program: Command): void {
  const limit = new Option("--limit <states>", "the most states to search in each game");
  program
    .command("check")
    .summary("prove that games can be won, or find their faults")
    .description(
      "Search every state that a seeker can reach. Exits with 0 if all are sound, 1 if any is flawed or unreadable, and else 3 if any is unproven.",
    )
    .argument(
      "<game...>",
      "a game file, a folder of them or of one Twee story, a JavaScript module, or the id of a built-in game",
    )
    .option("--json", "print the reports as JSON")
    .addOption(limit.argParser(wholeNumberParser(1, MAX_STATE_LIMIT)).default(DEFAULT_STATE_LIMIT))
    .action(checkGames);
}

async function checkGames(names: string[], { json, limit }: CheckCommandOptions, command: Command) {
  const reports: FileCheckReport[] = [];
  for await (const named of readNamedGames(names)) {
    const report = await withSearchProgress(named.id, (onProgress) =>
      checkNamedGame(named, { limit, onProgress }),
    );
    if (!json) console.log(`${reports.length > 0 ? "\n" : ""}${formatReport(report, named)}`);
    reports.push(report);
  }
  if (reports.length === 0) command.error(`error: there is no game file in ${names.join(", ")}.`);
  if (json) console.log(JSON.stringify(reports, null, 2));

  const hasVerdict = (...verdicts: string[]) =>
    reports.some(({ verdict }) => verdicts.includes(verdict));
  if (hasVerdict("flawed", "unreadable")) process.exitCode = 1;
  else if (hasVerdict("unproven")) process.exitCode = 3;
}

/** The report is cut short at these limits. `--json` has everything. */
const MAX_FINDINGS_PER_CODE = 10;
const MAX_ROUTE_LABELS = 300;
const MAX_FAULT_ROUTE_LABELS = 30;

const MAX_LINE_LENGTH = 100;

/** The report for people. Its shortest route, with the answers, is the teacher's answer key. */
function formatReport(report: FileCheckReport, { game, isArchived }: NamedGame): string {
  const name = report.file ?? report.game;
  const searched =
    report.verdict === "unreadable" ? "" : ` (${formatCount(report.states, "state")} searched)`;
  return [
    `${name}${isArchived ? ` (${report.game})` : ""}: ${report.verdict}${searched}`,
    ...report.gaps.map(
      (gap) => `  ${gap}${gap.includes("its limit") ? " Raise it with --limit." : ""}`,
    ),
    ...findingLines(report, name),
    ...oddsLines(report),
    ...(report.shortest ? answerKeyLines(report.shortest, report, game) : []),
  ]
    .map(stripControls)
    .join("\n");
}

function findingLines({ findings, verdict }: FileCheckReport, name: string): string[] {
  // An author needs to see every problem that stops a file from being read, so none is left out.
  const max = verdict === "unreadable" ? Number.POSITIVE_INFINITY : MAX_FINDINGS_PER_CODE;
  const counts = new Map<string, number>();
  const lines = findings.flatMap(({ code, severity, file = name, line, message, route }) => {
    counts.set(code, (counts.get(code) ?? 0) + 1);
    if ((counts.get(code) ?? 0) > max) return [];
    const place = formatLocation({ file, line });
    const way =
      route.length > 0
        ? wrapRoute("  To see it: ", routeLabels(route, MAX_FAULT_ROUTE_LABELS))
        : [];
    return ["", `${place}: ${severity} ${code}: ${message}`, ...way];
  });
  const excess = [...counts].filter(([, count]) => count > max);
  return [
    ...lines,
    ...excess.flatMap(([code, count]) => ["", `And ${count - max} more ${code}. See --json.`]),
  ];
}

function oddsLines(report: FileCheckReport): string[] {
  const lines = describeOdds(report).map((sentence) => ENGLISH.format(sentence));
  return lines.length > 0 ? ["", ...lines] : [];
}

function answerKeyLines(
  route: readonly RouteStep[],
  { answers, shortestIsExact }: FileCheckReport,
  game: IGame | undefined,
): string[] {
  const punctuation = route.length + answers.length > 0 ? ":" : ".";
  const way = shortestIsExact ? "The shortest way through" : "One way through";
  const lines = ["", `${way} takes ${formatCount(route.length, "move")}${punctuation}`];
  let done = 0;
  const walkTo = (step: number) => {
    if (step > done)
      lines.push(...wrapRoute("  ", routeLabels(route.slice(done, step), MAX_ROUTE_LABELS)));
    done = step;
  };
  for (const given of answers) {
    walkTo(given.after);
    lines.push(`    ${given.state} asks: ${given.question}`);
    lines.push(`    Answer: ${formatAnswer(given, game)}`);
  }
  walkTo(route.length);
  return lines;
}

/** A report has only the right sides of pairs, so the left sides come from the game. */
function formatAnswer({ state, answer }: RouteAnswer, game: IGame | undefined): string {
  const question = game && asAdventure(game)?.find(state)?.question;
  return question ? describeAnswer(question, answer) : answer.replaceAll("\n", " | ");
}

/** The labels of a route. A repeated move is given once, as in "North ×3". */
function routeLabels(route: readonly RouteStep[], max: number): string[] {
  const runs = groupRepeatedMoves(route);
  const labels = runs.map(({ label, count }) => (count > 1 ? `${label} ×${count}` : label));
  return labels.length <= max
    ? labels
    : [...labels.slice(0, max / 2), "… (see --json) …", ...labels.slice(-max / 2)];
}

function wrapRoute(prefix: string, labels: readonly string[]): string[] {
  const lines: string[] = [];
  let line = prefix;
  for (const [index, label] of labels.entries()) {
    if (index > 0 && `${line}${label} >`.length > MAX_LINE_LENGTH) {
      lines.push(line.trimEnd());
      line = " ".repeat(prefix.length);
    }
    line += index < labels.length - 1 ? `${label} > ` : label;
  }
  return [...lines, line];
}
