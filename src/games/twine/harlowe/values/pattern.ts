import { fail } from "../story-error.js";
import type { Caller } from "./caller.js";
import { CHARACTER_TYPES, characterAt } from "./characters.js";
import { describe } from "./describe.js";
import { costOfText } from "./size.js";
import { asPlain } from "./typed-text.js";
import { type Datatype, is, type Value } from "./value.js";

/**
 * Matches string patterns against one text. Each step gives every offset at which it could end,
 * best first, so the stack grows with the nesting of the pattern and never with the text.
 */
export class Matcher {
  readonly #text: string;
  readonly #caller: Caller;
  readonly #anyCase: boolean;

  /** The text is already plain. */
  constructor(text: string, caller: Caller, anyCase = false) {
    this.#text = text;
    this.#caller = caller;
    this.#anyCase = anyCase;
  }

  ends(pattern: Value, start: number): number[] {
    this.#caller.spend(1);
    if (typeof pattern === "string") return this.#literal(pattern, start);
    if (!is(pattern, "datatype")) return refusePart(pattern);
    if (!pattern.spread || pattern.name === "str") return this.#once(pattern, start);
    return this.#repeated([{ ...pattern, spread: undefined }], start, 0, Infinity);
  }

  #once(pattern: Datatype, start: number): number[] {
    const { name, args = [] } = pattern;
    const all = () => this.#series(args, [start]);
    switch (name) {
      case "p":
        return all();
      case "p-either":
        return this.#distinct(args.flatMap((part) => this.ends(part, start)));
      case "p-opt":
        return this.#distinct([...all(), start]);
      case "p-many": {
        const [least = 1, most = Infinity] = args.filter((part) => typeof part === "number");
        const parts = args.filter((part) => typeof part !== "number");
        this.#caller.spend(args.length);
        return this.#repeated(parts, start, least, most);
      }
      case "p-not":
        return this.#character(start, () => args.every((part) => !this.ends(part, start).length));
      case "p-before":
        return all().length > 0 ? [start] : [];
      case "p-not-before":
        return all().length > 0 ? [] : [start];
      case "p-start":
        return start === 0 ? all() : [];
      case "p-end":
        return all().filter((end) => end === this.#text.length);
      case "p-ins":
        return new Matcher(this.#text, this.#caller, true).#series(args, [start]);
      case "str":
        return this.#anything(start);
      default: {
        const caseless = this.#anyCase && name.endsWith("case");
        const type = CHARACTER_TYPES.get(caseless ? "anycase" : name) ?? refusePart(pattern);
        return this.#character(start, (character) => type.test(character));
      }
    }
  }

  #literal(literal: string, start: number): number[] {
    const end = start + literal.length;
    if (end > this.#text.length) return [];
    this.#caller.spend(costOfText(literal.length - 1));
    const fold = (text: string) => (this.#anyCase ? text.toLowerCase() : text);
    return fold(this.#text.slice(start, end)) === fold(asPlain(literal)) ? [end] : [];
  }

  #character(start: number, test: (character: string) => boolean): number[] {
    const character = characterAt(this.#text, start);
    return character && test(character) ? [start + character.length] : [];
  }

  /** As little as will do. */
  #anything(start: number): number[] {
    this.#caller.spend(this.#text.length - start);
    let end = start;
    return [start, ...Array.from(this.#text.slice(start), ({ length }) => (end += length))];
  }

  #series(parts: readonly Value[], starts: number[]): number[] {
    let offsets = starts;
    for (const part of parts) {
      if (offsets.length === 0) break;
      offsets = this.#distinct(offsets.flatMap((offset) => this.ends(part, offset)));
    }
    return offsets;
  }

  /** As much as it can. */
  #repeated(parts: readonly Value[], start: number, least: number, most: number): number[] {
    const reached = new Set<number>();
    for (let count = 0, offsets = [start]; offsets.length > 0; count++) {
      if (count >= least) for (const offset of offsets) reached.add(offset);
      if (count >= most) break;
      offsets = this.#series(parts, offsets).filter((offset) => !reached.has(offset));
    }
    return [...reached].sort((a, b) => b - a);
  }

  #distinct(offsets: number[]): number[] {
    if (offsets.length < 2) return offsets;
    this.#caller.spend(offsets.length);
    return [...new Set(offsets)];
  }
}

function refusePart(part: Value): never {
  return fail(`A pattern is made of strings and datatypes such as digit, not ${describe(part)}.`);
}
