import { type QuestView, viewOf } from "../quests/quest-view.js";
import type { Shelf } from "./catalogue/shelf.js";
import { hearOf } from "./course.js";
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
export function questLogOf(shelf: Shelf, seeker: Seeker): QuestLog {
  const { courses } = shelf;
  const { course: ledger, achievements: own } = hearOf(seeker, courses, []).seeker;
  const achievements = new Set(own);

  const byCourse = new Map<string | undefined, Chapter & { quests: QuestView[] }>();
  for (const quest of courses.all) {
    const { id, title = "Across games", language = "en" } = quest.course ?? {};
    const chapter = byCourse.get(id) ?? { title, language, quests: [] };
    byCourse.set(id, chapter);
    chapter.quests.push(viewOf(quest, courses, ledger));
  }

  const games = shelf.all().filter((game) => asQuestGame(game).quests.all.length > 0);
  const chapters = games.map((plain): Chapter => {
    const { game, save, seeker: after } = sitDown(plain, courses, seeker);
    if (findSave(seeker, game.id)) for (const name of after.achievements) achievements.add(name);
    const { id, title, language = "en" } = plain;
    return {
      title,
      language,
      quests: game.views(save.run.progress),
      game: { id, turn: save.turn },
    };
  });
  return { chapters: [...byCourse.values(), ...chapters], achievements: [...achievements] };
}
