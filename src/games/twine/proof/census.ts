import type { Value } from "../harlowe/values/value.js";
import { type Fact, nameOf } from "./facts.js";

/** A fact with more values than this is taken for a counter that has no end. */
export const MOST_VALUES = 2000;
const MOST_CHARACTERS = 20_000_000;

/** Numbers the values that each fact takes in one search, which keeps keys short. */
export class Census {
  readonly #numbers = new Map<Fact, Map<string, number>>();
  readonly #texts = new WeakMap<object, string>();
  #characters = 0;

  numberOf(fact: Fact, value: Value): number {
    const numbers = this.#numbers.get(fact) ?? new Map<string, number>();
    const text = this.#textOf(value);
    const known = numbers.get(text);
    if (known !== undefined) return known;
    this.#characters += text.length;
    // Values too large to keep many of count as the last that there is room for.
    const number = numbers.size + (this.#characters > MOST_CHARACTERS ? MOST_VALUES : 0);
    this.#numbers.set(fact, numbers.set(text, number));
    return number;
  }

  /** Names the fact that has had the most values. */
  busiest(): string | undefined {
    const [first] = [...this.#numbers].sort(([, a], [, b]) => b.size - a.size);
    if (!first || first[1].size < 3) return undefined;
    return `${nameOf(first[0])} had taken ${first[1].size.toLocaleString("en")} values.`;
  }

  #textOf(value: Value): string {
    if (typeof value !== "object") return JSON.stringify(value);
    const text = this.#texts.get(value) ?? JSON.stringify(value);
    this.#texts.set(value, text);
    return text;
  }
}
