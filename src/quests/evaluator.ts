import type { Node } from "../engine/node.js";
import { type GameEvent, refuse, type Step } from "../engine/state.js";
import { ENGLISH, messageFor } from "../text/language.js";
import { type Message, msg } from "../text/message.js";
import type { QuestLedger, QuestStatus } from "./ledger.js";
import { objectiveCount, questEntryOf, withEntry } from "./ledger.js";
import { isSameEvent, type Quest, type QuestEvent } from "./quest.js";
import type { QuestSet } from "./quest-set.js";
import { QUEST_STATES, type QuestFacts } from "./states.js";

export const QUEST_NOT_AVAILABLE = refuse(msg("quest.notAvailable"));

/** Gives reward items to the seeker, and returns the events and news of that. */
type GrantReward = (items: readonly string[]) => Omit<Step<unknown>, "progress">;

/** The Context of the quests' States. It updates a ledger through one action, and collects the news. */
export class QuestEvaluator {
  ledger: QuestLedger;
  readonly events: GameEvent[] = [];
  readonly news: Node[] = [];
  readonly messages: Message[] = [];
  readonly #quests: QuestSet;
  readonly #grant: GrantReward;

  constructor(quests: QuestSet, ledger: QuestLedger, grant: GrantReward = () => ({})) {
    this.#quests = quests;
    this.ledger = ledger;
    this.#grant = grant;
  }

  /** Counts events towards the accepted quests. Call `runTransitions` afterwards. */
  applyEvents(events: readonly QuestEvent[] = []): this {
    for (const event of events) if (this.#quests.watches(event)) this.#applyEvent(event);
    return this;
  }

  /** Returns false if the quest cannot be accepted. */
  accept(key: string): boolean {
    const quest = this.#quests.find(key);
    const entry = questEntryOf(this.ledger, { key });
    if (!quest || !QUEST_STATES[entry.status].acceptable) return false;
    this.ledger = withEntry(this.ledger, { ...entry, accepted: true });
    this.#announce(msg("quest.accepted", { name: quest.name }));
    return true;
  }

  /** Makes every transition that is due, until nothing changes. */
  runTransitions(): this {
    for (let before: QuestLedger | undefined; before !== this.ledger; ) {
      before = this.ledger;
      for (const quest of this.#quests.ordered) while (this.#advance(quest));
    }
    return this;
  }

  #applyEvent(event: QuestEvent): void {
    const before = this.ledger;
    const deeds = before.deeds.map((own) =>
      isSameEvent(own, event) ? { ...own, done: true } : own,
    );
    this.ledger = { ...before, deeds };

    for (const quest of this.#quests.all) {
      const objectives = quest.objectives.filter((objective) => isSameEvent(objective, event));
      if (objectives.length === 0) continue;
      const entry = questEntryOf(before, quest);
      const state = QUEST_STATES[entry.status];
      if (!state.countsEvents) continue;
      const counted = state.countEvent(entry, event);
      this.ledger = withEntry(this.ledger, counted);

      for (const objective of objectives) {
        const count = objectiveCount(this.ledger, counted, objective);
        if (count === objectiveCount(before, entry, objective)) continue;
        const args = { label: messageFor(objective.label, objective), count, goal: objective.goal };
        this.#announce(
          count === args.goal
            ? msg("quest.objectiveMet", { label: args.label })
            : msg("quest.advanced", args),
        );
        this.events.push({ type: "advanced", target: quest.key });
      }
    }
  }

  #announce(message: Message): void {
    this.news.push(ENGLISH.format(message));
    this.messages.push(message);
  }

  /** Makes one transition, and returns whether one was due. */
  #advance(quest: Quest): boolean {
    const entry = questEntryOf(this.ledger, quest);
    const status = QUEST_STATES[entry.status].next(factsOf(quest, this.ledger));
    if (status === entry.status) return false;
    this.ledger = withEntry(this.ledger, { ...entry, status });
    this.#enterStatus(quest, status);
    return true;
  }

  /** No transition leaves `completed`, so a reward is given only once. */
  #enterStatus(quest: Quest, status: QuestStatus): void {
    if (status === "available" && quest.after.length > 0)
      this.#announce(msg("quest.new", { name: quest.name }));
    if (status !== "completed") return;
    const {
      events = [],
      news = [],
      messages = [],
    } = quest.reward.length > 0 ? this.#grant(quest.reward) : {};
    const achieved = quest.achievements.map((target) => ({ type: "achieved", target }));
    this.#announce(msg("quest.completed", { name: quest.name }));
    this.news.push(...news);
    this.messages.push(...messages);
    this.events.push(...events, ...achieved);
    this.applyEvents(events);
  }
}

export function unmetPrerequisites(quest: Quest, ledger: QuestLedger): string[] {
  return quest.after.filter((key) => questEntryOf(ledger, { key }).status !== "completed");
}

function factsOf(quest: Quest, ledger: QuestLedger): QuestFacts {
  const entry = questEntryOf(ledger, quest);
  const met = quest.objectives.filter((one) => objectiveCount(ledger, entry, one) === one.goal);
  return {
    open: quest.enabled && unmetPrerequisites(quest, ledger).length === 0,
    accepted: entry.accepted,
    met: met.length,
    needs: quest.needs,
  };
}
