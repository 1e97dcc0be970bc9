import { basename } from "node:path";
import type { BackgroundChecks } from "../catalogue/background-checks.js";
import type { CatalogueEntry } from "../catalogue/catalogue.js";
import { gameIdOfFile } from "../catalogue/game-source.js";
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
export interface CatalogueItem {
  readonly id: string;
  readonly title: string;
  readonly kind: "game" | "course" | "file";
  /** As it is being served, which for a broken file is its last good version. */
  readonly game: IGame | undefined;
  readonly quests: readonly Quest[];
  readonly entry: CatalogueEntry | undefined;
}

export interface ItemReview {
  readonly verdict: Verdict | "unreadable" | "checking";
  readonly findings: readonly Finding[];
  readonly report?: Report | undefined;
}

export function listCatalogueItems(
  registry: GameRegistry,
  editor: GameEditor | undefined,
): CatalogueItem[] {
  const courses = registry.courses.all.map(({ course }) => course?.id ?? "");
  const others = [...registry.all(), ...(editor?.entries ?? [])].map(({ id }) => id);
  return [...new Set([...others, ...courses])].flatMap(
    (id) => findCatalogueItem(registry, editor, id) ?? [],
  );
}

export function findCatalogueItem(
  registry: GameRegistry,
  editor: GameEditor | undefined,
  id: string,
): CatalogueItem | undefined {
  const entry = editor?.find(id);
  const game = registry.find(id);
  if (game) {
    const quests = asQuestGame(game).quests.all;
    return { id, title: game.title, kind: "game", game, quests, entry };
  }
  const quests = registry.courses.all.filter(({ course }) => course?.id === id);
  const course = quests[0]?.course;
  if (course) return { id, title: course.title, kind: "course", game, quests, entry };
  if (!entry) return undefined;
  const file = basename(entry.file);
  const title = entry.parts || gameIdOfFile(file) === id ? file : `${file} (${id})`;
  return { id, title, kind: "file", game, quests, entry };
}

/** Like `reviewItem`, for a page about this one item. Its check goes ahead of the others. */
export function reviewItemFirst(
  item: CatalogueItem,
  checks: BackgroundChecks,
): Promise<ItemReview> {
  if (item.game) checks.hurry(item.game);
  return reviewItem(item, checks);
}

/** What the reader and the checker say of an item. It does not wait for a slow check. */
export async function reviewItem(
  { game, entry }: CatalogueItem,
  checks: BackgroundChecks,
): Promise<ItemReview> {
  const problems = entry?.problems ?? [];
  const read = sortFindings(problems.map(problemToFinding));
  // The last good version is not checked, because its line numbers would not match the file.
  if (hasError(problems)) return { verdict: "unreadable", findings: read };
  if (!game) return { verdict: "sound", findings: read };
  const report = await checks.reportIfQuick(game);
  const findings = sortFindings([...read, ...(report?.findings ?? [])]);
  return { verdict: report?.verdict ?? "checking", findings, report };
}
