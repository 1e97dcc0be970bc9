import { type QuestView, viewOf } from "../quests/quest-view.js";
import type { Shelf } from "./catalogue/shelf.js";
import { hearOf } from "./course.js";
import { unlessFaulty } from "./faulty-game.js";
import type { Log } from "./log.js";
import { findSave, type Seeker } from "./seekers/record.js";
import { asQuestGame, sitDown } from "./sitting.js";

/** The quests of one course, or of one game. */
export interface Chapter {
  readonly title: string;
  readonly language: string;
  readonly quests: readonly QuestView[];
  readonly game?: { readonly id: string; readonly turn: number };
}

export interface QuestLog {
  readonly chapters: readonly Chapter[];
  readonly achievements: readonly string[];
}

/** Every quest on the shelf as it stands now, also where an edit has moved it since the last save. */
export function questLogOf(shelf: Shelf, saved: Seeker, log: Log): QuestLog {
  const { courses } = shelf;
  const chapters: Chapter[] = [];
  let { seeker } = hearOf(saved, courses, []);
  for (const plain of shelf.all()) {
    const { id, title, language = "en" } = plain;
    const begun = findSave(seeker, id) !== undefined;
    if (!begun && asQuestGame(plain).quests.all.length === 0) continue;
    const sitting = unlessFaulty(plain, log, () => sitDown(plain, courses, seeker));
    if (!sitting) continue;
    if (begun) seeker = sitting.seeker;
    const { turn, run } = sitting.save;
    const quests = sitting.game.views(run.progress);
    if (quests.length > 0) chapters.push({ title, language, quests, game: { id, turn } });
  }

  const byCourse = new Map<string | undefined, Chapter & { quests: QuestView[] }>();
  for (const quest of courses.all) {
    const { id, title = "Across games", language = "en" } = quest.course ?? {};
    const chapter = byCourse.get(id) ?? { title, language, quests: [] };
    byCourse.set(id, chapter);
    chapter.quests.push(viewOf(quest, courses, seeker.course));
  }

  return { chapters: [...byCourse.values(), ...chapters], achievements: seeker.achievements };
}
