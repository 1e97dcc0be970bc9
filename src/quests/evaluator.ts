import type { Node } from "../engine/node.js";
import type { GameEvent, Refusal, Step } from "../engine/state.js";
import { countOf, entryOf, type Ledger, type Status, withEntry } from "./ledger.js";
import { type Deed, isSameDeed } from "./objective.js";
import type { Quest } from "./quest.js";
import type { QuestSet } from "./quest-set.js";
import { type Facts, STATES } from "./states.js";

export const NOT_AVAILABLE: Refusal = { refusal: "That quest cannot be accepted now." };

/** Hands a reward to the game, which says what came of it. */
export type Pay = (items: readonly string[]) => Omit<Step<unknown>, "progress">;

/** Carries a ledger through one action, and gathers what there is to tell of it. */
export class Evaluator {
  ledger: Ledger;
  readonly events: GameEvent[] = [];
  readonly news: Node[] = [];
  readonly #quests: QuestSet;
  readonly #pay: Pay;

  constructor(quests: QuestSet, ledger: Ledger, pay: Pay = () => ({})) {
    this.#quests = quests;
    this.ledger = ledger;
    this.#pay = pay;
  }

  /** A quest that these deeds open is not accepted yet, so all are heard before any is settled. */
  hear(deeds: readonly Deed[] = []): this {
    for (const deed of deeds) if (this.#quests.watches(deed)) this.#hear(deed);
    return this;
  }

  /** Says whether the quest could be accepted. */
  accept(key: string): boolean {
    const quest = this.#quests.find(key);
    const entry = entryOf(this.ledger, { key });
    if (!quest || !STATES[entry.status].acceptable) return false;
    this.ledger = withEntry(this.ledger, { ...entry, accepted: true });
    this.news.push(`Quest accepted: ${quest.name}.`);
    return true;
  }

  /** Makes every transition that is due, until nothing changes. */
  settle(): this {
    for (let before: Ledger | undefined; before !== this.ledger; ) {
      before = this.ledger;
      for (const quest of this.#quests.ordered) while (this.#advance(quest));
    }
    return this;
  }

  #hear(deed: Deed): void {
    const before = this.ledger;
    const deeds = before.deeds.map((own) => (isSameDeed(own, deed) ? { ...own, done: true } : own));
    this.ledger = { ...before, deeds };

    for (const quest of this.#quests.all) {
      const objectives = quest.objectives.filter((objective) => isSameDeed(objective, deed));
      if (objectives.length === 0) continue;
      const entry = entryOf(before, quest);
      const state = STATES[entry.status];
      if (!state.listening) continue;
      const heard = state.hear(entry, deed);
      this.ledger = withEntry(this.ledger, heard);

      for (const objective of objectives) {
        const count = countOf(this.ledger, heard, objective);
        if (count === countOf(before, entry, objective)) continue;
        const { label, goal } = objective;
        this.news.push(count === goal ? `Objective met: ${label}.` : `${label} ${count}/${goal}.`);
        this.events.push({ type: "advanced", target: quest.key });
      }
    }
  }

  #advance(quest: Quest): boolean {
    const entry = entryOf(this.ledger, quest);
    const status = STATES[entry.status].next(factsOf(quest, this.ledger));
    if (status === entry.status) return false;
    this.ledger = withEntry(this.ledger, { ...entry, status });
    this.#arrive(quest, status);
    return true;
  }

  /** No transition leaves `completed`, so this pays once. */
  #arrive(quest: Quest, status: Status): void {
    if (status === "available" && quest.after.length > 0)
      this.news.push(`New quest: ${quest.name}.`);
    if (status !== "completed") return;
    const { events = [], news = [] } = quest.reward.length > 0 ? this.#pay(quest.reward) : {};
    const achieved = quest.achievements.map((target) => ({ type: "achieved", target }));
    this.news.push(`Quest completed: ${quest.name}.`, ...news);
    this.events.push(...events, ...achieved);
    this.hear(events);
  }
}

export function unmetPrerequisites(quest: Quest, ledger: Ledger): string[] {
  return quest.after.filter((key) => entryOf(ledger, { key }).status !== "completed");
}

function factsOf(quest: Quest, ledger: Ledger): Facts {
  const entry = entryOf(ledger, quest);
  const met = quest.objectives.filter((one) => countOf(ledger, entry, one) === one.goal);
  return {
    open: quest.enabled && unmetPrerequisites(quest, ledger).length === 0,
    accepted: entry.accepted,
    met: met.length,
    needs: quest.needs,
  };
}
