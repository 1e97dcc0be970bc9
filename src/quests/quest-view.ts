import type { Node } from "../engine/node.js";
import { ENGLISH, type Translatable } from "../text/language.js";
import { type Message, msg } from "../text/message.js";
import { unmetPrerequisites } from "./evaluator.js";
import { objectiveCount, type QuestLedger, type QuestStatus, questEntryOf } from "./ledger.js";
import type { Quest } from "./quest.js";
import type { QuestSet } from "./quest-set.js";
import { QUEST_STATES } from "./states.js";

/** A quest as its seeker may see it. One that is unavailable gives nothing away. */
export interface QuestView extends Translatable {
  readonly key: string;
  readonly name: string;
  readonly status: QuestStatus;
  readonly acceptable: boolean;
  /** Why it is unavailable. */
  readonly why: string | undefined;
  readonly description: readonly Node[];
  readonly objectives: readonly {
    readonly label: string;
    readonly count: number;
    readonly goal: number;
  }[];
  readonly needs: number;
  readonly achievements: readonly string[];
}

export function viewQuest(quest: Quest, quests: QuestSet, ledger: QuestLedger): QuestView {
  const entry = questEntryOf(ledger, quest);
  const { status } = entry;
  const isShown = status !== "unavailable";
  const why = isShown ? undefined : whyUnavailable(quest, quests, ledger);
  return {
    messages: why ? [why] : quest.objectives.flatMap(({ messages = [] }) => messages),
    key: quest.key,
    name: quest.name,
    status,
    acceptable: QUEST_STATES[status].acceptable,
    why: why && ENGLISH.format(why),
    description: isShown ? quest.description : [],
    objectives: (isShown ? quest.objectives : []).map((objective) => ({
      label: objective.label,
      count: objectiveCount(ledger, entry, objective),
      goal: objective.goal,
    })),
    needs: quest.needs,
    achievements: isShown ? quest.achievements : [],
  };
}

function whyUnavailable(quest: Quest, quests: QuestSet, ledger: QuestLedger): Message {
  if (!quest.enabled) return msg("quest.off");
  const first = unmetPrerequisites(quest, ledger).map((key) =>
    msg("common.quoted", { text: quests.find(key)?.name ?? key }),
  );
  return msg("quest.after", { quests: first });
}
