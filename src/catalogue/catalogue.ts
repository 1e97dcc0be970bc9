import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import type { IMatchGame } from "../engine/match.js";
import type { IGame } from "../engine/state.js";
import { MATCH_GAMES } from "../matches/match-games.js";
import type { Quest } from "../quests/quest.js";
import type { QuestSet } from "../quests/quest-set.js";
import { decodeBytes } from "../runtime/decode-text.js";
import type { Log } from "../runtime/log.js";
import type { BackgroundChecks } from "./background-checks.js";
import type { FileProblem, FileReading, GameFile } from "./game-file.js";
import { formatProblem, locateProblems } from "./game-file.js";
import type { GameModule } from "./game-module.js";
import { gameIdOfFile } from "./game-source.js";
import {
  combineGames,
  createStableLister,
  findMissingGames,
  listGameFiles,
  listTeachersGameFiles,
} from "./load-games.js";
import { readFileWithinLimit } from "./read-file.js";
import type { GameRegistry } from "./registry.js";
import { BUILT_IN_GAMES, BUILT_IN_IDS, fixedRegistry, SAMPLES_FOLDER } from "./registry.js";
import { teachersFolderIn } from "./teacher-folders.js";
import { type GameLister, WatchedFiles } from "./watched-files.js";

/** Loading a change takes two polls, which is well inside the two seconds that the manual gives. */
const POLL_EVERY_MS = 400;

/** A school's teachers have many files, and the editor announces their changes, so these wait longer. */
const POLLS_PER_TEACHERS_POLL = 25;

/** A game file with all its problems, including any clash with another file. */
export interface CatalogueEntry extends GameFile {
  readonly isSample: boolean;
}

/** The games that a server offers, kept in step with their files. */
export class Catalogue implements GameRegistry {
  readonly matchGames: readonly IMatchGame[];
  /** The games that are code: ours, and those of modules. */
  readonly #builtIn: readonly IGame[];
  readonly #moduleQuests: readonly Quest[];
  readonly #own: WatchedFiles;
  readonly #samples: WatchedFiles;
  readonly #teachers: WatchedFiles;
  readonly #oneAtATime = pLimit(1);
  #registry: GameRegistry;
  #entries: readonly CatalogueEntry[] = [];
  /** The problems between files, as last reported. */
  #clashes = new Set<string>();
  /** The problems that have been found and not yet handed out. */
  #unreported: FileProblem[] = [];
  /** The files that were there at the first poll. Undefined before it. */
  #firstFiles: Promise<FirstFiles> | undefined;

