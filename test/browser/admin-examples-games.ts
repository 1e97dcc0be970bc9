import { save, submit, TALE, upload } from "../editor/editor-site.js";
import type { Client, Page } from "../support/client.js";
import type { AdminExamples } from "./admin-examples.js";

const MUSEUM = "/admin/games/locked-in-the-museum";
const FLAWED = TALE.replace("(#shed)", "(#shop)");

async function withTale(admin: Client, path: string): Promise<Page> {
  await submit(admin, "/admin/games", { text: FLAWED });
  return admin.open(path);
}

/** Every kind of page about games, and how a signed-in admin reaches it. */
export const GAME_EXAMPLES: AdminExamples = {
  "the list of games": (admin) => withTale(admin, "/admin/games"),
  "an upload that is no text": (admin) => upload(admin, "/admin/games", { "a.pdf": "%PDF-" }),
  "a sample's page": (admin) => admin.open(MUSEUM),
  "a built-in maze's page": (admin) => admin.open("/admin/games/oop-cavern"),
  "a course's page": (admin) => admin.open("/admin/games/grand-tour"),
  "a flawed game's page": (admin) => withTale(admin, "/admin/games/tale"),
  "a picture refused": (admin) => upload(admin, `${MUSEUM}/pictures`, { "gears.svg": "no" }),
  "the editor": (admin) => withTale(admin, "/admin/games/tale/edit"),
  "a text that cannot be read": async (admin) =>
    save(admin, await admin.open(`${MUSEUM}/edit`), TALE.replace("hint:", "hnit:")),
  "a save that came second": (admin) =>
    submit(admin, `${MUSEUM}/edit`, { text: TALE, version: "old" }),
  "a name that is taken": (admin) =>
    submit(admin, "/admin/games", { name: "Grand Tour", text: TALE }),
  "a preview": async (admin) =>
    admin.open(`${MUSEUM}/preview`, { token: (await admin.open(MUSEUM)).token }),
};
