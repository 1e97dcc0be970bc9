import { quote } from "../../../../text/format.js";
import type { StoryPage } from "../page/page.js";
import { isPageFull, replayWorkOf } from "../page/work-limits.js";
import { isArray, type Value } from "../values/value.js";
import { describeFact, type StoryFact } from "./facts.js";
import type { PageKey } from "./state-key.js";

/** A search comes back to a page for each of its links, and each time plays its moves again. */
const MAX_IN_PAGE_MOVES = 250;
const MAX_REPLAY_WORK = 1_000_000;
const MAX_COPIES = 12;

/** Says why a search should not go on from a page, where it could go on for ever. */
export function whyUnbounded(page: StoryPage, { counted, copies }: PageKey, counter: ValueCounter) {
  const { passages, offers, progress, moves } = page;
  const { entry } = progress;
  const routeLength = entry.turns + moves.length;
  const endless = counted.find((fact) => counter.isUnbounded(fact, entry.at, routeLength));
  if (endless) {
    const role =
      passages.flow.decides(endless) || !endless.startsWith("$")
        ? "decides what happens"
        : "could cause an error";
    return `${describeFact(endless)} ${role}, and seems unbounded, so the search stopped following it. Put a limit on it, or reset it.`;
  }
  const repeats = offers.choices.some(({ action }) => action.repeats);
  if (repeats && Math.min(copies, moves.length) > MAX_COPIES) {
    return `${quote(entry.at)} seems unbounded: a link there adds to the page at every click. Use (link-rerun:) or (replace:), which clear away what was there.`;
  }
  const isCheap = moves.length < MAX_IN_PAGE_MOVES && replayWorkOf(page) <= MAX_REPLAY_WORK;
  if (isCheap && !isPageFull(page)) return undefined;
  return `${quote(entry.at)} seems unbounded: it goes on changing at every click. ${counter.report() ?? ""}`.trim();
}

const MAX_VALUES = 5000;
const MAX_CHARACTERS = 20_000_000;

/**
 * A counter is judged unbounded when it has had `beyond` values above every number in the story,
 * and has grown on `laps` returns to one passage.
 */
const THRESHOLDS = { beyond: 20, laps: 10 };

/** Counters multiply each other, so a long search uses lower thresholds. */
const LATE_THRESHOLDS = { beyond: 6, laps: 5 };
const EARLY_QUERIES = 200_000;

interface Tally {
  readonly numbers: Map<string, number>;
  /** The sizes that it has had past the story's highest number. */
  readonly beyond: Set<number>;
  readonly laps: Map<string, LoopCount>;
}

interface LoopCount {
  readonly count: number;
  readonly moves: number;
  readonly climbed: number;
}

/** Numbers the values that each fact takes in one search, and notices those that never run out. */
export class ValueCounter {
  readonly #tallies = new Map<StoryFact, Tally>();
  readonly #texts = new WeakMap<object, string>();
  readonly #highest: () => number;
  #characters = 0;
  #queries = 0;

  constructor(highest: () => number) {
    this.#highest = highest;
  }

  numberOf(fact: StoryFact, value: Value): number {
    const empty = () => ({ numbers: new Map(), beyond: new Set<number>(), laps: new Map() });
    const tally = this.#tallies.get(fact) ?? empty();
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

  /** Call this in order of `moves`, which is the length of the route to the passage. */
  isUnbounded(fact: StoryFact, passage: string, moves: number): boolean {
    const tally = this.#tallies.get(fact);
    if (!tally) return false;
    const { numbers, beyond, laps } = tally;
    const last = laps.get(passage) ?? { count: 0, moves: 0, climbed: 0 };
    if (moves > last.moves && beyond.size > last.climbed) {
      laps.set(passage, { count: last.count + 1, moves, climbed: beyond.size });
    }
    // A score can pass every number in a long story, so that counts only for a seeker who goes round.
    const most = ++this.#queries > EARLY_QUERIES ? LATE_THRESHOLDS : THRESHOLDS;
    if (last.count > most.laps && beyond.size > most.beyond) return true;
    return numbers.size > (this.#characters > MAX_CHARACTERS ? most.beyond : MAX_VALUES);
  }

  /** Tells how many values a fact has had. By default, the one that has had most. */
  report(fact = this.#mostVaried()): string | undefined {
    const size = this.#tallies.get(fact ?? "")?.numbers.size ?? 0;
    return fact && size > 2
      ? `${describeFact(fact)} had taken ${size.toLocaleString("en")} values.`
      : undefined;
  }

  #mostVaried(): StoryFact | undefined {
    return [...this.#tallies].sort(([, a], [, b]) => b.numbers.size - a.numbers.size)[0]?.[0];
  }

  #textOf(value: Value): string {
    if (typeof value !== "object") return JSON.stringify(value);
    const text = this.#texts.get(value) ?? JSON.stringify(value);
    this.#texts.set(value, text);
    return text;
  }
}
