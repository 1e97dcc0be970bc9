import type { Body, Code, Hook, Piece } from "../../markup/piece.js";

/** Pieces being read in order. A changer looks ahead in them for what it is attached to. */
export class Sequence {
  readonly #body: Body;
  #index: number;

  constructor(body: Body, from = 0) {
    this.#body = body;
    this.#index = from;
  }

  next(): Piece | undefined {
    return this.#body[this.#index++];
  }

  takeHook(): Hook | undefined {
    const index = this.#skipSpace(this.#index);
    const piece = this.#body[index];
    if (piece?.kind !== "hook") return undefined;
    this.#index = index + 1;
    return piece;
  }

  takeCode(): Code | undefined {
    return this.#codeAt(this.#index);
  }

  /** The spaces and line breaks that come next. */
  gap(): Body {
    return this.#body.slice(this.#index, this.#skipSpace(this.#index));
  }

  /** Takes a plus sign together with the macro or variable after it. */
  takeAddend(): Code | undefined {
    const index = this.#skipSpace(this.#index);
    return isPlus(this.#body[index]) ? this.#codeAt(index + 1) : undefined;
  }

  /** Takes a plus sign that stands before a hook. It is only text, but does not part them. */
  takeStrayPlus(): Body | undefined {
    const [from, index] = [this.#index, this.#skipSpace(this.#index)];
    if (!isPlus(this.#body[index])) return undefined;
    const end = this.#skipSpace(index + 1);
    if (this.#body[end]?.kind !== "hook") return undefined;
    this.#index = end;
    return this.#body.slice(from, end);
  }

  #codeAt(from: number): Code | undefined {
    const index = this.#skipSpace(from);
    const piece = this.#body[index];
    if (piece?.kind !== "code") return undefined;
    this.#index = index + 1;
    return piece;
  }

  #skipSpace(from: number): number {
    let index = from;
    while (isSpace(this.#body[index])) index++;
    return index;
  }
}

export function isSpace(piece: Piece | undefined): boolean {
  return piece?.kind === "break" || (piece?.kind === "words" && piece.text.trim() === "");
}

function isPlus(piece: Piece | undefined): boolean {
  return piece?.kind === "words" && !piece.verbatim && piece.text.trim() === "+";
}