  private constructor(
    builtIn: readonly string[],
    own: string[],
    list: GameLister,
    samples: string[],
    teachers: string[] = [],
    modules: readonly GameModule[] = [],
  ) {
    this.#builtIn = [
      ...BUILT_IN_GAMES.filter(({ id }) => builtIn.includes(id)),
      ...modules.flatMap(({ games }) => games),
    ];
    this.#moduleQuests = modules.flatMap(({ quests }) => quests);
    this.matchGames = MATCH_GAMES.filter(({ id }) => builtIn.includes(id));
    const onChange = (read: readonly GameFile[]) => this.#combine(read);
    this.#own = new WatchedFiles(own, list, onChange);
    this.#samples = new WatchedFiles(samples, listGameFiles, onChange);
    this.#teachers = new WatchedFiles(teachers, listTeachersGameFiles, onChange);
    this.#registry = fixedRegistry(this.#builtIn, this.#moduleQuests, this.matchGames);
  }

  /** The named games, each a file, a folder or a built-in id, and those of modules. It runs no module. */
  static of(names: readonly string[], modules?: readonly GameModule[]): Catalogue {
    const paths = names.filter((name) => !BUILT_IN_IDS.includes(name));
    return new Catalogue(names, paths, createStableLister(), [], [], modules);
  }

  /** The built-in games, the user's own and the teachers', and the samples that those do not replace. */
  static async ofAll(
    dataFolder: string,
    samples: readonly string[] = [SAMPLES_FOLDER],
  ): Promise<Catalogue> {
    const folder = gamesFolder(dataFolder);
    // If this fails, the first refresh reports the folder, and the other games are served.
    await mkdir(folder, { recursive: true }).catch(() => {});
    return new Catalogue(
      BUILT_IN_IDS,
      [folder],
      listGameFiles,
      [...samples],
      [teachersFolderIn(folder)],
    );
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
    const files = this.#watched.flatMap(({ files }) => files);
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
   * Loads what has changed on disk, and returns the problems that are new. A change waits for a
   * second poll. If `saved` names a file, that one is loaded at once, and no other is waited for.
   */
  async refresh(saved?: string, reading?: FileReading): Promise<FileProblem[]> {
    await this.#poll(saved, reading);
    await (saved ? this.#whenRead([saved], true) : this.#whenRead(this.#pending));
    return this.#unreported.splice(0);
  }

  /** Starts to load the files, and resolves once there is something to serve or all have failed. */
  async start(): Promise<void> {
    this.#firstFiles = this.#poll().then(() => sortFirstFiles(this.#pending));
    for (const path of (await this.#firstFiles).all) {
      if (this.all().length + this.matchGames.length === 0) await this.#whenRead([path]);
    }
  }

  /**
   * Waits for the files that were there at the start: those that may hold this game, or else all.
   * The courses are always waited for, because a move that came before them would not count in them.
   */
  async whenLoaded(id?: string): Promise<void> {
    const first = await this.#firstFiles;
    if (!first) return;
    const mayHold = (path: string) => `${id}-`.startsWith(`${gameIdOfFile(path)}-`);
    if (id !== undefined)
      return this.#whenRead([...first.courses, ...first.all.filter(mayHold)], true);
    await this.#whenRead(first.all);
    this.#firstFiles = undefined;
  }

  get #watched(): WatchedFiles[] {
    return [this.#own, this.#samples, this.#teachers];
  }

  get #pending(): string[] {
    return this.#watched.flatMap(({ pending }) => pending);
  }

  async #whenRead(paths: readonly string[], hurry = false): Promise<void> {
    await Promise.all(this.#watched.map((files) => files.whenRead(paths, hurry)));
  }

  /** One at a time, or an older poll could finish last and bring an old version back. */
  #poll(saved?: string, reading?: FileReading, withTeachers = true): Promise<void> {
    return this.#oneAtATime(async () => {
      await this.#own.poll(saved, reading);
      await this.#samples.poll();
      if (withTeachers) await this.#teachers.poll(saved, reading);
    });
  }

  /** Puts the files' games together again, after one was read or removed. */
  #combine(read: readonly GameFile[]): void {
    const own = new Set([...this.#own.files, ...this.#teachers.files]);
    const ids = new Set([...own].map(({ content }) => content?.id));
    const files = [...own, ...this.#samples.files.filter(({ content }) => !ids.has(content?.id))];
    const { games, quests, duplicates } = combineGames(this.#builtIn, files, this.matchGames);
    this.#registry = fixedRegistry(games, [...this.#moduleQuests, ...quests]);

    const served = [...games, ...this.matchGames].map(({ id }) => id);
    // A game that seems to be missing may be in a file that is still being read.
    const isLoading = this.#pending.some((path) => path !== read[0]?.file);
    const clashesOf = (file: GameFile) => [
      ...(duplicates.get(file) ?? []),
      ...(isLoading ? [] : findMissingGames(file, served)),
    ];
    const clashes = files.flatMap(clashesOf);
    this.#entries = files.map((file) => ({
      ...file,
      isSample: !own.has(file),
      problems: [...file.problems, ...clashesOf(file)],
    }));
    const fresh = clashes.filter((clash) => !this.#clashes.has(formatProblem(clash)));
    this.#clashes = new Set(clashes.map(formatProblem));
    this.#unreported.push(...read.flatMap(locateProblems), ...fresh);
  }

  /** Polls until the signal, logs any problems, and checks each new game. */
  async watch(checks: BackgroundChecks | undefined, log: Log, signal: AbortSignal): Promise<void> {
    const logFailure = (error: unknown) =>
      log.error({ err: error }, "The games could not be read again");
    const report = () => {
      logProblems(this.#unreported.splice(0), log);
      // The checks begin once the first files are in, so that they do not slow the loading.
      if (!this.#firstFiles) checks?.checkNewGames();
    };
    this.whenLoaded().then(report, logFailure);
    let polls = 0;
    while (await setTimeout(POLL_EVERY_MS, true, { signal }).catch(() => false)) {
      const before = this.#registry;
      const withTeachers = ++polls % POLLS_PER_TEACHERS_POLL === 0;
      await this.#poll(undefined, undefined, withTeachers).catch(logFailure);
      this.#whenRead(this.#pending).then(report, logFailure);
      report();
      for (const { id } of before.all()) if (!this.find(id)) log.info({ game: id }, "Removed");
    }
  }
}

interface FirstFiles {
  readonly all: readonly string[];
  /** Those that may be courses. */
  readonly courses: readonly string[];
}

/** A course is a short file, and every one has an objective like this. */
const MAX_COURSE_BYTES = 256 * 1024;
const COURSE_OBJECTIVE = /objective\W+(?:win|finish)/i;

async function sortFirstFiles(all: readonly string[]): Promise<FirstFiles> {
  const mayBeCourse = async (path: string) => {
    const bytes = await readFileWithinLimit(path, MAX_COURSE_BYTES);
    return typeof bytes !== "string" && COURSE_OBJECTIVE.test(decodeBytes(bytes).text);
  };
  const areCourses = await Promise.all(all.map(mayBeCourse));
  return { all, courses: all.filter((_, index) => areCourses[index]) };
}

export function gamesFolder(dataFolder: string): string {
  return join(dataFolder, "games");
}

export function logProblems(problems: readonly FileProblem[], log: Log): void {
  for (const problem of problems) {
    log[problem.severity === "error" ? "error" : "warn"](formatProblem(problem));
  }
}
