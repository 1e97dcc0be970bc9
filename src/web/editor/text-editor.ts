// The page for editing a game's text, with the findings beside it.

import { basename } from "node:path";
import type { CatalogueEntry } from "../../catalogue/catalogue.js";
import { problemToFinding } from "../../catalogue/named-games.js";
import { teacherFolderOf } from "../../catalogue/teacher-folders.js";
import { sortFindings } from "../../checker/check.js";
import type { Finding } from "../../checker/report.js";
import { findVisitors } from "../../classroom/visitors.js";
import { reviewItemFirst } from "../../editor/catalogue-items.js";
import type { SaveRefusal } from "../../editor/file-edit.js";
import { FOLDER_NOT_EDITABLE } from "../../editor/game-editor.js";
import { beginPreview, MAX_DRAFT_LENGTH, readDraft } from "../../editor/previews.js";
import type { RenameOptions } from "../../editor/renames.js";
import type { Problem } from "../../engine/problem.js";
import { isRefusal, refusalWording, refuse } from "../../engine/state.js";
import { MAX_FILE_BYTES } from "../../formats/limits.js";
import { NOT_UNICODE } from "../../formats/text.js";
import { msg, sentences } from "../../text/message.js";
import type { Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../http/paths.js";
import { type BodyLimits, get, post, type Route } from "../http/route.js";
import { scopeOf, showAdminPage } from "../render/admin-page.js";
import { findDifferences, makeExcerpts } from "./excerpts.js";
import { editorsOnly, noReadableFile, requireEditor, requireItem } from "./request.js";

export const GAME_BODY_LIMITS: BodyLimits = {
  // Larger than a file may be, so that a text just over the limit comes back to be cut.
  maxBytes: MAX_FILE_BYTES * 1.5,
  files: true,
};

/** The form that asks about renames has two fields for each page that is gone. */
const EDIT_BODY_LIMITS: BodyLimits = { ...GAME_BODY_LIMITS, maxFields: 5000 };

export const textEditorRoutes: readonly Route[] = [
  get("/admin/games/:game/edit", (page) => showEditor(page)),
  post("/admin/games/:game/edit", submitText, EDIT_BODY_LIMITS),
].map(editorsOnly);

/** `typed` is an unsaved text to show in place of the file's, opened at one of its lines. */
async function showEditor(
  page: PageRequest,
  typed?: { text: string; version: string; line: string },
): Promise<void> {
  const [editor, item] = [requireEditor(page), requireItem(page)];
  const { entry } = item;
  const notHere = msg("error.notEditable");
  if (entry?.parts) throw new PageError(409, notHere, refusalWording(FOLDER_NOT_EDITABLE));
  const current = entry && (await editor.open(entry));
  if (!entry || !current) throw noReadableFile(notHere, entry);

  const previous = await editor.previous(entry);
  const recalled = page.query("show") === "previous" ? previous : undefined;
  const { verdict, findings = [] } = recalled
    ? {}
    : await reviewItemFirst(item, page.site.admin.checks);
  const stories = editor.entries.filter(({ file }) => file === entry.file).length;
  const added = stories > 1 ? msg("edit.archiveAdded", { stories }) : msg("edit.added");
  // A browser has changed the ends of the lines.
  const isSaved = !typed || typed.text.replaceAll("\r", "") === current.text.replaceAll("\r", "");
  const text = typed?.text ?? (recalled ?? current).text;
  const shown = isSaved ? findings : findingsIn((await readDraft(entry, text))?.problems);
  showAdminPage(page, {
    view: "editor/edit",
    title: msg("edit.title", { game: item.title }),
    section: "games",
    notice: recalled && msg("edit.isPrevious"),
    notices: { saved: msg("edit.saved"), added, converted: sentences(added, NOT_UNICODE.message) },
    model: {
      path: adminPath("games", item.id),
      ...splitAtLine(text, Number(typed?.line ?? page.query("line"))),
      version: typed?.version ?? current.version,
      file: basename(entry.file),
      isSample: entry.isSample,
      canPreview: item.kind !== "course",
      hasPrevious: previous !== undefined && !recalled,
      verdict: isSaved ? verdict : undefined,
      ...makeExcerpts(shown, text),
    },
  });
}

/** Without a script, the only way to put the cursor on a line is to start a field there. */
function splitAtLine(whole: string, line: number) {
  const lines = line > 1 ? whole.split(/\r\n?|\n/) : [];
  if (!Number.isInteger(line) || line < 2 || line > lines.length)
    return { text: whole, focus: line === 1 };
  const [before, text] = [lines.slice(0, line - 1), lines.slice(line - 1)].map((part) =>
    part.join("\n"),
  );
  return { before, text, line, focus: true };
}

/** Every button of the editor sends the whole text, so that none loses what has been typed. */
async function submitText(page: PageRequest, form: Form): Promise<void> {
  const [editor, id] = [requireEditor(page), page.param("game")];
  const [before, version] = [form.optional("before"), form.optional("version") ?? ""];
  const text = (before === undefined ? "" : `${before}\n`) + form.required("text");
  const entry = editor.find(id);
  if (!entry)
    return showUnsaved(page, refuse(msg("edit.fileGone")), {
      name: id.replace(`${teacherFolderOf(id)}_`, ""),
      text,
    });

  const typed = { path: adminPath("games", id), text, version };
  const line = form.optional("line");
  if (line !== undefined) return showEditor(page, { text, version, line });
  if (form.optional("command") === "preview") return previewDraft(page, entry, typed);

  const saved = await editor.save(id, text, version, readRenameOptions(page, form));
  if (isRefusal(saved)) showUnsaved(page, saved, typed);
  else page.redirect(adminPath("games", saved.id, "edit"), { notice: "saved" });
}

async function previewDraft(page: PageRequest, entry: CatalogueEntry, typed: TypedGame) {
  const { text } = typed;
  if (text.length > MAX_DRAFT_LENGTH)
    return showUnsaved(page, refuse(msg("preview.tooLong")), typed);
  const { value, problems = [] } = (await readDraft(entry, text)) ?? {};
  if (!value) return showUnsaved(page, { ...refuse(msg("editor.unreadable")), problems }, typed);
  const start = { place: undefined, items: [] };
  const id = await beginPreview(page.site.store, scopeOf(page).teacher, start, text);
  page.redirect(adminPath("games", entry.id, "preview", id));
}

/** The form has a pair of fields, `lost-N` and `became-N`, for each page that it asked about. */
export function readRenameOptions({ site }: PageRequest, form: Form): RenameOptions {
  const answers = form.entries().flatMap(([name, lost]) => {
    const became = name.startsWith("lost-")
      ? form.optional(name.replace("lost", "became"))
      : undefined;
    return became === undefined ? [] : [[lost, became] as const];
  });
  return {
    answers: new Map(answers),
    async countSeekers(game, pages) {
      const visitors = await findVisitors(site.store, site.scopeFor(), game, pages);
      return [...visitors.values()].map(
        ({ answered, standing }) => new Set([...answered, ...standing]).size,
      );
    },
  };
}

function findingsIn(problems: readonly Problem[] = []): Finding[] {
  return sortFindings(problems.map(problemToFinding));
}

/** A text that was sent, for the game at `path` or for a new one with this `name`. */
type TypedGame = { text: string; version?: string | undefined } & (
  | { path: string }
  | { name: string }
);

/** Shows what was typed again, with the reason that it was not saved. */
export function showUnsaved(page: PageRequest, unsaved: SaveRefusal, typed: TypedGame): void {
  const { conflict, renames, problems, field = "text" } = unsaved;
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
      differences: conflict && findDifferences(conflict.text, typed.text),
      renames,
      canPreview: !isNew,
      fault: conflict ? clash : { field, message: refusalWording(unsaved) },
      ...makeExcerpts(findingsIn(problems), typed.text),
    },
  });
}
