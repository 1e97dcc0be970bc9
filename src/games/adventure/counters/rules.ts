import type { Node } from "../../../engine/node.js";
import { quote } from "../../../text/format.js";
import { foldName } from "../../../text/names.js";
import { type Condition, comparisonsIn, namesComparedBy, parseCondition } from "../condition.js";
import type { NumberExpression, NumberRange } from "./expression.js";
import {
  CounterError,
  diceIn,
  isDice,
  MAX_NUMBER,
  namesIn,
  parseExpression,
  rangeOf,
} from "./expression.js";

/* The rules that an author writes about counters: how each is parsed, and checked against the rest. */

interface Named {
  /** Folded. Expressions and saves use this. */
  readonly name: string;
  /** As its author wrote it. */
  readonly label: string;
}

/** `stamina = 2d6 + 12, 0..24` */
export interface Counter extends Named, NumberRange {
  readonly start: NumberExpression;
}

/** `me = 2d6 + skill` */
export interface Roll extends Named {
  readonly value: NumberExpression;
}

/** `{if me > foe} wounds + 1`. `value` gives the counter's new value, here `wounds + (1)`. */
export interface CounterChange {
  readonly name: string;
  readonly when: Condition;
  readonly value: NumberExpression;
}

/** `hero | What is your name?` */
export interface Ask {
  readonly name: string;
  readonly prompt: readonly Node[];
}

export const DEFAULT_BOUNDS: NumberRange = { min: 0, max: 999 };
export const ROLL_BOUNDS: NumberRange = { min: -MAX_NUMBER, max: MAX_NUMBER };

const NAME = /^\p{L}[\p{L}\p{M}\p{N}_]{0,39}$/u;
const RESERVED = ["if", "not", "or", "and", "solved"];

function parseName(written: string): Named {
  const label = written.trim().normalize();
  const name = foldName(label);
  if (!NAME.test(label)) {
    throw new CounterError(
      `${quote(label)} will not do as a name. Use one word of up to 40 letters, digits and _, starting with a letter.`,
    );
  }
  if (isDice(name) || RESERVED.includes(name)) {
    throw new CounterError(
      `${quote(label)} already means something in dice or conditions. Choose another name.`,
    );
  }
  return { name, label };
}

function splitAt(text: string, sign: string, example: string): [Named, string] {
  const at = text.indexOf(sign);
  if (at < 0) throw new CounterError(`${quote(text)} has no ${sign}. Write it as in: ${example}`);
  return [parseName(text.slice(0, at)), text.slice(at + 1).trim()];
}

export function parseCounter(text: string): Counter {
  const [named, rest] = splitAt(text, "=", "stamina = 2d6 + 12, 0..24");
  const [start = "", ...bounds] = rest.split(",");
  if (bounds.length === 0) return { ...named, ...DEFAULT_BOUNDS, start: parseExpression(start) };
  const [, min = NaN, max = NaN] =
    /^\s*(-?\d{1,10})\s*(?:\.\.|…)\s*(-?\d{1,10})\s*$/.exec(bounds.join())?.map(Number) ?? [];
  if (!(min <= max && Math.max(-min, max) <= MAX_NUMBER)) {
    throw new CounterError(
      `${quote(bounds.join().trim())} will not do as bounds. Write the least and then the most, as in 0..24.`,
    );
  }
  return { ...named, min, max, start: parseExpression(start) };
}

export function parseRoll(text: string): Roll {
  const [named, value] = splitAt(text, "=", "me = 2d6 + skill");
  return { ...named, value: parseExpression(value) };
}

const CHANGE = /^(?:\{\s*if\b([^}]*)\})?([^-+=*/−–]*)([-+=*/−–])(.*)$/is;

