import { siteQuestKey, updateSiteSettings, withMembership } from "../../catalogue/site-settings.js";
import type { Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { post, type Route } from "../http/route.js";
import { adminPath, requireGame } from "../render/admin-page.js";
import { workIn } from "./work-in.js";

/** Each form says what is wanted, not "the other way", so sending it twice does no harm. */
export const switchRoutes: readonly Route[] = [
  post("/admin/games/:game/visibility", hideOrShow),
  post("/admin/games/:game/quests", switchQuest),
];

async function hideOrShow(visit: PageRequest, form: Form): Promise<void> {
  const forTwo = visit.site.admin.registry.matchGames.find(
    ({ id }) => id === visit.request.params.game,
  );
  const { id } = forTwo ?? requireGame(visit);
  const hide = form.required("hidden") === "yes";
  await updateSiteSettings(visit.site.store, ({ hidden }) => ({
    hidden: withMembership(hidden, id, hide),
  }));
  // A game for two has no page of its own here, only its line in the list.
  if (forTwo) return visit.redirect(adminPath("games"));
  visit.redirect(adminPath("games", id), { notice: hide ? "hidden" : "shown" });
}

async function switchQuest(visit: PageRequest, form: Form): Promise<void> {
  const { id, game, quests } = workIn(visit);
  const stop = form.optional("off") !== undefined;
  const key = form.required(stop ? "off" : "on");
  if (!quests.some((quest) => quest.key === key)) {
    throw new PageError(404, "There is no such quest", "It may have been renamed or removed.");
  }
  const name = siteQuestKey(game?.id, key);
  await updateSiteSettings(visit.site.store, ({ off }) => ({
    off: withMembership(off, name, stop),
  }));
  visit.redirect(adminPath("games", id), { notice: stop ? "off" : "on" });
}
