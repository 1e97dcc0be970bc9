import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { IMatchGame } from "../engine/match.js";
import type { IGame } from "../engine/state.js";
import type { QuestSet } from "../quests/quest-set.js";
import type { Log } from "../runtime/log.js";
import { KeyedQueue } from "../store/queue.js";
import type { BackgroundChecks } from "./background-checks.js";
import { BUILT_IN_GAMES, BUILT_IN_IDS, MATCH_GAMES, SAMPLES_FOLDER } from "./built-in.js";
import { type FileProblem, formatProblem, type GameFile, locateProblems } from "./game-file.js";
import {
  combineGames,
  createStableLister,
  findMissingGames,
  listGamesInFolder,
} from "./load-games.js";
import { fixedRegistry, type GameRegistry } from "./registry.js";
import { WatchedFiles } from "./watched-files.js";

/** A change takes two looks, so this keeps well inside the two seconds that authors are promised. */
const LOOK_EVERY_MS = 400;

/** A file with all that is wrong with it, its clashes with other files too. */
export interface CatalogueEntry extends GameFile {
  readonly isSample: boolean;
}

/** The games that a server offers, kept in step with their files. */
export class Catalogue implements GameRegistry {
  readonly matchGames: readonly IMatchGame[];
  readonly #builtIn: readonly IGame[];
  readonly #own: WatchedFiles;
  readonly #samples: WatchedFiles;
  readonly #looks = new KeyedQueue();
  #shelf: GameRegistry;
  #listings: readonly CatalogueEntry[] = [];
  /** The problems between files, as last told. */
  #clashes = new Set<string>();

  private constructor(builtIn: readonly string[], own: WatchedFiles, samples: string[]) {
    this.#builtIn = BUILT_IN_GAMES.filter(({ id }) => builtIn.includes(id));
    this.matchGames = MATCH_GAMES.filter(({ id }) => builtIn.includes(id));
    this.#own = own;
    this.#samples = new WatchedFiles(samples, listGamesInFolder);
    this.#shelf = fixedRegistry(this.#builtIn);
  }

  /** The named games, each a file, a folder or a built-in id. */
  static of(names: readonly string[]): Catalogue {
    const paths = names.filter((name) => !BUILT_IN_IDS.includes(name));
    return new Catalogue(names, new WatchedFiles(paths, createStableLister()), []);
  }

  /** The built-in games, the user's own, and the samples that those do not replace. */
  static async ofAll(dataFolder: string): Promise<Catalogue> {
    const folder = gamesFolder(dataFolder);
    // Should this fail, the first refresh reports the folder, and the other games are served.
    await mkdir(folder, { recursive: true }).catch(() => {});
    return new Catalogue(BUILT_IN_IDS, new WatchedFiles([folder], listGamesInFolder), [
      SAMPLES_FOLDER,
    ]);
  }

  get courses(): QuestSet {
    return this.#shelf.courses;
  }

  all(): readonly IGame[] {
    return this.#shelf.all();
  }

  find(id: string): IGame | undefined {
    return this.#shelf.find(id);
  }

  fileOf(id: string): GameFile | undefined {
    const served = this.find(id);
    const files = [...this.#own.files, ...this.#samples.files];
    return served && files.find(({ content }) => content === served);
  }

  /** Every file, read or not, but for the samples that are replaced. The user's own come first. */
  get listings(): readonly CatalogueEntry[] {
    return this.#listings;
  }

  isBuiltIn(id: string): boolean {
    return [...this.#builtIn, ...this.matchGames].some((game) => game.id === id);
  }

  /** Whether a new file in this folder would be served. */
  watches(folder: string): boolean {
    return this.#own.paths.includes(folder);
  }

  /**
   * Takes in what has changed on disk, and gives the problems that are new.
   * A file named as `saved` is taken in at once, where any other waits for a second look.
   */
  refresh(saved?: string): Promise<FileProblem[]> {
    // One at a time, or an older look could finish last and bring an old edition back.
    return this.#looks.run("look", () => this.#refresh(saved));
  }

  async #refresh(saved: string | undefined): Promise<FileProblem[]> {
    const changes = [await this.#own.refresh(saved), await this.#samples.refresh()];
    if (!changes.some(({ changed }) => changed)) return [];

    const own = this.#own.files;
    const ids = new Set(own.map(({ content }) => content?.id));
    const files = [...own, ...this.#samples.files.filter(({ content }) => !ids.has(content?.id))];
    const { games, quests, losers } = combineGames(this.#builtIn, files, this.matchGames);
    this.#shelf = fixedRegistry(games, quests);

    const served = [...games, ...this.matchGames].map(({ id }) => id);
    const clashesOf = (file: GameFile) => [
      ...(losers.get(file) ?? []),
      ...findMissingGames(file, served),
    ];
    const clashes = files.flatMap(clashesOf);
    this.#listings = files.map((file) => ({
      ...file,
      isSample: !own.includes(file),
      problems: [...file.problems, ...clashesOf(file)],
    }));
    const fresh = clashes.filter((clash) => !this.#clashes.has(formatProblem(clash)));
    this.#clashes = new Set(clashes.map(formatProblem));
    return [...changes.flatMap(({ read }) => read.flatMap(locateProblems)), ...fresh];
  }

  /** Refreshes until it is told to stop, and logs what comes of it. */
  async watch(checks: BackgroundChecks, log: Log, signal: AbortSignal): Promise<void> {
    checks.catchUp();
    while (await setTimeout(LOOK_EVERY_MS, true, { signal }).catch(() => false)) {
      const before = this.#shelf;
      try {
        logProblems(await this.refresh(), log);
      } catch (error) {
        log.error({ err: error }, "The games could not be read again");
      }
      checks.catchUp();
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
