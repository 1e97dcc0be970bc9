import { Context } from "../../../play/context.js";
import type { Form } from "../../form.js";
import { PageError } from "../../page-error.js";
import type { Visit } from "../../visit.js";
import { confirmed } from "../page.js";
import { seekerIn, seekerPath } from "./lookup.js";

export async function resetGame(visit: Visit, form: Form): Promise<void> {
  const { seeker, game, context } = await restore(visit, form);
  const warning = {
    title: `Reset ${game.title} for ${seeker.name}?`,
    text: "They lose their place, items, answers and quests in this game. The endings they found, their achievements and their courses stay.",
    button: "Yes, reset the game",
    back: seekerPath(seeker),
  };
  if (!confirmed(visit, form, warning)) return;
  await context.reset();
  visit.redirect(seekerPath(seeker), { notice: "reset" });
}

export async function passQuestion(visit: Visit, form: Form): Promise<void> {
  const { seeker, context } = await restore(visit, form);
  const { status } = await context.letPast(form.optional("place") ?? context.state.id);
  const back = withinAdmin(form.optional("back")) ?? seekerPath(seeker);
  visit.redirect(withNotice(back, status === "taken" ? "passed" : "moved-on"));
}

async function restore(visit: Visit, form: Form) {
  const { store, games } = visit.site;
  const { seeker } = await seekerIn(visit);
  const game = games.findEvenHidden(form.required("game"));
  if (!game)
    throw new PageError(404, "There is no such game", "It may have been renamed or removed.");
  return { seeker, game, context: Context.of(store, game, games.courses, seeker) };
}

/** `URL` needs an origin to read a path, and this one is never used. */
const ANY_ORIGIN = "http://localhost";

function withinAdmin(path = ""): string | undefined {
  const isAdmin = (text: string) => /^\/admin(?:[/?#]|$)/.test(text);
  return isAdmin(path) && isAdmin(new URL(path, ANY_ORIGIN).pathname) ? path : undefined;
}

function withNotice(path: string, notice: string): string {
  const url = new URL(path, ANY_ORIGIN);
  url.searchParams.set("notice", notice);
  return url.pathname + url.search + url.hash;
}
