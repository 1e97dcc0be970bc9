import { type CheckOptions, check, sortFindings } from "../checker/check.js";
import type { Finding, Report, Verdict } from "../checker/report.js";
import { error, hasError, type Problem } from "../engine/problem.js";
import type { IGame } from "../engine/state.js";
import { isCourse } from "../formats/source.js";
import { type GameFile, locateLine } from "./game-file.js";
import { explainThrown, isModule, loadGameModule } from "./game-module.js";
import { gameIdOfFile } from "./game-source.js";
import { UNSEARCHED } from "./game-threads.js";
import { readGamesAtPath } from "./load-games.js";
import { BUILT_IN_GAMES, BUILT_IN_IDS } from "./registry.js";

const FOR_TWO = "This is a game for two. Only a game for one can be checked or drawn.";

/** A game that was asked for by name, or why there is none. A course gives no game, and no error. */
export interface NamedGame extends Pick<GameFile, "id" | "problems" | "parts"> {
  readonly file: string | null;
  readonly game: IGame | undefined;
  /** Its file has other games too. */
  readonly isArchived?: boolean;
  /** It is a module's, so playing it may throw. */
  readonly isCode?: boolean;
}

/** Reads one at a time. A name is the id of a built-in game, a module, a file, or a folder. */
export async function* readNamedGames(names: readonly string[]): AsyncGenerator<NamedGame> {
  for (const name of names) {
    if (BUILT_IN_IDS.includes(name)) yield findBuiltIn(name);
    else if (await isModule(name)) yield* await loadModuleGames(name);
    else for await (const files of readGamesAtPath(name)) yield* toNamedGames(files);
  }
}

function findBuiltIn(id: string): NamedGame {
  const game = BUILT_IN_GAMES.find((one) => one.id === id);
  return { id, file: null, game, problems: game ? [] : [{ file: id, ...error(null, FOR_TWO) }] };
}

async function loadModuleGames(file: string): Promise<NamedGame[]> {
  const module = await loadGameModule(file);
  if ("message" in module)
    return [{ id: gameIdOfFile(file), file, game: undefined, problems: [module], isCode: true }];
  const isArchived = module.games.length > 1;
  return module.games.map((game) => ({
    id: game.id,
    file,
    game,
    problems: [],
    isArchived,
    isCode: true,
  }));
}

function toNamedGames(files: readonly GameFile[]): NamedGame[] {
  return files.map(({ content, ...file }) => {
    const game = content && !isCourse(content) ? content : undefined;
    return { ...file, game, isArchived: files.length > 1 };
  });
}

/** The checker's report on a file, including the parser's errors and warnings. */
export interface FileCheckReport extends Omit<Report, "verdict" | "findings"> {
  readonly file: string | null;
  readonly verdict: Verdict | "unreadable";
  /** In a story that is a folder, and in a module, a finding with a line has the `file` of that line. */
  readonly findings: readonly (Finding & { readonly file?: string })[];
}

export async function checkNamedGame(
  named: NamedGame,
  options: CheckOptions,
): Promise<FileCheckReport> {
  const { game, file, isCode } = named;
  const verdict = hasError(named.problems) ? "unreadable" : "sound";
  let report: Omit<FileCheckReport, "game" | "file"> = { verdict, ...UNSEARCHED };
  try {
    if (game) report = await check(game, options);
  } catch (error) {
    if (!isCode || file === null) throw error;
    const problems = [explainThrown(error, file)];
    return checkNamedGame({ ...named, game: undefined, problems }, options);
  }
  const problems = named.problems.map((problem) => ({
    ...problemToFinding(problem),
    ...(isCode && { file: problem.file }),
  }));
  const findings = sortFindings([...problems, ...report.findings]).map((finding) =>
    locateFinding(finding, named),
  );
  return { game: named.id, file: named.file, ...report, findings };
}

function locateFinding(finding: Finding, { file, parts }: NamedGame) {
  if (file === null || !parts || finding.line === null) return finding;
  return { ...finding, ...locateLine({ file, parts }, finding.line) };
}

export function problemToFinding({ severity, line, message, code: own }: Problem): Finding {
  const code = own ?? (severity === "error" ? "unreadable" : "doubtful");
  return { code, severity, line, state: null, message, route: [] };
}
