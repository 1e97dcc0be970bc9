import { isRefusal } from "../../engine/state.js";
import type { Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { post, type Route } from "../http/route.js";
import { adminPath, redirectBack, requireGame } from "../render/admin-page.js";
import { workshopOf } from "./work-in.js";

export const answerRoutes: readonly Route[] = [post("/admin/games/:game/answers", accept)];

async function accept(visit: PageRequest, form: Form): Promise<void> {
  const { id } = requireGame(visit);
  const saved = await workshopOf(visit).accept(id, form.required("place"), form.required("answer"));
  if (isRefusal(saved)) {
    throw new PageError(422, "That answer was not added", `${saved.refusal} Nothing has changed.`);
  }
  redirectBack(visit, form, adminPath("games", id), "accepted");
}
