import { nameKey } from "../text/names.js";
import { DeedSet } from "./deed-set.js";
import type { Deed } from "./objective.js";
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
  readonly #watched: DeedSet;
  readonly #byLikeness: ReadonlyMap<string, Deed>;

  constructor(quests: readonly Quest[]) {
    for (const quest of quests) {
      if (this.#byKey.has(quest.key)) throw new Error(`Two quests are called "${quest.name}".`);
      this.#byKey.set(quest.key, quest);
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
    this.#watched = new DeedSet(quests.flatMap(({ objectives }) => objectives));
    this.deeds = [...this.#watched];
    this.#byLikeness = new Map(this.deeds.toReversed().map((deed) => [likenessOf(deed), deed]));
  }

  find(key: string): Quest | undefined {
    return this.#byKey.get(key);
  }

  watches(deed: Deed): boolean {
    return this.#watched.has(deed);
  }

  /** This deed if it is watched, or else the first that is under another spelling of its target. */
  deedLike(deed: Deed): Deed | undefined {
    return this.watches(deed) ? deed : this.#byLikeness.get(likenessOf(deed));
  }
}

function likenessOf({ type, target }: Deed): string {
  return `${type}\n${nameKey(target)}`;
}
