import { basename } from "node:path";
import { problemToFinding } from "../../catalogue/named-games.js";
import { sortFindings } from "../../checker/check.js";
import { IN_A_FOLDER } from "../../editor/game-editor.js";
import type { Unsaved } from "../../editor/unsaved.js";
import { review } from "../../editor/work.js";
import { isRefusal } from "../../engine/state.js";
import { MAX_FILE_BYTES } from "../../formats/limits.js";
import type { Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { type BodyLimits, get, post, type Route } from "../http/route.js";
import { adminPath, showAdminPage } from "../render/admin-page.js";
import { excerptsOf } from "./excerpts.js";
import { workIn, workshopOf } from "./work-in.js";

/** Roomier than a file may be, so that a text just over the limit comes back to be cut. */
export const WHOLE_GAME: BodyLimits = { maxBytes: MAX_FILE_BYTES * 1.5, files: true };

const PREVIOUS = "This is the previous version. Save it to bring it back.";

export const editorRoutes: readonly Route[] = [
  get("/admin/games/:game/edit", showEditor),
  post("/admin/games/:game/edit", save, WHOLE_GAME),
];

async function showEditor(visit: PageRequest): Promise<void> {
  const [workshop, work] = [workshopOf(visit), workIn(visit)];
  const { listing } = work;
  if (listing?.parts) throw new PageError(409, "This cannot be edited here", IN_A_FOLDER.refusal);
  const now = listing && (await workshop.open(listing));
  if (!listing || !now) {
    const why = listing?.problems[0]?.message ?? "It is built in, and has no file.";
    throw new PageError(409, "This cannot be edited here", why);
  }
  const held = workshop.listings.filter(({ file }) => file === listing.file);
  const previous = await workshop.previous(listing);
  const recalled = visit.query("show") === "previous" ? previous : undefined;
  const { verdict, findings = [] } = recalled ? {} : await review(work, visit.site.admin.checks);
  showAdminPage(visit, {
    view: "editor/edit",
    title: `Edit ${work.title}`,
    section: "games",
    notice: recalled ? PREVIOUS : noticeOf(visit.query("notice"), held.length),
    model: {
      path: adminPath("games", work.id),
      text: (recalled ?? now).text,
      version: now.version,
      file: basename(listing.file),
      isSample: listing.isSample,
      canPreview: work.game !== undefined,
      hasPrevious: previous !== undefined && !recalled,
      verdict,
      ...excerptsOf(findings, now.text),
    },
  });
}

function noticeOf(code: string | undefined, gamesInFile: number): string | undefined {
  if (code === "saved") return "Saved. Seekers have the new text from their next page.";
  if (code !== "added") return undefined;
  return gamesInFile > 1
    ? `The archive is added. Its ${gamesInFile} stories are listed under Games, and this is one.`
    : "The game is added, and seekers can play it now.";
}

async function save(visit: PageRequest, form: Form): Promise<void> {
  const workshop = workshopOf(visit);
  const id = String(visit.request.params.game);
  const [text, version] = [form.required("text"), form.optional("version") ?? ""];
  if (!workshop.find(id)) {
    const refusal = "This game's file is gone. Save your text as a new game.";
    return showUnsaved(visit, { refusal }, { name: id, text });
  }
  const saved = await workshop.save(id, text, version);
  if (isRefusal(saved)) showUnsaved(visit, saved, { path: adminPath("games", id), text, version });
  else visit.redirect(adminPath("games", saved.id, "edit"), { notice: "saved" });
}

/** A text that was sent, for a game that has its `path` or for a new one with this `name`. */
type Typed = { text: string; version?: string | undefined } & ({ path: string } | { name: string });

/** Gives back what was typed, with why it was not saved and the way to go on. */
export function showUnsaved(visit: PageRequest, unsaved: Unsaved, typed: Typed): void {
  const { rival, problems = [], refusal, field = "text" } = unsaved;
  const isNew = "name" in typed;
  const clash = isNew
    ? { field: "name", message: "There is already a game with this name." }
    : { field, message: "The game was changed while you were editing, so yours is not saved yet." };
  showAdminPage(visit, {
    view: "editor/edit",
    title: isNew ? "Add a game" : "Not saved yet",
    section: "games",
    status: rival ? 409 : 422,
    model: {
      ...typed,
      version: rival?.version ?? typed.version,
      rival: rival?.text,
      fault: rival ? clash : { field, message: refusal },
      ...excerptsOf(sortFindings(problems.map(problemToFinding)), typed.text),
    },
  });
}
