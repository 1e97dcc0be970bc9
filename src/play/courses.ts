import { tallyOf } from "../accounts/match-history.js";
import { findSave, type Seeker, updateSeeker } from "../accounts/seeker.js";
import type { GameRegistry } from "../catalogue/registry.js";
import type { Node } from "../engine/node.js";
import type { GameEvent } from "../engine/state.js";
import { catchUp } from "../quests/catch-up.js";
import { Evaluator } from "../quests/evaluator.js";
import type { QuestSet } from "../quests/quest-set.js";
import { type QuestView, viewOf } from "../quests/quest-view.js";
import { catchGameError, type Log } from "../runtime/log.js";
import type { Store } from "../store/store.js";
import { remember } from "./journal.js";
import { asQuestGame, sitDown } from "./sitting.js";

/** A seeker, and what there is to tell them of the change. */
export interface Tidings {
  readonly seeker: Seeker;
  readonly news: readonly Node[];
}

/** Takes a game's events into what is the seeker's for good: their courses and achievements. */
export function hearOf(seeker: Seeker, courses: QuestSet, events: readonly GameEvent[]): Tidings {
  return settled(seeker, evaluatorFor(seeker, courses).hear(events), events);
}

/** Says whether the quest was accepted. Accepting twice does nothing, so it needs no turn. */
export async function acceptCourseQuest(
  store: Store,
  known: Seeker,
  courses: QuestSet,
  key: string,
): Promise<boolean> {
  return updateSeeker(store, known, (seeker) => {
    const evaluator = seeker && evaluatorFor(seeker, courses);
    if (!evaluator?.accept(key) || !seeker) return { result: false };
    return { save: settled(seeker, evaluator, []).seeker, result: true };
  });
}

function evaluatorFor(seeker: Seeker, courses: QuestSet): Evaluator {
  const ledger = catchUp(courses, seeker.course, {
    did({ type, target }) {
      const inMatches =
        (type === "won" || type === "finished") && tallyOf(seeker.matches, target)[type] > 0;
      return inMatches || (findSave(seeker, target)?.results.includes(type) ?? false);
    },
  });
  return new Evaluator(courses, ledger).settle();
}

function settled(seeker: Seeker, evaluator: Evaluator, events: readonly GameEvent[]): Tidings {
  const { ledger, news } = evaluator.settle();
  const achieved = [...events, ...evaluator.events].filter(({ type }) => type === "achieved");
  const achievements = achieved.map(({ target }) => target).reduce(remember, seeker.achievements);
  const earned = achievements.filter((name) => !seeker.achievements.includes(name));
  return {
    seeker: { ...seeker, course: ledger, achievements },
    news: [...news, ...earned.map((name) => `Achievement earned: ${name}.`)],
  };
}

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
export function questLogOf(shelf: GameRegistry, saved: Seeker, log: Log): QuestLog {
  const { courses } = shelf;
  const chapters: Chapter[] = [];
  let { seeker } = hearOf(saved, courses, []);
  for (const plain of shelf.all()) {
    const { id, title, language = "en" } = plain;
    const begun = findSave(seeker, id) !== undefined;
    if (!begun && asQuestGame(plain).quests.all.length === 0) continue;
    const sitting = catchGameError(plain, log, () => sitDown(plain, courses, seeker));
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
