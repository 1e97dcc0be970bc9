import type { Frame } from "../run/frame.js";
import type { Plan } from "../run/plan.js";
import { looseName } from "../syntax/expression.js";
import type { Arguments } from "../values/arguments.js";
import type { Value } from "../values/value.js";

/**
 * A changer or a command can be kept in a variable and used later. So its rule comes in two
 * halves: the first checks its values when it is written, and the second acts when it is used.
 */
export type ChangerRule = (args: Arguments) => (plan: Plan, frame: Frame) => void;
export type CommandRule = (args: Arguments) => (frame: Frame) => void;

/** Gives a value that depends on the story, or on the seeker. */
export type Query = (args: Arguments, frame: Frame) => Value;

/** A family of macros. Each key is one macro's names, with spaces between. */
export interface Macros {
  readonly changers?: Readonly<Record<string, ChangerRule>>;
  readonly commands?: Readonly<Record<string, CommandRule>>;
  readonly queries?: Readonly<Record<string, Query>>;
}

/** Rules under each of the names that they answer to. */
export function byName<T>(
  rules: readonly (Readonly<Record<string, T>> | undefined)[],
): Map<string, T> {
  const entries = rules.flatMap((family) => Object.entries(family ?? {}));
  return new Map(
    entries.flatMap(([names, rule]) => names.split(" ").map((name) => [looseName(name), rule])),
  );
}

export function nothing(): void {}
