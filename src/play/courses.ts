import type { SavedNews } from "../accounts/save.js";
import { findSave, type Seeker, tallyOf, updateSeeker } from "../accounts/seeker.js";
import type { GameEvent } from "../engine/state.js";
import { QuestEvaluator } from "../quests/evaluator.js";
import { questEntryOf, refreshLedger } from "../quests/ledger.js";
import type { QuestSet } from "../quests/quest-set.js";
import type { Store } from "../store/store.js";
import { msg } from "../text/message.js";
import { addOnce } from "./journal.js";
import { newsToSave } from "./news.js";

/* A course is a set of quests that span games. Its progress is kept by seeker, and not by save. */

/** A seeker after their courses have been updated, and the news to show them. */
export interface CourseUpdate {
  readonly seeker: Seeker;
  readonly news: readonly SavedNews[];
}

/** Counts a game's events towards the seeker's courses, and awards any achievements among them. */
export function applyCourseEvents(
  seeker: Seeker,
  courses: QuestSet,
  events: readonly GameEvent[],
): CourseUpdate {
  return finishUpdate(seeker, evaluatorFor(seeker, courses).applyEvents(events), events);
}

/** Resolves to whether the quest is now accepted. Accepting twice does nothing, so it needs no turn. */
export function acceptCourseQuest(
  store: Store,
  known: Seeker,
  courses: QuestSet,
  key: string,
): Promise<boolean> {
  return updateSeeker(store, known, (seeker) => {
    const evaluator = seeker && evaluatorFor(seeker, courses);
    const quest = courses.find(key);
    if (!seeker || !quest) return { result: false };
    if (!evaluator?.accept(key)) return { result: questEntryOf(seeker.course, quest).accepted };
    return { save: finishUpdate(seeker, evaluator, []).seeker, result: true };
  });
}

/** A course that is new to the seeker gets credit for the games that they have finished already. */
function evaluatorFor(seeker: Seeker, courses: QuestSet): QuestEvaluator {
  const ledger = refreshLedger(courses, seeker.course, {
    did({ type, target }) {
      const inMatches =
        (type === "won" || type === "finished") && tallyOf(seeker.matches, target)[type] > 0;
      return inMatches || (findSave(seeker, target)?.results.includes(type) ?? false);
    },
  });
  return new QuestEvaluator(courses, ledger).runTransitions();
}

function finishUpdate(seeker: Seeker, evaluator: QuestEvaluator, events: readonly GameEvent[]) {
  const { ledger } = evaluator.runTransitions();
  const achieved = [...events, ...evaluator.events].filter(({ type }) => type === "achieved");
  const achievements = achieved.map(({ target }) => target).reduce(addOnce, seeker.achievements);
  const earned = achievements.filter((name) => !seeker.achievements.includes(name));
  return {
    seeker: { ...seeker, course: ledger, achievements },
    news: [...newsToSave(evaluator), ...earned.map((name) => msg("quest.achievement", { name }))],
  };
}
