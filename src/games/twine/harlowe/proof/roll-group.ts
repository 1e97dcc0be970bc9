import { type MarkupPiece, piecesIn } from "../../markup/piece.js";
import { ASSIGNMENT_MACROS } from "../run/assign.js";
import type { AssignmentExpression, Expression } from "../syntax/ast.js";
import { isItKeyword, isVariableName, operandsOf } from "../syntax/ast.js";
import { expressionsIn, findConditionMacros } from "../walk.js";
import type { DataFlow } from "./data-flow.js";
import type { RollTerm, WrittenDie } from "./roll-terms.js";
import { compileOperation, compileSum, isPure, writtenDieOf } from "./roll-terms.js";
import { impliedComparisons } from "./trace.js";

/** The most ways in which the dice of one group can fall. Three dice against three fit. */
const MAX_FALLS = 50_000;

const RUNS_OTHER_CODE = /^(display|show|rerun)$/;

/**
 * The dice that some `(set:)` macros in a row add up, and what the code after them can tell of how
 * they fell. A fight that only asks whose total is higher can tell three outcomes apart, not 1,296.
 */
export class RollGroup {
  /** In the order in which they are rolled. */
  readonly dice: WrittenDie[] = [];
  /** The expressions without dice that the terms use. They can be worked out at the first roll. */
  readonly inputs: Expression[] = [];
  /** The value that each variable is set to. */
  readonly totals = new Map<string, RollTerm>();
  /** What the code after the rolls works out from the totals. */
  readonly observed: RollTerm[] = [];
  /** The mentions of the totals' variables that `totals` and `observed` account for. */
  readonly mentions = new Set<Expression>();
  readonly #flow: DataFlow;
  /** The variables that may have been set since the first roll, apart from setting the totals. */
  readonly #changed = new Set<string>();

  constructor(flow: DataFlow) {
    this.#flow = flow;
  }

