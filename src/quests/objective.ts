import type { GameEvent } from "../engine/state.js";

/** The event that each verb of a game file counts. Any other verb counts events of its own name. */
export const VERBS = new Map([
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

/** An event, with nothing but what an objective looks at. */
export type Deed = Pick<GameEvent, "type" | "target">;

/** A counter with a goal. It is known by its deed, so editing a quest never mixes counts up. */
export interface Objective extends Deed {
  readonly goal: number;
  readonly counted: boolean;
  readonly label: string;
}

export function makeObjective({ verb, target, count, label }: ObjectiveOptions): Objective {
  if (count !== undefined && (!Number.isSafeInteger(count) || count < 1)) {
    throw new RangeError(`An objective's count is a whole number of at least 1, not ${count}.`);
  }
  return {
    type: VERBS.get(verb) ?? verb,
    target,
    goal: count ?? 1,
    counted: count !== undefined,
    label: label ?? `${verb.charAt(0).toUpperCase()}${verb.slice(1)} ${target}`,
  };
}

export function isSameDeed(a: Deed, b: Deed): boolean {
  return a.target === b.target && a.type === b.type;
}
