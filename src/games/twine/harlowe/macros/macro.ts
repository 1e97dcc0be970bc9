import type { TextStyle } from "../../../../engine/node.js";
import type { MacroTarget } from "../page/targets.js";
import type { HookPlan } from "../run/attach.js";
import type { Frame } from "../run/frame.js";
import { fail } from "../story-error.js";
import { normaliseName } from "../syntax/ast.js";
import {
  CHANGER,
  CODE_HOOK,
  HOOK_NAME,
  LAMBDA,
  type MacroArguments,
  parameterType,
  STRING,
  unionType,
} from "../values/signature.js";
import { hasType, type Value } from "../values/value.js";

/**
 * A changer or a command can be kept in a variable and used later. So its definition has two
 * halves: the first checks its values when it is written, and the second acts when it is used.
 */
export type ChangerDefinition = (args: MacroArguments) => (plan: HookPlan, frame: Frame) => void;
export type CommandDefinition = (args: MacroArguments) => (frame: Frame) => void;

/** Gives a value that depends on the story, or on the seeker. */
type QueryDefinition = (args: MacroArguments, frame: Frame) => Value;

/** A family of macros. Each key is one macro's names, with spaces between. */
export interface MacroTable {
  readonly changers?: Readonly<Record<string, ChangerDefinition>>;
  readonly commands?: Readonly<Record<string, CommandDefinition>>;
  readonly queries?: Readonly<Record<string, QueryDefinition>>;
}

/** Indexes definitions by each of their macro's names. */
export function indexMacrosByName<T>(
  tables: readonly (Readonly<Record<string, T>> | undefined)[],
): Map<string, T> {
  const entries = tables.flatMap((table) => Object.entries(table ?? {}));
  return new Map(
    entries.flatMap(([names, definition]) =>
      names.split(" ").map((name) => [normaliseName(name), definition]),
    ),
  );
}

export function doNothing(): void {}

export const HOOK_OR_TEXT = parameterType<MacroTarget>(
  "a hook's name or some words",
  (value) => HOOK_NAME.has(value) || (STRING.has(value) && value !== ""),
);

export const SIZING_LINE = parameterType<string>(
  'a width such as "=XX="',
  (value) => STRING.has(value) && /^(=+[^=]+=*|[^=]+=+|[^=])$/.test(value),
);

export const STRING_OR_CODE_HOOK = unionType(STRING, CODE_HOOK);

/** A lambda would give each target a changer of its own. Its targets are left plain. */
export const CHANGER_OR_LAMBDA = unionType(CHANGER, LAMBDA);

export function takeLinkLabel(args: MacroArguments): string {
  return args.next(STRING) || fail("A link needs some text to click on.");
}

/** A label never begins a line, so "==>" in one is no aligner. An empty comment tells the parser. */
export function escapeLineStart(markup: string): string {
  return /^\s*[-*#=<|0]/.test(markup) ? `<!-- -->${markup}` : markup;
}

export function resolveStyling(
  style: Value | undefined,
  frame: Frame,
): Pick<HookPlan, "looks" | "unseen"> {
  const { looks, unseen } = frame.plan(hasType(style, "changer") ? style : undefined);
  return { looks, unseen };
}

export function resolveTextStyles(style: Value | undefined, frame: Frame): TextStyle[] {
  return resolveStyling(style, frame).looks;
}