export function parseChange(text: string, itemOf?: (written: string) => string): CounterChange {
  const [, condition, written = "", sign, rest = ""] = CHANGE.exec(text.trim()) ?? [];
  if (!sign)
    throw new CounterError(`${quote(text)} changes nothing. Write it as in: gold - 6, or gold = 8`);
  const { name, label } = parseName(written);
  const when = condition === undefined ? [] : parseCondition(condition, { itemOf });
  // The rest is parsed alone first, so that an error quotes what the author wrote.
  const amount = parseExpression(rest);
  return {
    name,
    when,
    value: sign === "=" ? amount : parseExpression(`${label} ${sign} (${rest})`),
  };
}

export function parseAsk(text: string, readPrompt = (prompt: string): Node[] => [prompt]): Ask {
  const [{ name }, prompt] = splitAt(text, "|", "hero | What is your name?");
  if (prompt === "") throw new CounterError("This asks nothing. Write a question after the |.");
  return { name, prompt: readPrompt(prompt) };
}

/** The names that are known at some point of a game, each with its range. Each check may throw a CounterError. */
export class CounterScope {
  readonly #counters: Map<string, NumberRange>;
  /** The counters, and this place's rolls and draws so far. */
  readonly #ranges: Map<string, NumberRange>;
  readonly #draws = new Set<string>();
  readonly #starts = new Map<string, NumberRange>();

  constructor(counters = new Map<string, NumberRange>()) {
    this.#counters = counters;
    this.#ranges = new Map(counters);
  }

  /** A scope for one place, which knows the counters and no rolls. */
  forPlace(): CounterScope {
    return new CounterScope(this.#counters);
  }

  has(name: string): boolean {
    return this.#ranges.has(name);
  }

  addCounter({ name, label, start, min, max }: Counter): void {
    this.#claim(name, label, { min, max });
    this.#counters.set(name, { min, max });
    const range = rangeOf(start, this.#starts);
    const [least, most] = [Math.floor(range.min), Math.floor(range.max)];
    this.#starts.set(name, { min: least, max: most });
    if (least >= min && most <= max) return;
    throw new CounterError(
      `${quote(label)} can start at ${least < min ? least : most}, outside its bounds of ${min}..${max}. Change the start, or the bounds after the comma.`,
    );
  }

  addRoll({ name, label, value }: Roll): void {
    const { min, max } = rangeOf(value, this.#ranges);
    this.#claim(name, label, { min: Math.floor(min), max: Math.floor(max) });
  }

  /** A draw is the same on every visit, so it may use earlier draws, but no counter or roll. */
  addDraw({ name, label, value }: Roll): void {
    const changing = namesIn(value).find((used) => this.has(used) && !this.#draws.has(used));
    if (changing) {
      throw new CounterError(
        `A draw is the same on every visit, so it cannot use ${quote(changing)}. Use "roll:" for that.`,
      );
    }
    this.addRoll({ name, label, value });
    this.#draws.add(name);
  }

  checkChange({ name, when, value }: CounterChange): void {
    if (!this.#counters.has(name)) {
      throw new CounterError(
        `There is no counter ${quote(name)} to change. Declare it under the title: counter: ${name} = 0`,
      );
    }
    this.checkCondition(when);
    rangeOf(value, this.#ranges);
  }

  checkCondition(condition: Condition): void {
    const drawn = namesComparedBy(condition).find((name) => this.#draws.has(name));
    if (drawn) {
      throw new CounterError(
        `${quote(drawn)} is a draw, which only words and answers may use. To test a number, use "roll:".`,
      );
    }
    for (const { left, right } of comparisonsIn(condition))
      for (const side of [left, right]) this.checkValue(side);
  }

  /** For an expression that is only looked at. */
  checkValue(expression: NumberExpression): void {
    if (diceIn(expression).length > 0) {
      throw new CounterError(
        'Dice cannot stand here, because looking at a page never rolls. Name the result with "roll:".',
      );
    }
    rangeOf(expression, this.#ranges);
  }

  #claim(name: string, label: string, range: NumberRange): void {
    if (this.has(name))
      throw new CounterError(
        `${quote(label)} is already the name of a counter or a roll. Choose another.`,
      );
    this.#ranges.set(name, range);
  }
}
