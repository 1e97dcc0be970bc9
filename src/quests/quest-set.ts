import { type Deed, isSameDeed } from "./objective.js";
import { describeLoop, inOrder } from "./prerequisites.js";
import type { Quest } from "./quest.js";

/** Quests that belong together, checked against each other. */
export class QuestSet {
  /** In the order written. */
  readonly all: readonly Quest[];
  /** Each after those that it waits for. */
  readonly ordered: readonly Quest[];
  /** Every deed that an objective counts, once. */
  readonly deeds: readonly Deed[];
  readonly #byKey = new Map<string, Quest>();
  readonly #deedsByTarget = new Map<string, Deed[]>();

  constructor(quests: readonly Quest[]) {
    for (const quest of quests) {
      if (this.#byKey.has(quest.key)) throw new Error(`Two quests are called "${quest.name}".`);
      this.#byKey.set(quest.key, quest);
      for (const { type, target } of quest.objectives) {
        const others = this.#deedsByTarget.get(target) ?? [];
        if (!this.watches({ type, target }))
          this.#deedsByTarget.set(target, [...others, { type, target }]);
      }
    }
    for (const { name, after } of quests) {
      const unknown = after.find((key) => !this.#byKey.has(key));
      if (unknown) throw new Error(`"${name}" comes after "${unknown}", which is no quest.`);
    }
    const {
      ordered,
      loops: [loop],
    } = inOrder(quests);
    if (loop) throw new Error(`These quests wait for each other: ${describeLoop(loop)}.`);
    this.all = quests;
    this.ordered = ordered;
    this.deeds = [...this.#deedsByTarget.values()].flat();
  }

  find(key: string): Quest | undefined {
    return this.#byKey.get(key);
  }

  watches(deed: Deed): boolean {
    return this.#deedsByTarget.get(deed.target)?.some((own) => isSameDeed(own, deed)) ?? false;
  }
}
