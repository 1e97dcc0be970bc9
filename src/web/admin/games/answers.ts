import { isRefusal } from "../../../engine/outcome.js";
import type { Form } from "../../form.js";
import { PageError } from "../../page-error.js";
import { post, type Route } from "../../route.js";
import type { Visit } from "../../visit.js";
import { adminPath, gameIn } from "../page.js";
import { workshopOf } from "./work-in.js";

/** Only there to let a path be parsed. */
const BASE = "http://localhost";

export const answerRoutes: readonly Route[] = [post("/admin/games/:game/answers", accept)];

async function accept(visit: Visit, form: Form): Promise<void> {
  const { id } = gameIn(visit);
  const saved = await workshopOf(visit).accept(id, form.required("place"), form.required("answer"));
  if (isRefusal(saved)) {
    throw new PageError(422, "That answer was not added", `${saved.refusal} Nothing has changed.`);
  }
  const back = adminAddress(form.optional("back")) ?? new URL(adminPath("games", id), BASE);
  back.searchParams.set("notice", "accepted");
  visit.redirect(back.pathname + back.search + back.hash);
}

function adminAddress(path = ""): URL | undefined {
  const address = path.startsWith("/admin") ? new URL(path, BASE) : undefined;
  return address && /^\/admin(\/|$)/.test(address.pathname) ? address : undefined;
}
