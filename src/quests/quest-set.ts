import { nameKey } from "../text/names.js";
import { type Quest, type QuestEvent, QuestEventSet } from "./quest.js";

/** The quests of one game, or of all courses. It checks their names and prerequisites. */
export class QuestSet {
  /** In the order written. */
  readonly all: readonly Quest[];
  /** Each quest after its prerequisites. */
  readonly ordered: readonly Quest[];
  /** Every event that an objective counts, once. */
  readonly watchedEvents: readonly QuestEvent[];
  readonly #byKey = new Map<string, Quest>();
  readonly #watched: QuestEventSet;
  readonly #bySpelling: ReadonlyMap<string, QuestEvent>;

  constructor(quests: readonly Quest[]) {
    for (const quest of quests) {
      if (this.#byKey.has(quest.key)) throw new Error(`Two quests are called "${quest.name}".`);
      this.#byKey.set(quest.key, quest);
    }
    for (const { name, after } of quests) {
      const unknown = after.find((key) => !this.#byKey.has(key));
      if (unknown) throw new Error(`"${name}" comes after "${unknown}", which is no quest.`);
    }
    const { ordered, loops } = sortByPrerequisites(quests);
    const [loop] = loops;
    if (loop) throw new Error(`These quests wait for each other: ${describeQuestLoop(loop)}.`);
    this.all = quests;
    this.ordered = ordered;
    this.#watched = new QuestEventSet(quests.flatMap(({ objectives }) => objectives));
    this.watchedEvents = [...this.#watched];
    this.#bySpelling = new Map(
      this.watchedEvents.toReversed().map((event) => [spellingKey(event), event]),
    );
  }

  find(key: string): Quest | undefined {
    return this.#byKey.get(key);
  }

  watches(event: QuestEvent): boolean {
    return this.#watched.has(event);
  }

  /** This event if it is watched, or else the first watched one that only spells its target otherwise. */
  findWatched(event: QuestEvent): QuestEvent | undefined {
    return this.watches(event) ? event : this.#bySpelling.get(spellingKey(event));
  }
}

function spellingKey({ type, target }: QuestEvent): string {
  return `${type}\n${nameKey(target)}`;
}

interface Dependent {
  readonly key: string;
  readonly after: readonly string[];
}

/** A topological sort. Quests that are in a loop of prerequisites, or behind one, are left out. */
export function sortByPrerequisites<T extends Dependent>(
  quests: readonly T[],
): { ordered: T[]; loops: T[][] } {
  const byKey = new Map(quests.map((quest) => [quest.key, quest]));
  const waiting = new Map<T, Set<T>>();
  const followers = new Map<T, T[]>(quests.map((quest) => [quest, []]));
  for (const quest of quests) {
    const earlier = new Set(quest.after.flatMap((key) => byKey.get(key) ?? []));
    waiting.set(quest, earlier);
    for (const first of earlier) followers.get(first)?.push(quest);
  }

  const ordered = quests.filter((quest) => waiting.get(quest)?.size === 0);
  for (const placed of ordered) {
    for (const follower of followers.get(placed) ?? []) {
      const earlier = waiting.get(follower);
      if (earlier?.delete(placed) && earlier.size === 0) ordered.push(follower);
    }
  }

  const seen = new Set(ordered);
  const loops = quests.flatMap((start) => {
    const path: T[] = [];
    let quest: T | undefined = start;
    for (; quest && !seen.has(quest); [quest] = waiting.get(quest) ?? []) {
      seen.add(quest);
      path.push(quest);
    }
    return quest && path.includes(quest) ? [path.slice(path.indexOf(quest))] : [];
  });
  return { ordered, loops };
}

export function describeQuestLoop(loop: readonly { readonly name: string }[]): string {
  return [...loop, ...loop.slice(0, 1)].map(({ name }) => `"${name}"`).join(" after ");
}
