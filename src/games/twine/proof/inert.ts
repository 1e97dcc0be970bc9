import { STYLES } from "../harlowe/macros/styles.js";
import { type Expression, looseName } from "../harlowe/syntax/expression.js";
import type { Library } from "../library.js";
import type { Body, Piece } from "../markup/piece.js";
import { callsIn, piecesIn } from "../markup/walk.js";
import { textOf } from "../ways.js";

const STYLING = new Set(
  Object.keys(STYLES.changers ?? {}).flatMap((names) => names.split(" ").map(looseName)),
);

const SEEKS_WORDS = /^(click|mouseo|replace$|append$|prepend$|assertexists$)/;

/** Past this many, looking for each in every hook would cost more than it saves. */
const MOST_WORDS = 500;

export function isStyling(name: string): boolean {
  return STYLING.has(name);
}

/** Tells the hooks that only show words from those that can change what happens next. */
export class Inertness {
  /** The words that the story's macros look for on a page. */
  readonly soughtWords: readonly string[];
  /** It looks for words that it works out as it runs, so any text may matter. */
  readonly seeksAnyWords: boolean;
  /** It counts the links on a page, so each of them matters. */
  readonly countsLinks: boolean;
  readonly #known = new WeakMap<Body, boolean>();

  constructor({ sorted }: Library) {
    const calls = sorted.flatMap(({ body }) => callsIn(body));
    const targets = calls
      .filter(({ name }) => SEEKS_WORDS.test(name))
      .flatMap(({ name, args }) => (/^(click|mouseo)/.test(name) ? args.slice(0, 1) : args));
    const words = [...new Set(targets.flatMap((target) => textOf(target) ?? []))];
    this.seeksAnyWords = words.length > MOST_WORDS || !targets.every(isFixed);
    this.soughtWords = this.seeksAnyWords ? [] : words;
    this.countsLinks = sorted.some(({ text }) => /\(more:|\([^()]{0,200}\bexits?\b/i.test(text));
  }

  /** The variables that it shows may still hold markup, which is for the caller to ask. */
  holds(body: Body): boolean {
    const inert =
      this.#known.get(body) ??
      (!this.seeksAnyWords && piecesIn(body).every((piece) => this.#isInert(piece)));
    this.#known.set(body, inert);
    return inert;
  }

  #isInert(piece: Piece): boolean {
    if (piece.kind === "words")
      return !this.soughtWords.some((words) => piece.text.includes(words));
    if (piece.kind === "hook") return piece.name === undefined;
    if (piece.kind !== "code") return piece.kind !== "link";
    const { expression } = piece;
    if (expression.kind === "variable") return expression.name.startsWith("$");
    return (
      expression.kind === "call" && isStyling(expression.name) && expression.args.every(isFixed)
    );
  }
}

export function variablesShownIn(body: Body): string[] {
  return piecesIn(body).flatMap((piece) =>
    piece.kind === "code" && piece.expression.kind === "variable" ? piece.expression.name : [],
  );
}

function isFixed(expression: Expression): boolean {
  if (expression.kind === "property") return isFixed(expression.owner);
  if (expression.kind === "arithmetic") {
    return [expression.left, expression.right].every((side) => isFixed(side) && !textOf(side));
  }
  return expression.kind === "literal";
}
