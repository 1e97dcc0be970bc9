import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import type { IMatchGame } from "../engine/match.js";
import type { IGame } from "../engine/state.js";
import { MATCH_GAMES } from "../matches/match-games.js";
import type { QuestSet } from "../quests/quest-set.js";
import type { Log } from "../runtime/log.js";
import type { BackgroundChecks } from "./background-checks.js";
import { type FileProblem, formatProblem, type GameFile, locateProblems } from "./game-file.js";
import { combineGames, createStableLister, findMissingGames, listGameFiles } from "./load-games.js";
import type { GameRegistry } from "./registry.js";
import { BUILT_IN_GAMES, BUILT_IN_IDS, fixedRegistry, SAMPLES_FOLDER } from "./registry.js";
import { WatchedFiles } from "./watched-files.js";

/** Loading a change takes two polls, which is well inside the two seconds that the manual gives. */
const POLL_EVERY_MS = 400;

/** A game file with all its problems, including any clash with another file. */
export interface CatalogueEntry extends GameFile {
  readonly isSample: boolean;
}

/** The games that a server offers, kept in step with their files. */
export class Catalogue implements GameRegistry {
  readonly matchGames: readonly IMatchGame[];
  readonly #builtIn: readonly IGame[];
  readonly #own: WatchedFiles;
  readonly #samples: WatchedFiles;
  readonly #oneAtATime = pLimit(1);
  #registry: GameRegistry;
  #entries: readonly CatalogueEntry[] = [];
  /** The problems between files, as last reported. */
  #clashes = new Set<string>();

  private constructor(builtIn: readonly string[], own: WatchedFiles, samples: string[]) {
    this.#builtIn = BUILT_IN_GAMES.filter(({ id }) => builtIn.includes(id));
    this.matchGames = MATCH_GAMES.filter(({ id }) => builtIn.includes(id));
    this.#own = own;
    this.#samples = new WatchedFiles(samples, listGameFiles);
    this.#registry = fixedRegistry(this.#builtIn);
  }

  /** The named games, each a file, a folder or a built-in id. */
  static of(names: readonly string[]): Catalogue {
    const paths = names.filter((name) => !BUILT_IN_IDS.includes(name));
    return new Catalogue(names, new WatchedFiles(paths, createStableLister()), []);
  }

  /** The built-in games, the user's own, and the samples that those do not replace. */
  static async ofAll(dataFolder: string): Promise<Catalogue> {
    const folder = gamesFolder(dataFolder);
    // If this fails, the first refresh reports the folder, and the other games are served.
    await mkdir(folder, { recursive: true }).catch(() => {});
    return new Catalogue(BUILT_IN_IDS, new WatchedFiles([folder], listGameFiles), [SAMPLES_FOLDER]);
  }

  get courses(): QuestSet {
    return this.#registry.courses;
  }

  all(): readonly IGame[] {
    return this.#registry.all();
  }

  find(id: string): IGame | undefined {
    return this.#registry.find(id);
  }

  fileOf(id: string): GameFile | undefined {
    const served = this.find(id);
    const files = [...this.#own.files, ...this.#samples.files];
    return served && files.find(({ content }) => content === served);
  }

  /** Every file, read or not, except for samples that have been replaced. The user's own come first. */
  get entries(): readonly CatalogueEntry[] {
    return this.#entries;
  }

  isBuiltIn(id: string): boolean {
    return [...this.#builtIn, ...this.matchGames].some((game) => game.id === id);
  }

  /** Whether a new file in this folder would be served. */
  watches(folder: string): boolean {
    return this.#own.paths.includes(folder);
  }

  /**
   * Loads what has changed on disk, and returns the problems that are new.
   * The file named as `saved` is loaded at once. Any other waits for a second poll.
   */
  refresh(saved?: string): Promise<FileProblem[]> {
    // One at a time, or an older poll could finish last and bring an old version back.
    return this.#oneAtATime(() => this.#refresh(saved));
  }

  async #refresh(saved: string | undefined): Promise<FileProblem[]> {
    const changes = [await this.#own.refresh(saved), await this.#samples.refresh()];
    if (!changes.some(({ changed }) => changed)) return [];

    const own = this.#own.files;
    const ids = new Set(own.map(({ content }) => content?.id));
    const files = [...own, ...this.#samples.files.filter(({ content }) => !ids.has(content?.id))];
    const { games, quests, duplicates } = combineGames(this.#builtIn, files, this.matchGames);
    this.#registry = fixedRegistry(games, quests);

    const served = [...games, ...this.matchGames].map(({ id }) => id);
    const clashesOf = (file: GameFile) => [
      ...(duplicates.get(file) ?? []),
      ...findMissingGames(file, served),
    ];
    const clashes = files.flatMap(clashesOf);
    this.#entries = files.map((file) => ({
      ...file,
      isSample: !own.includes(file),
      problems: [...file.problems, ...clashesOf(file)],
    }));
    const fresh = clashes.filter((clash) => !this.#clashes.has(formatProblem(clash)));
    this.#clashes = new Set(clashes.map(formatProblem));
    return [...changes.flatMap(({ read }) => read.flatMap(locateProblems)), ...fresh];
  }

  /** Polls until the signal, logs any problems, and checks each new game. */
  async watch(checks: BackgroundChecks, log: Log, signal: AbortSignal): Promise<void> {
    checks.checkNewGames();
    while (await setTimeout(POLL_EVERY_MS, true, { signal }).catch(() => false)) {
      const before = this.#registry;
      try {
        logProblems(await this.refresh(), log);
      } catch (error) {
        log.error({ err: error }, "The games could not be read again");
      }
      checks.checkNewGames();
      for (const { id } of before.all()) if (!this.find(id)) log.info({ game: id }, "Removed");
    }
  }
}

export function gamesFolder(dataFolder: string): string {
  return join(dataFolder, "games");
}

export function logProblems(problems: readonly FileProblem[], log: Log): void {
  for (const problem of problems) {
    log[problem.severity === "error" ? "error" : "warn"](formatProblem(problem));
  }
}
