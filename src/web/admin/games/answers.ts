import { isRefusal } from "../../../engine/outcome.js";
import type { Form } from "../../form.js";
import { PageError } from "../../page-error.js";
import { post, type Route } from "../../route.js";
import type { Visit } from "../../visit.js";
import { adminPath, gameIn, goBack } from "../page.js";
import { workshopOf } from "./work-in.js";

export const answerRoutes: readonly Route[] = [post("/admin/games/:game/answers", accept)];

async function accept(visit: Visit, form: Form): Promise<void> {
  const { id } = gameIn(visit);
  const saved = await workshopOf(visit).accept(id, form.required("place"), form.required("answer"));
  if (isRefusal(saved)) {
    throw new PageError(422, "That answer was not added", `${saved.refusal} Nothing has changed.`);
  }
  goBack(visit, form, adminPath("games", id), "accepted");
}
