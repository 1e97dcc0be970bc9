import { isRefusal } from "../../engine/state.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { get, post, type Route } from "../http/route.js";
import { sendPicture } from "../play/pictures.js";
import { adminPath, requireGame } from "../render/admin-page.js";
import { showGame } from "./game.js";
import { workshopOf } from "./work-in.js";

/** A dozen photographs from a phone. */
const MAX_UPLOAD_BYTES = 50 * 2 ** 20;

export const pictureRoutes: readonly Route[] = [
  // The seekers' own address gives nothing for a hidden game.
  get("/admin/games/:game/pictures/*name", (visit) => sendPicture(visit, requireGame(visit))),
  post("/admin/games/:game/pictures", upload, { maxBytes: MAX_UPLOAD_BYTES, files: true }),
];

async function upload(visit: PageRequest, form: Form): Promise<void> {
  const { id } = requireGame(visit);
  const saved = await workshopOf(visit).addPictures(id, form.uploads);
  if (isRefusal(saved)) await showGame(visit, { field: "pictures", message: saved.refusal });
  else visit.redirect(adminPath("games", id), { notice: "pictures" });
}
