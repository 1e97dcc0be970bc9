import { type Command, Option } from "commander";
import { checkNamed, type FileReport } from "../catalogue/file-report.js";
import { readNamedGames } from "../catalogue/named-games.js";
import { DEFAULT_LIMIT, MAX_LIMIT } from "../checker/check.js";
import { wholeNumber } from "./options.js";
import { progressLine } from "./progress-line.js";
import { reportText } from "./report-text.js";

interface CheckCommandOptions {
  readonly json?: true;
  readonly limit: number;
}

export function addCheck(program: Command): void {
  const limit = new Option("--limit <states>", "the most states to search in each game");
  program
    .command("check")
    .summary("prove that games can be won, or find their faults")
    .description(
      "Search every state that a seeker can reach. Exits with 0 if all are sound, 1 if any is flawed or unreadable, and else 3 if any is unproven.",
    )
    .argument(
      "<game...>",
      "a game file, a folder of them or of one Twee story, or the id of a built-in game",
    )
    .option("--json", "print the reports as JSON")
    .addOption(limit.argParser(wholeNumber(1, MAX_LIMIT)).default(DEFAULT_LIMIT))
    .action(checkGames);
}

async function checkGames(names: string[], { json, limit }: CheckCommandOptions, command: Command) {
  const reports: FileReport[] = [];
  for await (const named of readNamedGames(names)) {
    const line = progressLine(process.stderr);
    const onProgress = (states: number) =>
      line.show(() => `Searching ${named.id}: ${states.toLocaleString("en")} states`);
    const report = await checkNamed(named, { limit, onProgress }).finally(line.clear);
    if (!json)
      console.log(`${reports.length > 0 ? "\n" : ""}${reportText(report, named.isArchived)}`);
    reports.push(report);
  }
  if (reports.length === 0) command.error(`error: there is no game file in ${names.join(", ")}.`);
  if (json) console.log(JSON.stringify(reports, null, 2));

  const any = (...verdicts: string[]) => reports.some(({ verdict }) => verdicts.includes(verdict));
  if (any("flawed", "unreadable")) process.exitCode = 1;
  else if (any("unproven")) process.exitCode = 3;
}
