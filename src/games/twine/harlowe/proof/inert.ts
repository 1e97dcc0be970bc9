import type { Body, Piece } from "../../markup/piece.js";
import { piecesIn } from "../../markup/walk.js";
import { byName } from "../macros/macro.js";
import { STYLES } from "../macros/styles.js";
import { Sequence } from "../run/sequence.js";
import { StoryError } from "../story-error.js";
import type { Call } from "../syntax/expression.js";
import { Arguments } from "../values/arguments.js";
import type { Habits } from "./habits.js";

const STYLING = byName([STYLES.changers]);

/** `(css:)` is not, for it can hide a link. */
export function isStyling(name: string): boolean {
  return STYLING.has(name) && name !== "css";
}

/** Tells the hooks that only show words from those that can change what happens next. */
export class Inertness {
  readonly #habits: Habits;
  readonly #known = new WeakMap<Body, boolean>();

  constructor(habits: Habits) {
    this.#habits = habits;
  }

  /** The variables that it shows may still hold markup, which is for the caller to ask. */
  holds(body: Body): boolean {
    const inert =
      this.#known.get(body) ??
      body.every((piece, index) => this.#isInert(piece, new Sequence(body, index + 1)));
    this.#known.set(body, inert);
    return inert;
  }

  #isInert(piece: Piece, following: Sequence): boolean {
    if (piece.kind === "words") return !this.#habits.maySpell(piece.text);
    if (piece.kind === "link" || (piece.kind === "hook" && piece.name !== undefined)) return false;
    if (piece.kind !== "code") return !("children" in piece) || this.holds(piece.children);
    const { expression } = piece;
    if (expression.kind === "variable") return expression.name.startsWith("$");
    if (expression.kind !== "call" || !isGoodStyling(expression)) return false;
    return Boolean(following.takeHook() ?? following.takeAddend());
  }
}

export function variablesShownIn(body: Body): string[] {
  return piecesIn(body).flatMap((piece) =>
    piece.kind === "code" && piece.expression.kind === "variable" ? piece.expression.name : [],
  );
}

/** One that is written wrongly is an error, which a search must not step round. */
function isGoodStyling({ name, args }: Call): boolean {
  const values = args.flatMap((arg) => (arg.kind === "literal" ? [arg.value] : []));
  if (!STYLING.has(name) || values.length < args.length) return false;
  try {
    const given = new Arguments(name, values);
    STYLING.get(name)?.(given);
    given.finish();
    return true;
  } catch (thrown) {
    if (thrown instanceof StoryError) return false;
    throw thrown;
  }
}
