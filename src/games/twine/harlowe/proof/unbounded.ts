import { quote } from "../../../../text/format.js";
import { isPageFull } from "../page/offers.js";
import type { StoryPage } from "../page/page.js";
import { type HarloweValue, isArray } from "../values/value.js";
import { type Fact, nameOf } from "./facts.js";
import type { Key } from "./state-key.js";

/** Each move within a passage plays all those before it again. */
const MOST_DEEDS = 250;
const MOST_COPIES = 12;

/** Says why a search should not go on from a page, where it could go on for ever. */
export function horizonAt(page: StoryPage, { counted, copies }: Key, census: Census) {
  const { library, offers, progress } = page;
  const { entry, deeds } = progress;
  const moves = entry.turns + deeds.length;
  const endless = counted.find((fact) => census.isEndless(fact, entry.at, moves));
  if (endless) {
    const role =
      library.flow.decides(endless) || !endless.startsWith("$")
        ? "decides what happens"
        : "could cause an error";
    return `${nameOf(endless)} ${role}, and seems unbounded, so the search stopped following it. Put a limit on it, or reset it.`;
  }
  const repeats = offers.choices.some(({ action }) => action.repeats);
  if (repeats && Math.min(copies, deeds.length) > MOST_COPIES) {
    return `${quote(entry.at)} seems unbounded: a link there adds to the page at every click. Use (link-rerun:) or (replace:), which clear away what was there.`;
  }
  if (deeds.length < MOST_DEEDS && !isPageFull(page)) return undefined;
  return `${quote(entry.at)} seems unbounded: it goes on changing at every click. ${census.report() ?? ""}`.trim();
}

const MOST_VALUES = 5000;
const MOST_CHARACTERS = 20_000_000;

/**
 * A count is taken for one with no end when it has had this many sizes past every number in the
 * story, and has climbed on this many laps: returns to one passage by a longer route.
 */
const PATIENT = { beyond: 20, laps: 10 };

/** Counters multiply each other, so a search that has grown long waits for less. */
const HURRIED = { beyond: 6, laps: 5 };
const QUESTIONS_BEFORE_HURRYING = 200_000;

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
  #questions = 0;

  constructor(highest: () => number) {
    this.#highest = highest;
  }

  numberOf(fact: Fact, value: HarloweValue): number {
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
    const most = ++this.#questions > QUESTIONS_BEFORE_HURRYING ? HURRIED : PATIENT;
    if (last.count > most.laps && beyond.size > most.beyond) return true;
    return numbers.size > (this.#characters > MOST_CHARACTERS ? most.beyond : MOST_VALUES);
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

  #textOf(value: HarloweValue): string {
    if (typeof value !== "object") return JSON.stringify(value);
    const text = this.#texts.get(value) ?? JSON.stringify(value);
    this.#texts.set(value, text);
    return text;
  }
}
