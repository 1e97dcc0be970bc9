import type { Caller } from "./caller.js";
import { characterAt } from "./characters.js";
import { Matcher } from "./pattern.js";
import { costOfText } from "./size.js";
import { asPlain } from "./typed-text.js";
import type { Datatype } from "./value.js";

export type Span = readonly [start: number, end: number];

/** At its worst, a search compares most of what is sought at each place in the text. */
const COMPARISONS_PER_UNIT = 10_000;

/** Each place where something is found, from the left, never empty and never overlapping. */
export function* spansOf(sought: string | Datatype, text: string, caller: Caller): Generator<Span> {
  caller.spend(costOfText(text.length));
  const plain = asPlain(text);
  if (typeof sought === "string") yield* literalSpans(sought, plain, caller);
  else yield* patternSpans(sought, plain, caller);
}

/** The text on either side of each place where something is found. */
export function splitAt(sought: string | Datatype, text: string, caller: Caller): string[] {
  const spans = [...spansOf(sought, text, caller), [text.length, text.length] as const];
  return spans.map(([start], index) => text.slice(spans[index - 1]?.[1] ?? 0, start));
}

function* literalSpans(literal: string, text: string, caller: Caller): Generator<Span> {
  const { length } = literal;
  if (length === 0 || length > text.length) return;
  caller.spend(Math.floor(((text.length - length) * length) / COMPARISONS_PER_UNIT));
  const sought = asPlain(literal);
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + length)) {
    caller.spend(1);
    yield [at, at + length];
  }
}

function* patternSpans(pattern: Datatype, text: string, caller: Caller): Generator<Span> {
  const matcher = new Matcher(text, caller);
  for (let at = 0; at < text.length; ) {
    const [end = at] = matcher.ends(pattern, at);
    if (end > at) yield [at, end];
    at = Math.max(end, at + characterAt(text, at).length);
  }
}
