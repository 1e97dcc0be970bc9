import { BUILTIN_FUNCTIONS } from "../functions/builtins.js";
import type { HookPlan } from "../run/attach.js";
import type { Frame } from "../run/frame.js";
import { fail, failUnsupported } from "../story-error.js";
import { normaliseName } from "../syntax/ast.js";
import { costOfChecking } from "../values/runtime.js";
import { MacroArguments } from "../values/signature.js";
import type { Changer, HarloweCommand, MacroInvocation, Value } from "../values/value.js";
import { CLICK_MACROS } from "./clicks.js";
import { CONTROL_FLOW_MACROS, TIMER_MACROS } from "./control-flow.js";
import { HOOK_MACROS, VISIBILITY_MACROS } from "./hooks.js";
import { CYCLING_LINK_MACROS, DIALOG_MACROS, INPUT_MACROS, METER_MACROS } from "./inputs.js";
import { LINK_MACROS, PASSAGE_LINK_MACROS } from "./links.js";
import { indexMacrosByName, type MacroTable } from "./macro.js";
import { NAVIGATION_MACROS, SAVE_GAME_MACROS } from "./navigation.js";
import { OUTPUT_MACROS, PRINT_MACROS } from "./output.js";
import { PASSAGE_MACROS, STORYLET_MACROS } from "./passages.js";
import { STYLE_MACROS } from "./styles.js";

const MACRO_TABLES: readonly MacroTable[] = [
  { queries: BUILTIN_FUNCTIONS },
  CONTROL_FLOW_MACROS,
  PRINT_MACROS,
  HOOK_MACROS,
  VISIBILITY_MACROS,
  STYLE_MACROS,
  LINK_MACROS,
  PASSAGE_LINK_MACROS,
  CLICK_MACROS,
  TIMER_MACROS,
  INPUT_MACROS,
  CYCLING_LINK_MACROS,
  METER_MACROS,
  DIALOG_MACROS,
  NAVIGATION_MACROS,
  SAVE_GAME_MACROS,
  PASSAGE_MACROS,
  STORYLET_MACROS,
  OUTPUT_MACROS,
];

const CHANGERS = indexMacrosByName(MACRO_TABLES.map(({ changers }) => changers));
const COMMANDS = indexMacrosByName(MACRO_TABLES.map(({ commands }) => commands));
const QUERIES = indexMacrosByName(MACRO_TABLES.map(({ queries }) => queries));

/** Whether a macro's value does something when it is placed in a passage, beyond showing. */
export function isChangerOrCommand(name: string): boolean {
  return CHANGERS.has(name) || COMMANDS.has(name);
}

export function callMacro(call: MacroInvocation, written: string, frame: Frame): Value {
  const args = new MacroArguments(written, call.args);
  const value = dispatchMacro(call, args, frame);
  args.finish();
  return value;
}

function dispatchMacro(call: MacroInvocation, args: MacroArguments, frame: Frame): Value {
  const query = QUERIES.get(call.name);
  if (query) return query(args, frame);
  const check = CHANGERS.get(call.name) ?? COMMANDS.get(call.name);
  if (check) {
    const value: Changer | HarloweCommand = CHANGERS.has(call.name)
      ? { type: "changer", calls: [call] }
      : { type: "command", ...call };
    frame.spend(costOfChecking(value));
    check(args);
    return value;
  }
  if (isUnsupportedMacro(call.name)) failUnsupported(`The macro ${args.macro}`);
  return fail(`There is no macro called ${args.macro}. Check its spelling.`);
}

export function applyChanger(changer: Changer, plan: HookPlan, frame: Frame): void {
  frame.spend(changer.calls.length + costOfChecking(changer));
  for (const { name, args } of changer.calls) {
    CHANGERS.get(name)?.(new MacroArguments(name, args))(plan, frame);
  }
}

export function runCommand(command: HarloweCommand, frame: Frame): void {
  const { name, args } = command;
  frame.spend(costOfChecking(command));
  COMMANDS.get(name)?.(new MacroArguments(name, args))(frame);
}

/** Harlowe's own macros that need a clock, a browser or its debugger, or would mislead the checker. */
const UNSUPPORTED_MACROS = new Set(
  [
    "current-date current-time weekday monthday page-url",
    "debug mock-visits mock-turns after-error",
    "seed forget-visits partial",
  ].flatMap((names) => names.split(" ").map(normaliseName)),
);

export function isUnsupportedMacro(name: string): boolean {
  return UNSUPPORTED_MACROS.has(name);
}
