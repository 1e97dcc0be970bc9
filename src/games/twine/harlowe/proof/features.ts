import { piecesIn } from "../../markup/piece.js";
import type { Passage } from "../../story-text.js";
import { isUnsupportedMacro } from "../macros/registry.js";
import type { CallExpression, Expression } from "../syntax/ast.js";
import { operandsOf, stringLiteralOf } from "../syntax/ast.js";
import { hasType } from "../values/value.js";
import { beginsWithElse, callsIn, expressionsIn } from "../walk.js";

const CLICKS = /^(click|mouseo)/;
const REVISES = /^(replace|append|prepend|assertexists)$/;
const SEEKS_IN_TEXT = /\((click|mouseo|replace:|append:|prepend:)/i;
const COUNTS_LINKS = /\(more:|\([^()]{0,200}(\bexits?\b|\?links?\b|'s links\b)/i;

/** Past this many, looking for each in every hook would cost more than it saves. */
const MAX_SOUGHT_WORDS = 200;

/** The features that a story uses anywhere. Each rules out some shortcut of the search. */
export class StoryFeatures {
  /** The words that its macros look for on a page. */
  readonly targetWords = new Set<string>();
  /** The hooks that it makes links of, which are no links while they are empty. */
  readonly clickedHooks = new Set<string>();
  /** The variables that it sets to anything but true or false. */
  readonly nonBooleans = new Set<string>();
  /** The variables that its text fields fill. */
  readonly typedInto = new Set<string>();
  readonly unsupportedIn = new Set<Passage>();
  /** The scripts that were dropped from each passage. */
  readonly scripts = new Map<Passage, string>();
  /** Whether a macro computes the words that it looks for, so that any text may matter. */
  hasComputedTargets = false;
  /** Whether the story counts or selects the links on a page, so that each of them matters. */
  countsLinks = false;
  displaysInStrings = false;
  hasTypedVariables = false;
  /** An `(else:)` may answer to an `(if:)` that static analysis cannot find. */
  hasStrayElse = false;
  /** A passage that puts the name of a variable together from pieces. */
  buildsNamesIn: Passage | undefined;

  read(passage: Passage, hasHeadersOrFooters: boolean): void {
    this.countsLinks ||= COUNTS_LINKS.test(passage.text);
    this.hasStrayElse ||= hasHeadersOrFooters && beginsWithElse(passage.body);
    const dropped = piecesIn(passage.body).filter((piece) => piece.kind === "dropped");
    if (dropped.length > 0)
      this.scripts.set(passage, dropped.map(({ script }) => script).join("\n"));
    for (const call of callsIn(passage.body)) {
      this.#readTargets(call);
      if (isUnsupportedMacro(call.name)) this.unsupportedIn.add(passage);
      const [field] = call.name.startsWith("input") ? call.args : [];
      for (const name of variablesIn(field)) this.typedInto.add(name);
      for (const part of outsideCalls(call)) this.#readPart(part, passage);
    }
  }

  /** Whether showing this text could put some target words on a page, or a part of them. */
  mayContainTarget(text: string): boolean {
    if (this.hasComputedTargets) return true;
    const piece = text.trim().toLowerCase();
    for (const sought of piece === "" ? [] : this.targetWords) {
      const words = sought.toLowerCase();
      if (words.includes(piece) || piece.includes(words)) return true;
    }
    return false;
  }

  #readTargets({ name, args }: CallExpression): void {
    const isClick = CLICKS.test(name);
    for (const target of isClick ? args.slice(0, 1) : REVISES.test(name) ? args : []) {
      const words = stringLiteralOf(target);
      this.hasComputedTargets ||= !isFixed(target) || this.targetWords.size >= MAX_SOUGHT_WORDS;
      if (words && !this.hasComputedTargets) this.targetWords.add(words);
      for (const part of isClick ? expressionsIn(target) : []) {
        if (part.kind !== "literal" || !hasType(part.value, "hook name")) continue;
        for (const hook of part.value.names) this.clickedHooks.add(hook.name);
      }
    }
  }

  #readPart(part: Expression, passage: Passage): void {
    const text = stringLiteralOf(part) ?? "";
    this.hasComputedTargets ||= SEEKS_IN_TEXT.test(text);
    this.displaysInStrings ||= /\(display:/i.test(text);
    this.hasTypedVariables ||= part.kind === "typed" || text.includes("-type ");
    this.hasStrayElse ||= part.kind === "call" && part.name.startsWith("else");
    if (buildsName(part)) this.buildsNamesIn ??= passage;
    if (part.kind !== "assignment" || isBoolean(part.value)) return;
    for (const name of variablesIn(part.target)) this.nonBooleans.add(name);
  }
}

function variablesIn(expression: Expression | undefined): string[] {
  const parts = expression ? expressionsIn(expression) : [];
  return parts.flatMap((part) => (part.kind === "variable" ? part.name : []));
}

/** What a call is given, down to the calls within it. */
function outsideCalls(expression: Expression): Expression[] {
  return operandsOf(expression).flatMap((part) =>
    part.kind === "call" ? part : [part, ...outsideCalls(part)],
  );
}

function isFixed(expression: Expression): boolean {
  if (expression.kind === "property") return isFixed(expression.owner) && isFixed(expression.key);
  if (expression.kind === "arithmetic") {
    return [expression.left, expression.right].every(
      (side) => isFixed(side) && !stringLiteralOf(side),
    );
  }
  return expression.kind === "literal";
}

function isBoolean(expression: Expression): boolean {
  if (expression.kind === "literal") return typeof expression.value === "boolean";
  return ["compare", "logic", "not"].includes(expression.kind);
}

/** `"$" + (str: $gold)` is only a price. */
function buildsName(part: Expression): boolean {
  if (part.kind !== "arithmetic" || /^\W/.test(stringLiteralOf(part.right) ?? "")) return false;
  const before =
    stringLiteralOf(part.left.kind === "arithmetic" ? part.left.right : part.left) ?? "";
  const isNumeral = part.right.kind === "call" && /^(str|text|digitformat)/.test(part.right.name);
  return (isNumeral ? /\$[a-z]\w*$/i : /\$([a-z]\w*)?$/i).test(before.slice(-100));
}
