// The admin's list of games, and its forms for adding one.

import { randomInt } from "node:crypto";
import { basename } from "node:path";
import { foldersOf } from "../../accounts/teachers.js";
import { teacherFolderOf } from "../../catalogue/teacher-folders.js";
import { listCatalogueItems, reviewItem } from "../../editor/catalogue-items.js";
import { type GameInfo, isRefusal, refusalWording } from "../../engine/state.js";
import { isQuiz } from "../../formats/game-file.js";
import {
  makeStarterBook,
  makeStarterMaze,
  titleFromFileName,
} from "../../formats/starters/templates.js";
import { decodeText, NOT_UNICODE } from "../../formats/text.js";
import { detectTwineContainer, readTwineTitle } from "../../formats/twine/read-twine.js";
import { messageFor } from "../../text/language.js";
import { msg } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { scopeOf, showAdminPage } from "../render/admin-page.js";
import { beginQuiz, type QuizFile } from "./quiz-upload.js";
import { requireEditor } from "./request.js";
import { GAME_BODY_LIMITS, readRenameOptions, showUnsaved } from "./text-editor.js";

const MAZE_SIZE = { columns: 8, rows: 8 };
const MAZE_SEEDS = 1_000_000;

const STARTERS = new Map([
  ["book", makeStarterBook],
  ["maze", (title: string) => makeStarterMaze(title, MAZE_SIZE, randomInt(MAZE_SEEDS))],
]);

export const gameListRoutes: readonly Route[] = [
  get("/admin/games", (page) => showGameList(page)),
  post("/admin/games", addGame, GAME_BODY_LIMITS),
];

async function showGameList(page: PageRequest, fault?: FieldError): Promise<void> {
  const scope = scopeOf(page);
  const { registry, editor } = scope;
  const teachers = await scope.teachers();
  const rowOf = (game: Pick<GameInfo, "id" | "title" | "messages">) => {
    const { id } = game;
    const hidden = page.site.games.isHidden(id);
    const [title, path] = [messageFor(game.title, game), adminPath("games", id)];
    const folder = teacherFolderOf(id) ?? "";
    const keeper = teachers.find((one) => foldersOf(one).includes(folder));
    const colleague = keeper?.id === scope.teacher ? undefined : keeper?.name;
    return { id, title, hidden, path, colleague, mayEdit: scope.mayEditGame(id) };
  };
  const items = await Promise.all(
    listCatalogueItems(registry, editor).map(async (item) => {
      return { ...item, ...(await reviewItem(item, page.site.admin.checks)), ...rowOf(item) };
    }),
  );
  // No edit can help a file whose name is at fault, so it has no page, only its problem.
  const misnamed = (editor?.entries ?? [])
    .filter(({ id }) => scope.mayEditGame(id))
    .filter((entry) => !entry.isSample && editor?.find(entry.id) !== entry)
    .map(({ file, problems }) => ({ name: basename(file), why: problems.at(-1)?.message }));
  const closed = editor
    ? editor.whyClosed && refusalWording(editor.whyClosed)
    : msg("games.inProgram");
  const model = { items, forTwo: registry.matchGames.map(rowOf), misnamed, closed, fault };
  const notices = { deleted: msg("games.deleted") };
  showAdminPage(page, {
    view: "editor/list",
    title: msg("admin.games"),
    section: "games",
    notices,
    model,
  });
}

/** Adds a starter, a pasted text or an uploaded file. Each of them gives a name and a text. */
async function addGame(page: PageRequest, form: Form): Promise<void> {
  const editor = requireEditor(page);
  const [upload] = form.uploads;
  const decoded = upload && decodeText(upload.bytes);
  if (upload && decoded && decoded.value === undefined) {
    if (isQuiz(upload.bytes)) return makeMazeInstead(page, upload);
    return showGameList(page, { field: "file", message: decoded.problems[0]?.message ?? "" });
  }
  const typedName = form.optional("name")?.trim() ?? "";
  const starter = STARTERS.get(form.optional("starter") ?? "");
  const text = decoded?.value ?? starter?.(titleFromFileName(typedName)) ?? form.optional("text");
  if (text === undefined)
    return showGameList(page, { field: "file", message: msg("games.noFile") });

  const name = typedName || upload?.name || findTitle(text);
  const version = form.optional("version");
  const saved = await editor.add(name, text, version, readRenameOptions(page, form));
  const isNoGame = isRefusal(saved) && (saved.problems !== undefined || name === "");
  if (isNoGame && isQuiz(Buffer.from(text), text))
    return makeMazeInstead(page, upload ?? { name: typedName, bytes: Buffer.from(text) });
  if (isRefusal(saved)) return showUnsaved(page, saved, { name, text, version });
  // The saved file is UTF-8, so this is the only chance to say that the upload was not.
  const notice = decoded?.problems.includes(NOT_UNICODE) ? "converted" : "added";
  page.redirect(adminPath("games", saved.id, "edit"), { notice });
}

/** A quiz that was sent as a game goes on to the maze maker. */
async function makeMazeInstead(page: PageRequest, file: QuizFile): Promise<void> {
  const message = await beginQuiz(page, file);
  if (message) await showGameList(page, { field: "file", message });
}

function findTitle(text: string): string {
  const twine = detectTwineContainer(text);
  return (twine?.isCertain ? readTwineTitle(text, twine.kind) : /^# +(.*)/m.exec(text)?.[1]) ?? "";
}
