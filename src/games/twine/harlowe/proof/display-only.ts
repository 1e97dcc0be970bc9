import type { CodePiece, HookPiece, MarkupBody, MarkupPiece } from "../../markup/piece.js";
import { piecesIn } from "../../markup/piece.js";
import { indexMacrosByName } from "../macros/macro.js";
import { STYLE_MACROS } from "../macros/styles.js";
import type { StoryPage } from "../page/page.js";
import type { ClickAction } from "../page/parts.js";
import { StoryError } from "../story-error.js";
import type { CallExpression } from "../syntax/ast.js";
import { MacroArguments } from "../values/signature.js";
import { hasType, type MacroInvocation } from "../values/value.js";
import { findConditionMacros, PieceCursor } from "../walk.js";
import type { StoryFeatures } from "./features.js";

const STYLING = indexMacrosByName([STYLE_MACROS.changers]);

/** Whether a macro only styles text. `(css:)` does not count, because it can hide a link. */
export function isStyleMacro(name: string): boolean {
  return STYLING.has(name) && name !== "css";
}

/** Tells the hooks that only show words from those that can change what happens next. */
export class DisplayOnlyCheck {
  readonly #features: StoryFeatures;
  readonly #known = new WeakMap<MarkupBody, boolean>();

  constructor(features: StoryFeatures) {
    this.#features = features;
  }

  /** The variables that the body shows may still hold markup. The caller must check those. */
  test(body: MarkupBody): boolean {
    const result =
      this.#known.get(body) ??
      body.every((piece, index) => this.#isDisplayOnly(piece, new PieceCursor(body, index + 1)));
    this.#known.set(body, result);
    return result;
  }

  #isDisplayOnly(piece: MarkupPiece, following: PieceCursor): boolean {
    if (piece.kind === "words") return !this.#features.mayContainTarget(piece.text);
    if (piece.kind === "link" || (piece.kind === "hook" && piece.name !== undefined)) return false;
    if (piece.kind !== "code") return !("children" in piece) || this.test(piece.children);
    const { expression } = piece;
    if (expression.kind === "variable") return expression.name.startsWith("$");
    if (expression.kind !== "call" || !isGoodStyling(expression)) return false;
    return Boolean(following.takeHook() ?? following.takeAddend());
  }
}

const MAX_CHAIN_LENGTH = 20;

/** The conditions that choose only between display-only hooks, each with those hooks. */
export function displayOnlyConditions(
  body: MarkupBody,
  isDisplayOnly: (hook: HookPiece) => boolean,
): Map<CodePiece, HookPiece[]> {
  const conditions = new Map<CodePiece, HookPiece[]>();
  let later: HookPiece[] | undefined = [];
  for (const { code, isElse, hook } of findConditionMacros(body).reverse()) {
    const chain: HookPiece[] | undefined =
      hook && later && later.length < MAX_CHAIN_LENGTH && isDisplayOnly(hook)
        ? [hook, ...later]
        : undefined;
    if (chain) conditions.set(code, chain);
    // A changer that shares its hook may leave the last verdict standing.
    later = isElse || !hook ? chain : [];
  }
  return conditions;
}

export function variablesShownIn(body: MarkupBody): string[] {
  return piecesIn(body).flatMap((piece) =>
    piece.kind === "code" && piece.expression.kind === "variable" ? piece.expression.name : [],
  );
}

/** A style macro with bad arguments is an error, which the search must not skip. */
function isGoodStyling({ name, args }: CallExpression): boolean {
  const values = args.flatMap((arg) => (arg.kind === "literal" ? [arg.value] : []));
  if (!STYLING.has(name) || values.length < args.length) return false;
  try {
    const given = new MacroArguments(name, values);
    STYLING.get(name)?.(given);
    given.finish();
    return true;
  } catch (thrown) {
    if (thrown instanceof StoryError) return false;
    throw thrown;
  }
}

export const HOOK_LINK_MACRO = /^link(replace|reveal|append|repeat|rerun)?$/;
const ADDS_ONLY = /^(click|mouseover|mouseout)(append|prepend|rerun)?$/;
const MAY_BE_CODE = /[[($]/;

/** Whether using a link can only show more words. */
export function isDisplayOnlyAction({ origin: { calls, content } }: ClickAction, page: StoryPage) {
  const { flow } = page.passages;
  // A timer that is waiting runs again after any click.
  if (flow.features.countsLinks || page.clock.isWaiting) return false;
  return (
    calls.every((call) => isHarmless(call, page)) && (!content || flow.isDisplayOnly(content.body))
  );
}

function isHarmless(
  { name, args }: MacroInvocation,
  { passages: { flow }, enchantments }: StoryPage,
) {
  const [first] = args;
  const isPlain = (label: unknown) =>
    typeof label !== "string" ||
    !(MAY_BE_CODE.test(label) || flow.features.mayContainTarget(label));
  if (name === "cyclinglink") {
    return args.every(isPlain) && !(hasType(first, "binding") && flow.matters(first.variable));
  }
  if (ADDS_ONLY.test(name)) {
    // Using it up would uncover any other link on the same words.
    const overlaps = ({ target }: (typeof enchantments)[number]) =>
      typeof first === "string" && target === first;
    return typeof first === "string" && enchantments.filter(overlaps).length < 2;
  }
  return name === "if" || isStyleMacro(name) || (HOOK_LINK_MACRO.test(name) && isPlain(first));
}
