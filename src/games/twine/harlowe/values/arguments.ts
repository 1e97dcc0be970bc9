import { fail } from "../story-error.js";
import { describe } from "./describe.js";
import type { Kind } from "./kinds.js";
import type { Value } from "./value.js";

/** The values given to a macro, to be taken in order. One of the wrong kind is the author's error. */
export class Arguments {
  /** Such as "(either:)". */
  readonly macro: string;
  readonly #values: readonly Value[];
  #taken = 0;

  constructor(name: string, values: readonly Value[]) {
    this.macro = `(${name}:)`;
    this.#values = values;
  }

  next<T extends Value>(kind: Kind<T>): T {
    const value = this.#values[this.#taken++];
    if (value === undefined) return fail(`${this.macro} needs another value: ${kind.noun}.`);
    if (kind.has(value)) return value;
    return fail(`Value ${this.#taken} of ${this.macro} is ${describe(value)}, not ${kind.noun}.`);
  }

  /** Takes the next value only if it is of this kind. */
  optional<T extends Value>(kind: Kind<T>): T | undefined {
    const value = this.#values[this.#taken];
    return value !== undefined && kind.has(value) ? this.next(kind) : undefined;
  }

  rest<T extends Value>(kind: Kind<T>, least = 0): T[] {
    const length = Math.max(least, this.#values.length - this.#taken);
    return Array.from({ length }, () => this.next(kind));
  }

  finish(): void {
    const extra = this.#values[this.#taken];
    if (extra !== undefined) fail(`${this.macro} has no use for ${describe(extra)}.`);
  }
}
