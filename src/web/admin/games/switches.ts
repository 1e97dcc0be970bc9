import { changeSettings, questName, toggled } from "../../../play/admin/settings.js";
import type { Form } from "../../form.js";
import { PageError } from "../../page-error.js";
import { post, type Route } from "../../route.js";
import type { Visit } from "../../visit.js";
import { adminPath, gameIn } from "../page.js";
import { workIn } from "./work-in.js";

/** Each form says what is wanted, not "the other way", so sending it twice does no harm. */
export const switchRoutes: readonly Route[] = [
  post("/admin/games/:game/visibility", hideOrShow),
  post("/admin/games/:game/quests", switchQuest),
];

async function hideOrShow(visit: Visit, form: Form): Promise<void> {
  const forTwo = visit.site.office.shelf.matchGames.find(
    ({ id }) => id === visit.request.params.game,
  );
  const { id } = forTwo ?? gameIn(visit);
  const hide = form.required("hidden") === "yes";
  await changeSettings(visit.site.store, ({ hidden }) => ({ hidden: toggled(hidden, id, hide) }));
  // A game for two has no page of its own here, only its line in the list.
  if (forTwo) return visit.redirect(adminPath("games"));
  visit.redirect(adminPath("games", id), { notice: hide ? "hidden" : "shown" });
}

async function switchQuest(visit: Visit, form: Form): Promise<void> {
  const { id, game, quests } = workIn(visit);
  const stop = form.optional("off") !== undefined;
  const key = form.required(stop ? "off" : "on");
  if (!quests.some((quest) => quest.key === key)) {
    throw new PageError(404, "There is no such quest", "It may have been renamed or removed.");
  }
  const name = questName(game?.id, key);
  await changeSettings(visit.site.store, ({ off }) => ({ off: toggled(off, name, stop) }));
  visit.redirect(adminPath("games", id), { notice: stop ? "off" : "on" });
}
