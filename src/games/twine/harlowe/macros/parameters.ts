import type { TextStyle } from "../../../../engine/node.js";
import type { Target } from "../page/targets.js";
import type { Frame } from "../run/frame.js";
import type { Plan } from "../run/plan.js";
import { fail } from "../story-error.js";
import type { Arguments } from "../values/arguments.js";
import { CHANGER, CODE_HOOK, either, HOOK_NAME, kind, LAMBDA, STRING } from "../values/kinds.js";
import { is, type Value } from "../values/value.js";

export const TARGET = kind<Target>(
  "a hook's name or some words",
  (value) => HOOK_NAME.has(value) || (STRING.has(value) && value !== ""),
);

export const SIZING = kind<string>(
  'a width such as "=XX="',
  (value) => STRING.has(value) && /^(=+[^=]+=*|[^=]+=+|[^=])$/.test(value),
);

export const MARKUP = either(STRING, CODE_HOOK);

/** A lambda would give each target a changer of its own. Its targets are left plain. */
export const STYLE = either(CHANGER, LAMBDA);

export function takeLabel(args: Arguments): string {
  return args.next(STRING) || fail("A link needs some text to click on.");
}

/** A label never begins a line, so "==>" in one is no aligner. An empty comment tells the parser. */
export function asLabel(markup: string): string {
  return /^\s*[-*#=<|0]/.test(markup) ? `<!-- -->${markup}` : markup;
}

export function stylingOf(style: Value | undefined, frame: Frame): Pick<Plan, "looks" | "unseen"> {
  const { looks, unseen } = frame.plan(is(style, "changer") ? style : undefined);
  return { looks, unseen };
}

export function looksOf(style: Value | undefined, frame: Frame): TextStyle[] {
  return stylingOf(style, frame).looks;
}
