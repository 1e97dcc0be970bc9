import { isArray, type Value } from "../harlowe/values/value.js";
import { type Fact, nameOf } from "./facts.js";

const MOST_VALUES = 5000;
const MOST_CHARACTERS = 20_000_000;

/** How far a count must climb past every number in the story, to be taken for one with no end. */
const MOST_BEYOND = 20;

/** How often a search must come back to a passage, by a longer route, and find that it has climbed. */
const MOST_LAPS = 10;

interface Tally {
  readonly numbers: Map<string, number>;
  /** The sizes that it has had past the story's highest number. */
  readonly beyond: Set<number>;
  readonly laps: Map<string, Lap>;
}

interface Lap {
  readonly count: number;
  readonly moves: number;
  readonly climbed: number;
}

/** Numbers the values that each fact takes in one search, and notices those that never run out. */
export class Census {
  readonly #tallies = new Map<Fact, Tally>();
  readonly #texts = new WeakMap<object, string>();
  readonly #highest: () => number;
  #characters = 0;

  constructor(highest: () => number) {
    this.#highest = highest;
  }

  numberOf(fact: Fact, value: Value): number {
    const tally = this.#tallies.get(fact) ?? {
      numbers: new Map(),
      beyond: new Set(),
      laps: new Map(),
    };
    const text = this.#textOf(value);
    const known = tally.numbers.get(text);
    if (known !== undefined) return known;
    this.#characters += text.length;
    const size = Math.abs(typeof value === "number" ? value : isArray(value) ? value.length : 0);
    if (size > this.#highest()) tally.beyond.add(size);
    tally.numbers.set(text, tally.numbers.size);
    this.#tallies.set(fact, tally);
    return tally.numbers.size - 1;
  }

  /** To be asked in order of `moves`, which counts those that led to the passage. */
  isEndless(fact: Fact, passage: string, moves: number): boolean {
    const tally = this.#tallies.get(fact);
    if (!tally) return false;
    const { numbers, beyond, laps } = tally;
    const last = laps.get(passage) ?? { count: 0, moves: 0, climbed: 0 };
    if (moves > last.moves && beyond.size > last.climbed) {
      laps.set(passage, { count: last.count + 1, moves, climbed: beyond.size });
    }
    // A score can pass every number in a long story, so that counts only for a seeker who goes round.
    if (last.count > MOST_LAPS && beyond.size > MOST_BEYOND) return true;
    return numbers.size > (this.#characters > MOST_CHARACTERS ? MOST_BEYOND : MOST_VALUES);
  }

  /** Tells how many values a fact has had. By default, the one that has had most. */
  report(fact = this.#busiest()): string | undefined {
    const size = this.#tallies.get(fact ?? "")?.numbers.size ?? 0;
    return fact && size > 2
      ? `${nameOf(fact)} had taken ${size.toLocaleString("en")} values.`
      : undefined;
  }

  #busiest(): Fact | undefined {
    return [...this.#tallies].sort(([, a], [, b]) => b.numbers.size - a.numbers.size)[0]?.[0];
  }

  #textOf(value: Value): string {
    if (typeof value !== "object") return JSON.stringify(value);
    const text = this.#texts.get(value) ?? JSON.stringify(value);
    this.#texts.set(value, text);
    return text;
  }
}
