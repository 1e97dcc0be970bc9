import type { Quest, QuestEvent } from "../../quests/quest.js";

/** A set of keys, with one bit for each. */
export type KeySet = bigint;

export const NO_KEYS: KeySet = 0n;

export function hasAll(keys: KeySet, wanted: KeySet): boolean {
  return (keys & wanted) === wanted;
}

export function unionOf(sets: readonly KeySet[]): KeySet {
  return sets.reduce((union, keys) => union | keys, NO_KEYS);
}

/** Each key of a set, as a set of its own. */
export function eachKey(keys: KeySet): KeySet[] {
  const each: KeySet[] = [];
  for (let rest = keys; rest !== NO_KEYS; rest &= rest - 1n) each.push(rest & -rest);
  return each;
}

/** A quest as a rule about keys: enough of some keys earn others. */
interface QuestRule {
  readonly quest: Quest;
  readonly objectives: readonly KeySet[];
  readonly after: KeySet;
  /** Its rewards, and a key that stands for having completed it. */
  readonly earns: KeySet;
}

/**
 * Gives each key its bit. A key is an event that can only help once it has happened: gaining a key
 * item, or meeting an objective of one of `quests`. These must be quests that a seeker loses
 * nothing by accepting late, so that their rewards follow from the keys alone.
 */
export class KeyBits {
  readonly items: ReadonlySet<string>;
  /** The keys that quests read or give, wherever the seeker is. */
  readonly usedByQuests: KeySet;
  /** The keys that quests give. */
  readonly rewards: KeySet;
  readonly #bits = new Map<string, KeySet>();
  readonly #rules: readonly QuestRule[];

  constructor(items: ReadonlySet<string>, quests: readonly Quest[]) {
    this.items = items;
    for (const target of items) this.#add({ type: "gained", target });
    const completing = (target: string) => this.#add({ type: "quest completed", target });
    this.#rules = quests
      .filter(({ enabled }) => enabled)
      .map((quest) => {
        const completed = completing(quest.key);
        const reward = quest.reward.map((target) => this.#add({ type: "gained", target }));
        const objectives = quest.objectives.map((objective) => this.#add(objective));
        const after = unionOf(quest.after.map(completing));
        return { quest, objectives, after, earns: completed | unionOf(reward) };
      });
    this.rewards = unionOf(this.#rules.map(({ earns }) => earns));
    this.usedByQuests = this.rewards | unionOf(this.#rules.flatMap((rule) => rule.objectives));
  }

  /** Events that are no keys are left out. */
  ofEvents(events: readonly QuestEvent[]): KeySet {
    return unionOf(events.map((event) => this.#bits.get(nameOf(event)) ?? NO_KEYS));
  }

  /** Items that are no keys are left out. */
  ofItems(items: readonly string[]): KeySet {
    const keyItems = items.filter((item) => this.items.has(item));
    return this.ofEvents(keyItems.map((target) => ({ type: "gained", target })));
  }

  itemsIn(keys: KeySet): string[] {
    // Items were given the first bits, in order.
    return [...this.items].filter((_item, index) => hasAll(keys, 1n << BigInt(index)));
  }

  /** Adds the rewards of every quest that these keys complete. */
  withRewards(keys: KeySet, onCompleted?: (quest: Quest) => void): KeySet {
    let all = keys;
    for (let before: KeySet | undefined; before !== all; ) {
      before = all;
      for (const { quest, objectives, after, earns } of this.#rules) {
        if (hasAll(all, earns) || !hasAll(all, after)) continue;
        if (objectives.filter((key) => hasAll(all, key)).length < quest.needs) continue;
        all |= earns;
        onCompleted?.(quest);
      }
    }
    return all;
  }

  /** The quests that these keys complete, in an order in which they can be accepted. */
  questsCompletedBy(keys: KeySet): Quest[] {
    const completed: Quest[] = [];
    this.withRewards(keys, (quest) => completed.push(quest));
    return completed;
  }

  #add(event: QuestEvent): KeySet {
    const bit = this.#bits.get(nameOf(event)) ?? 1n << BigInt(this.#bits.size);
    this.#bits.set(nameOf(event), bit);
    return bit;
  }
}

function nameOf({ type, target }: QuestEvent): string {
  return `${type}:${target}`;
}
