import { fail } from "../story-error.js";
import { describeValue } from "./describe.js";
import { costOfText, type Runtime } from "./runtime.js";
import { CHARACTER_DATATYPES, characterAt, unescapeInput } from "./text.js";
import { type Datatype, hasType, type Value } from "./value.js";

/**
 * Matches string patterns against one text. Each step gives every offset at which it could end,
 * best first, so the stack grows with the nesting of the pattern and never with the text.
 */
export class PatternMatcher {
  readonly #text: string;
  readonly #caller: Runtime;
  readonly #anyCase: boolean;

  /** `text` must have been through `unescapeInput`. */
  constructor(text: string, caller: Runtime, anyCase = false) {
    this.#text = text;
    this.#caller = caller;
    this.#anyCase = anyCase;
  }

  ends(pattern: Value, start: number): number[] {
    this.#caller.spend(1);
    if (typeof pattern === "string") return this.#literal(pattern, start);
    if (!hasType(pattern, "datatype")) return failBadPart(pattern);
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
        return new PatternMatcher(this.#text, this.#caller, true).#series(args, [start]);
      case "str":
        return this.#anything(start);
      default: {
        const caseless = this.#anyCase && name.endsWith("case");
        const type = CHARACTER_DATATYPES.get(caseless ? "anycase" : name) ?? failBadPart(pattern);
        return this.#character(start, (character) => type.test(character));
      }
    }
  }

  #literal(literal: string, start: number): number[] {
    const end = start + literal.length;
    if (end > this.#text.length) return [];
    this.#caller.spend(costOfText(literal.length - 1));
    const fold = (text: string) => (this.#anyCase ? text.toLowerCase() : text);
    return fold(this.#text.slice(start, end)) === fold(unescapeInput(literal)) ? [end] : [];
  }

  #character(start: number, test: (character: string) => boolean): number[] {
    const character = characterAt(this.#text, start);
    return character && test(character) ? [start + character.length] : [];
  }

  /** Matches `str`, with the shortest match first. */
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

  /** Matches a repeated series, with the longest match first. */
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

function failBadPart(part: Value): never {
  return fail(
    `A pattern is made of strings and datatypes such as digit, not ${describeValue(part)}.`,
  );
}

export type MatchSpan = readonly [start: number, end: number];

/** At its worst, a search compares most of what is sought at each place in the text. */
const COMPARISONS_PER_UNIT = 10_000;

/** Each place where something is found, from the left, never empty and never overlapping. */
export function* findMatchSpans(
  sought: string | Datatype,
  text: string,
  caller: Runtime,
): Generator<MatchSpan> {
  caller.spend(costOfText(text.length));
  const plain = unescapeInput(text);
  if (typeof sought === "string") yield* findLiteralSpans(sought, plain, caller);
  else yield* findPatternSpans(sought, plain, caller);
}

/** The text on either side of each place where something is found. */
export function splitAtMatches(sought: string | Datatype, text: string, caller: Runtime): string[] {
  const spans = [...findMatchSpans(sought, text, caller), [text.length, text.length] as const];
  return spans.map(([start], index) => text.slice(spans[index - 1]?.[1] ?? 0, start));
}

function* findLiteralSpans(literal: string, text: string, caller: Runtime): Generator<MatchSpan> {
  const { length } = literal;
  if (length === 0 || length > text.length) return;
  caller.spend(Math.floor(((text.length - length) * length) / COMPARISONS_PER_UNIT));
  const sought = unescapeInput(literal);
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + length)) {
    caller.spend(1);
    yield [at, at + length];
  }
}

function* findPatternSpans(pattern: Datatype, text: string, caller: Runtime): Generator<MatchSpan> {
  const matcher = new PatternMatcher(text, caller);
  for (let at = 0; at < text.length; ) {
    const [end = at] = matcher.ends(pattern, at);
    if (end > at) yield [at, end];
    at = Math.max(end, at + characterAt(text, at).length);
  }
}
