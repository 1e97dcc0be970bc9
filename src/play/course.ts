import type { GameEvent } from "../engine/event.js";
import type { Node } from "../engine/node.js";
import { catchUp } from "../quests/catch-up.js";
import { Evaluator } from "../quests/evaluator.js";
import type { QuestSet } from "../quests/quest-set.js";
import type { Store } from "../store/store.js";
import { remember } from "./journal.js";
import { tallyOf } from "./matches/fixtures.js";
import { findSave, type Seeker, updateSeeker } from "./seekers/record.js";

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
