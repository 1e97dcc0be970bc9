import type { CodePiece, HookPiece, MarkupBody, PassageLocation } from "../../markup/piece.js";
import { isChangerOrCommand } from "../macros/registry.js";
import { ASSIGNMENT_MACROS } from "../run/assign.js";
import type { AssignmentExpression, CallExpression, Expression } from "../syntax/ast.js";
import { isItKeyword, operandsOf } from "../syntax/ast.js";
import { expressionsIn, findConditionMacros, PieceCursor } from "../walk.js";
import {
  type DisplayOnlyCheck,
  displayOnlyConditions,
  isStyleMacro,
  variablesShownIn,
} from "./display-only.js";
import { isFact, type StoryFact } from "./facts.js";
import type { StoryFeatures } from "./features.js";
import { cannotFail, type ErrorRisk, ExpressionTrace, mayBeEmpty } from "./trace.js";

/** One expression, and what becomes of its value. */
export interface ValueUse {
  readonly value: ExpressionTrace;
  /** It decides what happens, or is only shown, or goes into a variable. */
  readonly sink: "decides" | "shown" | { readonly variable: string };
  /** It runs wherever its hook is used, and may give its value to any caller. */
  readonly isInCodeHook: boolean;
  readonly spot: PassageLocation | undefined;
}

const SHOWS_ITS_FIRST = /^(v6m|verbatim)?print$|^link|^alert$|^dialog$/;
const NAMES_A_PASSAGE = /^link(reveal)?goto$|^linkstorylet$/;
const JUMPS = /^(goto|redirect|display|undo|loadgame|restart|reload)$/;

/** Reads one passage for what it does with each value. */
export class PassageUses {
  readonly all: ValueUse[] = [];
  /** The facts that it may read before it has set them. */
  readonly needs = new Set<StoryFact>();
  /** The variables that it sets before any written jump, each with how many uses come first. */
  readonly resets = new Map<StoryFact, number>();
  /** The expressions whose values a later macro reads as `it`. */
  readonly readAsIt: Expression[] = [];
  /** Whether an `it` decides something, and stands for a value that could not be found. */
  hasUnknownIt = false;
  mayJump = false;
  readonly #features: StoryFeatures;
  readonly #displayOnly: DisplayOnlyCheck;
  /** The variables that are sure to have been set, in each hook around the point that is read. */
  readonly #set: Set<StoryFact>[] = [];
  #spot: PassageLocation | undefined;
  /** What earlier macros have left in `it`, if that is known, and whether this macro reads it. */
  #it: Expression | undefined;
  #readsEarlierIt = false;
  #inCodeHooks = 0;
  /** Inside a hook that is a link only while it has words, what is shown decides. */
  #inClickedHooks = 0;

  constructor(features: StoryFeatures, displayOnly: DisplayOnlyCheck) {
    this.#features = features;
    this.#displayOnly = displayOnly;
  }

