import type { Seeker } from "../../accounts/seeker.js";
import { Context } from "../../play/context.js";
import { acceptCourseQuest } from "../../play/courses.js";
import { type QuestLog, viewQuestLog } from "../../play/view.js";
import { ACCEPT_PREFIX } from "../../quests/quest-game.js";
import { type Message, msg, sentences } from "../../text/message.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { playPath } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";

export const questRoutes: readonly Route[] = [get("/quests", showLog), post("/quests", accept)];

async function showLog(page: PageRequest): Promise<void> {
  const seeker = await page.seekerUpToDate();
  if (!seeker) return page.redirect("/");
  const log = viewQuestLog(page.site.games.all(), page.site.games.courses, seeker, page.site.log);
  const notice = noticeOf(page, log);
  const chapters = log.chapters.map((chapter) => ({
    ...chapter,
    path: chapter.game && playPath(chapter.game.id),
  }));
  const model = { ...log, chapters, notice };
  page.show({ view: "play/quests", title: [notice, msg("quest.log")], model });
}

/** The address names the quest, and the words come from how it stands. */
function noticeOf(page: PageRequest, { chapters }: QuestLog): Message | undefined {
  if (page.query("notice") === "stale") return msg("quest.stale");
  const quest = chapters
    .filter(({ game }) => game?.id === page.query("game"))
    .flatMap(({ quests }) => quests)
    .find(({ key }) => key === page.query("accepted"));
  if (!quest || quest.acceptable || quest.why) return undefined;
  if (quest.status !== "completed") return msg("quest.accepted", { name: quest.name });
  const earned = quest.achievements.map((name) => msg("quest.achievement", { name }));
  return sentences(msg("quest.completed", { name: quest.name }), ...earned);
}

async function accept(page: PageRequest, form: Form): Promise<void> {
  const seeker = await page.seekerUpToDate();
  if (!seeker) return page.redirect("/");
  const [accepted, game] = [form.required("accept"), form.optional("game")];
  const taken = await take(page, seeker, accepted, form);
  page.redirect("/quests", taken ? { accepted, game } : { notice: "stale" });
}

async function take({ site }: PageRequest, seeker: Seeker, key: string, form: Form) {
  const { store, games } = site;
  const id = form.optional("game");
  if (id === undefined) return acceptCourseQuest(store, seeker, games.courses, key);
  const game = games.find(id);
  const context = game && Context.of(store, game, games.courses, seeker);
  const result = await context?.move({ id: ACCEPT_PREFIX + key }, form.wholeNumber("turn"));
  return result?.status === "taken";
}
