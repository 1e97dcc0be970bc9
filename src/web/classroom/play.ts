import { letPast, resetSave } from "../../classroom/teacher-actions.js";
import { Context } from "../../play/context.js";
import type { Form } from "../http/form.js";
import { noSuchGame } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { redirectBack, requireConfirmation } from "../render/admin-page.js";
import { seekerIn, seekerPath } from "./lookup.js";

export async function resetGame(visit: PageRequest, form: Form): Promise<void> {
  const { seeker, game, context } = await restore(visit, form);
  const warning = {
    title: `Reset ${game.title} for ${seeker.name}?`,
    text: "They lose their place, items, answers and quests in this game. The endings they found, their achievements and their courses stay.",
    button: "Yes, reset the game",
    back: seekerPath(seeker),
  };
  if (!requireConfirmation(visit, form, warning)) return;
  await resetSave(context);
  visit.redirect(seekerPath(seeker), { notice: "reset" });
}

export async function passQuestion(visit: PageRequest, form: Form): Promise<void> {
  const { seeker, context } = await restore(visit, form);
  const { status } = await letPast(context, form.optional("place") ?? context.state.id);
  redirectBack(visit, form, seekerPath(seeker), status === "taken" ? "passed" : "moved-on");
}

async function restore(visit: PageRequest, form: Form) {
  const { store, games } = visit.site;
  const { seeker } = await seekerIn(visit);
  const game = games.findEvenHidden(form.required("game"));
  if (!game) throw noSuchGame();
  return { seeker, game, context: Context.of(store, game, games.courses, seeker) };
}
