// The page for editing a game's text, with the findings beside it.

import { basename } from "node:path";
import type { CatalogueEntry } from "../../catalogue/catalogue.js";
import { problemToFinding } from "../../catalogue/named-games.js";
import { locateStoryLine, type StoryFileStart } from "../../catalogue/story-folder.js";
import { sortFindings } from "../../checker/check.js";
import type { Finding } from "../../checker/report.js";
import { type CatalogueItem, findCatalogueItem, reviewItem } from "../../editor/catalogue-items.js";
import type { SaveRefusal } from "../../editor/file-edit.js";
import { FOLDER_NOT_EDITABLE, type GameEditor } from "../../editor/game-editor.js";
import { isRefusal, refusalWording, refuse } from "../../engine/state.js";
import { MAX_FILE_BYTES } from "../../formats/limits.js";
import { NOT_UNICODE } from "../../formats/text.js";
import { type Message, msg, sentences } from "../../text/message.js";
import type { Form } from "../http/form.js";
import { noSuchGame, PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../http/paths.js";
import { type BodyLimits, get, post, type Route } from "../http/route.js";
import { showAdminPage } from "../render/admin-page.js";

/** Larger than a file may be, so that a text just over the limit comes back to be cut. */
export const GAME_BODY_LIMITS: BodyLimits = { maxBytes: MAX_FILE_BYTES * 1.5, files: true };

export const textEditorRoutes: readonly Route[] = [
  get("/admin/games/:game/edit", showEditor),
  post("/admin/games/:game/edit", saveText, GAME_BODY_LIMITS),
];

/** The game, course or unreadable file that the address names. */
export function requireItem(page: PageRequest): CatalogueItem {
  const { registry, editor } = page.site.admin;
  const item = findCatalogueItem(registry, editor, page.param("game"));
  if (!item) throw noSuchGame();
  return item;
}

export function requireEditor({ site }: PageRequest): GameEditor {
  if (site.admin.editor) return site.admin.editor;
  throw new PageError(409, msg("error.noFiles"), msg("error.noFilesText"));
}

export function noReadableFile(title: Message, entry: CatalogueEntry | undefined): PageError {
  const why = entry?.problems[0]?.message ?? msg("error.builtIn");
  return new PageError(409, title, why);
}

async function showEditor(page: PageRequest): Promise<void> {
  const [editor, item] = [requireEditor(page), requireItem(page)];
  const { entry } = item;
  const notHere = msg("error.notEditable");
  if (entry?.parts) throw new PageError(409, notHere, refusalWording(FOLDER_NOT_EDITABLE));
  const current = entry && (await editor.open(entry));
  if (!entry || !current) throw noReadableFile(notHere, entry);

  const previous = await editor.previous(entry);
  const recalled = page.query("show") === "previous" ? previous : undefined;
  const { verdict, findings = [] } = recalled ? {} : await reviewItem(item, page.site.admin.checks);
  const stories = editor.entries.filter(({ file }) => file === entry.file).length;
  const added = stories > 1 ? msg("edit.archiveAdded", { stories }) : msg("edit.added");
  showAdminPage(page, {
    view: "editor/edit",
    title: msg("edit.title", { game: item.title }),
    section: "games",
    notice: recalled && msg("edit.isPrevious"),
    notices: {
      saved: msg("edit.saved"),
      added,
      converted: sentences(added, NOT_UNICODE.message),
    },
    model: {
      path: adminPath("games", item.id),
      text: (recalled ?? current).text,
      version: current.version,
      file: basename(entry.file),
      isSample: entry.isSample,
      canPreview: item.game !== undefined,
      hasPrevious: previous !== undefined && !recalled,
      verdict,
      ...excerptsOf(findings, current.text),
    },
  });
}

async function saveText(page: PageRequest, form: Form): Promise<void> {
  const [editor, id] = [requireEditor(page), page.param("game")];
  const [text, version] = [form.required("text"), form.optional("version") ?? ""];
  if (!editor.find(id)) {
    return showUnsaved(page, refuse(msg("edit.fileGone")), { name: id, text });
  }
  const saved = await editor.save(id, text, version);
  if (isRefusal(saved)) showUnsaved(page, saved, { path: adminPath("games", id), text, version });
  else page.redirect(adminPath("games", saved.id, "edit"), { notice: "saved" });
}

/** A text that was sent, for the game at `path` or for a new one with this `name`. */
type TypedGame = { text: string; version?: string } & ({ path: string } | { name: string });

/** Shows what was typed again, with the reason that it was not saved. */
export function showUnsaved(page: PageRequest, unsaved: SaveRefusal, typed: TypedGame): void {
  const { conflict, problems = [], field = "text" } = unsaved;
  const isNew = "name" in typed;
  const clash = isNew
    ? { field: "name", message: msg("edit.nameTaken") }
    : { field, message: msg("edit.conflict") };
  showAdminPage(page, {
    view: "editor/edit",
    title: isNew ? msg("games.add") : msg("edit.unsaved"),
    section: "games",
    status: conflict ? 409 : 422,
    model: {
      ...typed,
      version: conflict?.version ?? typed.version,
      conflict: conflict?.text,
      fault: conflict ? clash : { field, message: refusalWording(unsaved) },
      ...excerptsOf(sortFindings(problems.map(problemToFinding)), typed.text),
    },
  });
}

/** These keep a page light, however large the file and however many its faults. */
const MAX_FINDINGS = 50;
const MAX_LINE_LENGTH = 200;
const MAX_ROUTE_STEPS = 12;

/**
 * The gravest findings, grouped by line, each group with that line of the text and its neighbours.
 * `more` counts the findings left out. `parts` are the files of a story that is a folder.
 */
export function excerptsOf(all: readonly Finding[], text = "", parts?: readonly StoryFileStart[]) {
  const shown = all.slice(0, MAX_FINDINGS);
  const numbers = [...new Set(shown.map(({ line }) => line))].sort((a, b) => (a ?? 0) - (b ?? 0));
  const lines = text.split(/\r\n?|[\n\u0085\u2028\u2029]/, (numbers.at(-1) ?? 0) + 1);
  const fileOf = (line: number | null) => locateStoryLine(parts, line)?.name;
  const numberInFile = (line: number) => locateStoryLine(parts, line)?.line ?? line;
  const textOf = (line: number) => lines[line - 1]?.slice(0, MAX_LINE_LENGTH) ?? "";
  const linesAround = (line: number) =>
    [line - 1, line, line + 1]
      .filter((near) => fileOf(near) === fileOf(line) && textOf(near).trim() !== "")
      .map((near) => ({ number: numberInFile(near), text: textOf(near) }));

  const excerpts = numbers.map((line) => ({
    file: fileOf(line),
    line: line && numberInFile(line),
    lines: line === null ? [] : linesAround(line),
    findings: shown
      .filter((finding) => finding.line === line)
      .map((finding) => ({ ...finding, route: formatRoute(finding.route) })),
  }));
  return { excerpts, more: all.length - shown.length };
}

function formatRoute(route: Finding["route"]): string {
  const labels = route.slice(-MAX_ROUTE_STEPS).map(({ label }) => label);
  return (route.length > MAX_ROUTE_STEPS ? ["…", ...labels] : labels).join(" › ");
}