  /** Takes in the dice of a `(set:)`. Returns false, and takes nothing, if it is anything else. */
  addSet(set: Expression): boolean {
    if (set.kind !== "call" || set.name !== "set") return false;
    const parts = set.args.flatMap((arg) => expressionsIn(arg));
    const dice = parts.flatMap((part) => writtenDieOf(part) ?? []);
    if (dice.length === 0 || dice.some(({ call }) => this.#flow.isIrrelevantRoll(call)))
      return false;
    const falls = [...this.dice, ...dice].reduce((all, { numbers }) => all * numbers.length, 1);
    if (falls > MAX_FALLS) return false;

    const totals = new Map<string, RollTerm>();
    const targets: Expression[] = [];
    const others: string[] = [];
    for (const arg of set.args) {
      if (arg.kind !== "assignment" || arg.word !== "to" || arg.target.kind !== "variable")
        return false;
      const { name } = arg.target;
      if (!this.#isUnchanged(name) || totals.has(name) || others.includes(name)) return false;
      if (isPure(arg.value, (read) => !this.totals.has(read))) {
        others.push(name);
        continue;
      }
      const total = this.#compileTotal(arg, [...this.dice, ...dice]);
      if (!total) return false;
      totals.set(name, total);
      if (!expressionsIn(arg.value).some(isItKeyword)) targets.push(arg.target);
    }
    this.dice.push(...dice);
    for (const [name, total] of totals) this.totals.set(name, total);
    for (const name of others) this.#changed.add(name);
    for (const target of targets) this.mentions.add(target);
    return true;
  }

  /**
   * Follows the code that runs straight after the rolls. It passes over hooks that may run later,
   * and returns false where it meets code that it cannot follow.
   */
  observe(pieces: readonly MarkupPiece[]): boolean {
    const runsAtOnce = new Set(findConditionMacros(pieces).map(({ hook }) => hook));
    return pieces.every((piece) => {
      if (piece.kind === "hook" && runsAtOnce.has(piece) && piece.name === undefined) {
        return this.observe(flatten(piece.children));
      }
      if (piece.kind === "code" && !this.#observeMacro(piece.expression)) return false;
      return piecesIn([piece]).every(
        (one) => one.kind !== "code" || this.#noteChanges(one.expression),
      );
    });
  }

  #compileTotal({ target, value }: AssignmentExpression, dice: readonly WrittenDie[]) {
    // A comparison changes what `it` means.
    const itIsTarget = !expressionsIn(value).some(({ kind }) => kind === "compare");
    return compileSum(value, (leaf) => {
      const index = dice.findIndex(({ call }) => call === leaf);
      const numbers = dice[index]?.numbers;
      if (numbers) return (faces) => numbers[faces[index] ?? 0] ?? 0;
      return this.#readInput(itIsTarget && isItKeyword(leaf) ? target : leaf);
    });
  }

  #observeMacro(expression: Expression): boolean {
    const parts = expressionsIn(expression);
    if (parts.some(runsOtherCode)) return false;
    // `it`, and the 2 of `_roll is 1 or 2`, go on comparing a total without naming it.
    const isSet = expression.kind === "call" && ASSIGNMENT_MACROS.has(expression.name);
    const mayBorrow = !isSet || parts.some(({ kind }) => kind === "compare");
    if (mayBorrow && impliedComparisons(parts, this.#flow.features) !== "nothing") {
      this.observed.push(...this.totals.values());
    }
    if (!shownVariableOf(expression)) this.#observeParts(expression);
    return true;
  }

  /** Records the largest parts of an expression that follow from the totals and the inputs. */
  #observeParts(expression: Expression): void {
    const mentions = expressionsIn(expression).filter((part) => this.#readTotal(part));
    if (mentions.length === 0 || /^(lambda|bind|typed)$/.test(expression.kind)) return;
    const readLeaf = (leaf: Expression) => this.#readTotal(leaf) ?? this.#readInput(leaf);
    const term =
      expression.kind === "compare"
        ? compileOperation(expression, readLeaf)
        : compileSum(expression, readLeaf);
    if (term) {
      this.observed.push(term);
      for (const mention of mentions) this.mentions.add(mention);
      return;
    }
    const operands = expression.kind === "assignment" ? [expression.value] : operandsOf(expression);
    for (const operand of operands) this.#observeParts(operand);
  }

  #noteChanges(expression: Expression): boolean {
    const parts = expressionsIn(expression);
    const isMove = expression.kind === "call" && expression.name === "move";
    const targets = parts.flatMap((part) => {
      if (part.kind === "assignment") return isMove ? part : part.target;
      return part.kind === "bind" ? part : [];
    });
    for (const part of targets.flatMap((target) => expressionsIn(target))) {
      if (part.kind === "variable") this.#changed.add(part.name);
    }
    return !parts.some(runsOtherCode);
  }

  #readTotal(leaf: Expression): RollTerm | undefined {
    if (leaf.kind !== "variable" || this.#changed.has(leaf.name)) return undefined;
    return this.totals.get(leaf.name);
  }

  #readInput(leaf: Expression): RollTerm | undefined {
    if (!isPure(leaf, (name) => this.#isUnchanged(name))) return undefined;
    const index = this.inputs.push(leaf) - 1;
    return (_faces, inputs) => inputs[index] ?? Number.NaN;
  }

  #isUnchanged(name: string): boolean {
    return !this.totals.has(name) && !this.#changed.has(name);
  }
}

/** The variable that a piece of code only shows, as `$roll` and `(print: $roll)` do. */
export function shownVariableOf(code: Expression): Expression | undefined {
  const shown = code.kind === "call" && code.name === "print" ? code.args[0] : code;
  return shown?.kind === "variable" ? shown : undefined;
}

/** The pieces in the order in which they run, without the styles and braces around them. */
export function flatten(pieces: readonly MarkupPiece[]): MarkupPiece[] {
  return pieces.flatMap((piece) =>
    piece.kind === "styled" || piece.kind === "collapsed" ? flatten(piece.children) : piece,
  );
}

function runsOtherCode(part: Expression): boolean {
  return part.kind === "call" && (RUNS_OTHER_CODE.test(part.name) || isVariableName(part.name));
}
