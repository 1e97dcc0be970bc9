import type { CodePiece, HookPiece, MarkupBody, MarkupPiece } from "../markup/piece.js";
import { piecesIn } from "../markup/piece.js";
import { type CallExpression, type Expression, operandsOf } from "./syntax/ast.js";

/** An expression, and all that it is made of. */
export function expressionsIn(expression: Expression, found: Expression[] = []): Expression[] {
  found.push(expression);
  for (const operand of operandsOf(expression)) expressionsIn(operand, found);
  return found;
}

/** Every macro that is written in a body, with the piece that it is in. */
export function callsIn(body: MarkupBody): (CallExpression & { readonly piece: CodePiece })[] {
  return piecesIn(body).flatMap((piece) => {
    if (piece.kind !== "code") return [];
    const calls = expressionsIn(piece.expression).filter((part) => part.kind === "call");
    return calls.map((call) => ({ ...call, piece }));
  });
}

/** Pieces being read in order. A changer looks ahead in them for what it is attached to. */
export class PieceCursor {
  readonly #body: MarkupBody;
  #index: number;

  constructor(body: MarkupBody, from = 0) {
    this.#body = body;
    this.#index = from;
  }

  next(): MarkupPiece | undefined {
    return this.#body[this.#index++];
  }

  takeHook(): HookPiece | undefined {
    const index = this.#skipSpace(this.#index);
    const piece = this.#body[index];
    if (piece?.kind !== "hook") return undefined;
    this.#index = index + 1;
    return piece;
  }

  takeCode(): CodePiece | undefined {
    return this.#codeAt(this.#index);
  }

  /** The spaces and line breaks that come next. */
  gap(): MarkupBody {
    return this.#body.slice(this.#index, this.#skipSpace(this.#index));
  }

  /** Takes a plus sign together with the macro or variable after it. */
  takeAddend(): CodePiece | undefined {
    const index = this.#skipSpace(this.#index);
    return isPlus(this.#body[index]) ? this.#codeAt(index + 1) : undefined;
  }

  /** Takes a plus sign that stands before a hook. It is only text, but does not part them. */
  takeStrayPlus(): MarkupBody | undefined {
    const [from, index] = [this.#index, this.#skipSpace(this.#index)];
    if (!isPlus(this.#body[index])) return undefined;
    const end = this.#skipSpace(index + 1);
    if (this.#body[end]?.kind !== "hook") return undefined;
    this.#index = end;
    return this.#body.slice(from, end);
  }

  #codeAt(from: number): CodePiece | undefined {
    const index = this.#skipSpace(from);
    const piece = this.#body[index];
    if (piece?.kind !== "code") return undefined;
    this.#index = index + 1;
    return piece;
  }

  #skipSpace(from: number): number {
    let index = from;
    while (isBlankPiece(this.#body[index])) index++;
    return index;
  }
}

export function isBlankPiece(piece: MarkupPiece | undefined): boolean {
  return piece?.kind === "break" || (piece?.kind === "words" && piece.text.trim() === "");
}

function isPlus(piece: MarkupPiece | undefined): boolean {
  return piece?.kind === "words" && !piece.verbatim && piece.text.trim() === "+";
}

const CONDITION = /^(if|unless|elseif|else)$/;

export interface ConditionMacro {
  readonly code: CodePiece;
  readonly isElse: boolean;
  /** Its hook, unless it has none or shares it with another changer. */
  readonly hook: HookPiece | undefined;
  /** The link or command that it is attached to in place of a hook. */
  readonly command: MarkupPiece | undefined;
}

/** In the order that they run. An `(else:)` can see past bold and the like, but not past a hook. */
export function findConditionMacros(body: MarkupBody): ConditionMacro[] {
  return body.flatMap((code, index) => {
    if (code.kind === "styled" || code.kind === "collapsed")
      return findConditionMacros(code.children);
    if (code.kind !== "code" || code.expression.kind !== "call") return [];
    const { name } = code.expression;
    if (!CONDITION.test(name)) return [];
    const hook = isAddend(body, index) ? undefined : new PieceCursor(body, index + 1).takeHook();
    const command = new PieceCursor(body, index + 1).takeCode();
    return { code, isElse: name.startsWith("else"), hook, command };
  });
}

export function beginsWithElse(body: MarkupBody): boolean {
  return findConditionMacros(body)[0]?.isElse ?? false;
}

function isAddend(body: MarkupBody, index: number): boolean {
  let before = index - 1;
  while (isBlankPiece(body[before])) before--;
  const piece = body[before];
  return piece?.kind === "words" && piece.text.trim() === "+";
}