  /** Yields after each macro, since one passage may be most of a large story. */
  *read(body: MarkupBody, hookName = "", it?: Expression): Generator<void> {
    const outer = { it: this.#it, readsEarlierIt: this.#readsEarlierIt };
    this.#it = it;
    const isClicked = Number(this.#features.clickedHooks.has(hookName));
    const isDisplayOnly = (hook: HookPiece) =>
      !this.#features.hasStrayElse && this.#displayOnly.test([hook]);
    this.#set.push(new Set());
    this.#inClickedHooks += isClicked;
    yield* this.#readPieces(body, displayOnlyConditions(body, isDisplayOnly));
    this.#inClickedHooks -= isClicked;
    this.#set.pop();
    this.#it = outer.it;
    this.#readsEarlierIt = outer.readsEarlierIt;
  }

  *#readPieces(
    body: MarkupBody,
    displayOnlyHooks: ReadonlyMap<CodePiece, readonly HookPiece[]>,
  ): Generator<void> {
    const runsAtOnce = new Set(findConditionMacros(body).map(({ hook }) => hook));
    for (const [index, piece] of body.entries()) {
      if (piece.kind === "hook")
        yield* this.read(piece.children, piece.name, runsAtOnce.has(piece) ? this.#it : undefined);
      else if ("children" in piece) yield* this.#readPieces(piece.children, displayOnlyHooks);
      else if (piece.kind === "code")
        yield this.#readCode(piece, new PieceCursor(body, index + 1), displayOnlyHooks);
    }
  }

  #readCode(
    code: CodePiece,
    following: PieceCursor,
    displayOnlyHooks: ReadonlyMap<CodePiece, readonly HookPiece[]>,
  ): void {
    const { expression } = code;
    const hooks = displayOnlyHooks.get(code);
    const { readsEarlier, left } = followIt(expression, this.#it);
    this.#spot = code.spot;
    this.#readsEarlierIt = readsEarlier;
    if (readsEarlier && this.#it) this.readAsIt.push(this.#it);
    if (expression.kind === "call" && hooks) {
      const shown = variablesShownIn(hooks);
      for (const test of expression.args) {
        const { origins } = this.#addUse("shown", test, "type");
        for (const variable of shown) origins.push(variable);
      }
    } else if (expression.kind === "call" && ASSIGNMENT_MACROS.has(expression.name)) {
      this.#readAssignments(expression);
    } else if (expression.kind === "call" && isChangerOrCommand(expression.name)) {
      this.#readMacro(expression);
    } else {
      const isAttached = following.takeHook() ?? following.takeAddend();
      this.#addUse(isAttached ? "decides" : "shown", expression);
    }
    this.#it = left;
  }

  #readMacro({ name, args }: CallExpression): void {
    const [first, ...others] = args;
    this.mayJump ||= JUMPS.test(name);
    if (!first) return;
    const isLabel = SHOWS_ITS_FIRST.test(name) && (args.length > 1 || !NAMES_A_PASSAGE.test(name));
    const variable = first.kind === "lambda" ? first.parameter : boundBy(first);
    if (first.kind === "bind" && variable) this.#addUse({ variable }, first);
    else if (!isLabel && !isStyleMacro(name)) this.#addUse("decides", first);
    else if (name.endsWith("print")) this.#addUse("shown", first);
    else
      this.#addUse("shown", first, name.startsWith("link") && mayBeEmpty(first) ? "value" : "type");
    for (const arg of others) {
      this.#addUse(isStyleMacro(name) ? "shown" : "decides", arg, "type");
      if (variable) this.#addUse({ variable }, arg);
    }
  }

  #readAssignments({ name, args }: CallExpression): void {
    const assignments = args.filter((arg) => arg.kind === "assignment");
    for (const assignment of assignments) this.#readAssignment(assignment, name === "move");
    const word = name === "set" ? "to" : "into";
    const isSure = ({ target, value, word: written }: AssignmentExpression) =>
      written === word && target.kind === "variable" && cannotFail(value);
    const mayFail = name === "move" || this.#features.hasTypedVariables;
    if (mayFail || assignments.filter(isSure).length < args.length) return;
    for (const variable of assignments.flatMap(({ target }) => rootOf(target) ?? [])) {
      this.#set.at(-1)?.add(variable);
      const isFirst = this.#set.length === 1 && !this.mayJump && !this.resets.has(variable);
      if (isFirst) this.resets.set(variable, this.all.length);
    }
  }

  #readAssignment({ target, value }: AssignmentExpression, isMove: boolean): void {
    const [root, source] = [rootOf(target), isMove && rootOf(value)];
    const variables = root ? [root] : expressionsIn(target).flatMap((part) => rootOf(part) ?? []);
    if (!root) this.#addUse("decides", value);
    for (const variable of variables) this.#addUse({ variable }, value, "nothing", target);
    if (target.kind !== "variable") this.#addUse(root ? { variable: root } : "decides", target);
    if (source) this.#addUse({ variable: source }, value);
  }

  #addUse(sink: ValueUse["sink"], whole: Expression, risk: ErrorRisk = "nothing", it?: Expression) {
    const earlierIt = this.#readsEarlierIt ? this.#it : undefined;
    const value = new ExpressionTrace(whole, risk, this.#features, it ?? earlierIt);
    this.hasUnknownIt ||= sink === "decides" && this.#readsEarlierIt && !earlierIt;
    this.all.push({
      value,
      sink: sink === "shown" && this.#inClickedHooks > 0 ? "decides" : sink,
      isInCodeHook: this.#inCodeHooks > 0,
      spot: this.#spot,
    });
    for (const fact of value.origins.filter(isFact)) {
      if (!this.#set.some((set) => set.has(fact))) this.needs.add(fact);
    }
    for (const message of value.messages) this.#addUse("shown", message, "type");
    this.#inCodeHooks++;
    for (const body of value.codeHooks) Array.from(this.read(body));
    this.#inCodeHooks--;
    return value;
  }
}

/**
 * Follows `it` through one macro, which may read what an earlier one compared, as the second does
 * in `(if: $n is 1)[…](else-if: it is 2)[…]`. `left` is what it leaves there, if that is known.
 */
function followIt(macro: Expression, earlier: Expression | undefined) {
  let [left, isSet, readsEarlier] = [earlier, false, false];
  const visit = (part: Expression): void => {
    if (part.kind === "lambda") return;
    if (part.kind === "assignment") [left, isSet] = [undefined, true];
    readsEarlier ||= !isSet && isItKeyword(part);
    operandsOf(part).forEach(visit);
    if (part.kind !== "compare" || isItKeyword(part.left)) return;
    [left, isSet] = [expressionsIn(part.left).some(isItKeyword) ? undefined : part.left, true];
  };
  visit(macro);
  return { readsEarlier, left };
}

function boundBy(expression: Expression): string | undefined {
  return expression.kind === "bind" ? rootOf(expression.operand) : undefined;
}

function rootOf(expression: Expression): string | undefined {
  if (expression.kind === "property") return rootOf(expression.owner);
  if (expression.kind === "typed") return rootOf(expression.operand);
  return expression.kind === "variable" ? expression.name : undefined;
}
