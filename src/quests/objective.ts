import type { GameEvent } from "../engine/state.js";

/** The event that each verb of a game file counts. Any other verb counts events of its own name. */
export const OBJECTIVE_VERBS = new Map([
  ["visit", "entered"],
  ["solve", "solved"],
  ["have", "gained"],
  ["win", "won"],
  ["finish", "finished"],
]);

export interface ObjectiveOptions {
  /** `visit`, `solve`, `have`, `win`, `finish`, or the type of an event of the game's own. */
  readonly verb: string;
  readonly target: string;
  /** Counted from acceptance. Without a count, once is enough, even before accepting. */
  readonly count?: number | undefined;
  readonly label?: string | undefined;
}

/** The part of a game's event that objectives look at. Saves call these `deeds`. */
export type QuestEvent = Pick<GameEvent, "type" | "target">;

/** A counter with a goal. Its event identifies it, so editing a quest never mixes counts up. */
export interface Objective extends QuestEvent {
  readonly goal: number;
  /** Whether only the events since acceptance count. */
  readonly counted: boolean;
  readonly label: string;
}

export function makeObjective({ verb, target, count, label }: ObjectiveOptions): Objective {
  if (count !== undefined && (!Number.isSafeInteger(count) || count < 1)) {
    throw new RangeError(`An objective's count is a whole number of at least 1, not ${count}.`);
  }
  return {
    type: OBJECTIVE_VERBS.get(verb) ?? verb,
    target,
    goal: count ?? 1,
    counted: count !== undefined,
    label: label ?? `${verb.charAt(0).toUpperCase()}${verb.slice(1)} ${target}`,
  };
}

export function isSameEvent(a: QuestEvent, b: QuestEvent): boolean {
  return a.target === b.target && a.type === b.type;
}

/** A set of events, compared by type and target. One file's quests may name 20,000. */
export class QuestEventSet {
  readonly #typesByTarget = new Map<string, string[]>();

  constructor(events: Iterable<QuestEvent> = []) {
    for (const event of events) this.add(event);
  }

  add(event: QuestEvent): void {
    if (this.has(event)) return;
    const { type, target } = event;
    this.#typesByTarget.set(target, [...(this.#typesByTarget.get(target) ?? []), type]);
  }

  has({ type, target }: QuestEvent): boolean {
    return this.#typesByTarget.get(target)?.includes(type) ?? false;
  }

  *[Symbol.iterator](): Generator<QuestEvent> {
    for (const [target, types] of this.#typesByTarget) {
      for (const type of types) yield { type, target };
    }
  }
}
