import { basename } from "node:path";
import type { BackgroundChecks } from "../catalogue/background-checks.js";
import type { CatalogueEntry } from "../catalogue/catalogue.js";
import { gameIdOfFile } from "../catalogue/game-file.js";
import { problemToFinding } from "../catalogue/named-games.js";
import type { GameRegistry } from "../catalogue/registry.js";
import { sortFindings } from "../checker/check.js";
import type { Finding, Report, Verdict } from "../checker/report.js";
import { hasError } from "../engine/problem.js";
import type { IGame } from "../engine/state.js";
import type { Quest } from "../quests/quest.js";
import { asQuestGame } from "../quests/quest-game.js";
import type { GameEditor } from "./game-editor.js";

/** One thing that the admin looks after: a game, a course, or a file that gives neither. */
export interface Work {
  readonly id: string;
  readonly title: string;
  readonly kind: "game" | "course" | "file";
  /** As it is being served, which for a broken file is its last good edition. */
  readonly game: IGame | undefined;
  readonly quests: readonly Quest[];
  readonly listing: CatalogueEntry | undefined;
}

export interface Review {
  readonly verdict: Verdict | "unreadable" | "checking";
  readonly findings: readonly Finding[];
  readonly report?: Report | undefined;
}

export function allWorks(shelf: GameRegistry, workshop: GameEditor | undefined): Work[] {
  const courses = shelf.courses.all.map(({ course }) => course?.id ?? "");
  const others = [...shelf.all(), ...(workshop?.listings ?? [])].map(({ id }) => id);
  return [...new Set([...others, ...courses])].flatMap((id) => findWork(shelf, workshop, id) ?? []);
}

export function findWork(
  shelf: GameRegistry,
  workshop: GameEditor | undefined,
  id: string,
): Work | undefined {
  const listing = workshop?.find(id);
  const game = shelf.find(id);
  if (game) {
    const quests = asQuestGame(game).quests.all;
    return { id, title: game.title, kind: "game", game, quests, listing };
  }
  const quests = shelf.courses.all.filter(({ course }) => course?.id === id);
  const course = quests[0]?.course;
  if (course) return { id, title: course.title, kind: "course", game, quests, listing };
  if (!listing) return undefined;
  const file = basename(listing.file);
  const title = listing.parts || gameIdOfFile(file) === id ? file : `${file} (${id})`;
  return { id, title, kind: "file", game, quests, listing };
}

/** What the reader and the checker say of a work. It does not wait for a slow check. */
export async function review({ game, listing }: Work, checks: BackgroundChecks): Promise<Review> {
  const problems = listing?.problems ?? [];
  const read = sortFindings(problems.map(problemToFinding));
  // The lines of the last good edition's findings would not be those of the broken file.
  if (hasError(problems)) return { verdict: "unreadable", findings: read };
  if (!game) return { verdict: "sound", findings: read };
  const report = await checks.promptly(game);
  const findings = sortFindings([...read, ...(report?.findings ?? [])]);
  return { verdict: report?.verdict ?? "checking", findings, report };
}
