import { z } from "zod";
import type { Seeker } from "../../accounts/seeker.js";
import { Context } from "../../play/context.js";
import { acceptCourseQuest } from "../../play/courses.js";
import { type QuestLog, viewQuestLog } from "../../play/view.js";
import { ACCEPT_PREFIX } from "../../quests/quest-game.js";
import { ExpiringRecords } from "../../store/expiring-records.js";
import { msg, sentences } from "../../text/message.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { playPath } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";

/** By seeker's id, the achievements that accepting a quest has just earned. Each is announced once. */
const justEarned = new ExpiringRecords("earned", z.array(z.string()), 1);

export const questRoutes: readonly Route[] = [
  get("/quests", showLog),
  post("/quests", handleAccept),
];

async function showLog(page: PageRequest): Promise<void> {
  await page.site.games.whenLoaded();
  const seeker = await page.seekerUpToDate();
  if (!seeker) return page.redirect("/");
  const { store, games } = page.site;
  const log = await viewQuestLog(store, games.all(), games.courses, seeker, page.site.log);
  const notice = await noticeOf(page, log, seeker);
  const chapters = log.chapters.map((chapter) => ({
    ...chapter,
    path: chapter.game && playPath(chapter.game.id),
  }));
  const model = { ...log, chapters, notice };
  page.show({ view: "play/quests", title: [notice, msg("quest.log")], model });
}

/** The address names the quest, and the words come from how it stands. */
async function noticeOf(page: PageRequest, { chapters }: QuestLog, { id }: Seeker) {
  if (page.query("notice") === "stale") return msg("quest.stale");
  const quest = chapters
    .filter(({ game }) => game?.id === page.query("game"))
    .flatMap(({ quests }) => quests)
    .find(({ key }) => key === page.query("accepted"));
  if (!quest || quest.acceptable || quest.why) return undefined;
  const { name } = quest;
  const earned = (await justEarned.read(page.site.store, id)) ?? [];
  if (earned.length > 0) await justEarned.delete(page.site.store, id);
  return sentences(
    msg(quest.status === "completed" ? "quest.completed" : "quest.accepted", { name }),
    ...earned.map((name) => msg("quest.achievement", { name })),
  );
}

async function handleAccept(page: PageRequest, form: Form): Promise<void> {
  await page.site.games.whenLoaded();
  const seeker = await page.seekerUpToDate();
  if (!seeker) return page.redirect("/");
  const [accepted, game] = [form.required("accept"), form.optional("game")];
  if (!(await acceptQuest(page, seeker, accepted, form)))
    return page.redirect("/quests", { notice: "stale" });

  const { achievements = [] } = (await page.seeker()) ?? {};
  const earned = achievements.filter((name) => !seeker.achievements.includes(name));
  if (earned.length > 0) await justEarned.update(page.site.store, seeker.id, () => earned);
  page.redirect("/quests", { accepted, game });
}

/** Whether the quest was accepted, by this form or by an earlier copy of it. */
async function acceptQuest({ site }: PageRequest, seeker: Seeker, key: string, form: Form) {
  const { store, games } = site;
  const id = form.optional("game");
  if (id === undefined) return acceptCourseQuest(store, seeker, games.courses, key);
  const game = games.find(id);
  if (!game) return false;
  const context = await Context.of(store, game, games.courses, seeker);
  const [move, turn] = [{ id: ACCEPT_PREFIX + key }, form.wholeNumber("turn")];
  return (await context.move(move, turn)).status === "taken" || context.isRepeat(move, turn);
}
