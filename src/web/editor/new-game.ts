import { randomInt } from "node:crypto";
import { isRefusal } from "../../engine/state.js";
import {
  makeStarterBook,
  makeStarterMaze,
  titleFromFileName,
} from "../../formats/starters/templates.js";
import { decodeText } from "../../formats/text.js";
import { detectTwineContainer } from "../../formats/twine/container.js";
import { readTwineTitle } from "../../formats/twine/read-twine.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { post, type Route } from "../http/route.js";
import { adminPath } from "../render/admin-page.js";
import { showUnsaved, WHOLE_GAME } from "./editor.js";
import { showList } from "./list.js";
import { workshopOf } from "./work-in.js";

const MAZE_SIZE = { columns: 8, rows: 8 };
const MAZE_SEEDS = 1_000_000;

const STARTERS = new Map([
  ["book", makeStarterBook],
  ["maze", (title: string) => makeStarterMaze(title, MAZE_SIZE, randomInt(MAZE_SEEDS))],
]);

export const newGameRoutes: readonly Route[] = [post("/admin/games", add, WHOLE_GAME)];

/** A starter, a pasted text and an uploaded file all come to a name and a text. */
async function add(visit: PageRequest, form: Form): Promise<void> {
  const workshop = workshopOf(visit);
  const [upload] = form.uploads;
  const decoded = upload && decodeText(upload.bytes);
  if (decoded && decoded.value === undefined) {
    return showList(visit, { field: "file", message: decoded.problems[0]?.message ?? "" });
  }
  const typedName = form.optional("name")?.trim();
  const starter = STARTERS.get(form.optional("starter") ?? "");
  const text =
    decoded?.value ?? starter?.(titleFromFileName(typedName ?? "")) ?? form.optional("text");
  if (text === undefined) return showList(visit, { field: "file", message: "Choose a file." });

  const name = typedName || upload?.name || titleIn(text);
  const saved = await workshop.add(name, text, form.optional("version"));
  if (isRefusal(saved)) showUnsaved(visit, saved, { name, text });
  else visit.redirect(adminPath("games", saved.id, "edit"), { notice: "added" });
}

function titleIn(text: string): string {
  const twine = detectTwineContainer(text);
  return (twine?.isCertain ? readTwineTitle(text, twine.kind) : /^# +(.*)/m.exec(text)?.[1]) ?? "";
}
