import { FUNCTIONS } from "../functions/all.js";
import type { Frame } from "../run/frame.js";
import type { Plan } from "../run/plan.js";
import { fail, unsupported } from "../story-error.js";
import { Arguments } from "../values/arguments.js";
import { costOfChecking } from "../values/size.js";
import type { Changer, Command, Invocation, Value } from "../values/value.js";
import { CLICKS } from "./clicks.js";
import { CONDITIONS } from "./conditions.js";
import { CONTROLS } from "./controls.js";
import { CYCLING } from "./cycling.js";
import { DIALOGS } from "./dialogs.js";
import { GAUGES } from "./gauges.js";
import { HOOKS } from "./hooks.js";
import { LINKS } from "./links.js";
import { byName, type Macros } from "./macro.js";
import { OUTPUT } from "./output.js";
import { PASSAGE_LINKS } from "./passage-links.js";
import { PASSAGES } from "./passages.js";
import { PRINTING } from "./printing.js";
import { SHOWING } from "./showing.js";
import { SLOTS } from "./slots.js";
import { STORYLETS } from "./storylets.js";
import { STYLES } from "./styles.js";
import { TIMERS } from "./timers.js";
import { TRAVEL } from "./travel.js";
import { isUnsupported } from "./unsupported.js";

const FAMILIES: readonly Macros[] = [
  { queries: FUNCTIONS },
  ...[CONDITIONS, PRINTING, HOOKS, SHOWING, STYLES, LINKS, PASSAGE_LINKS, CLICKS, TIMERS],
  ...[CONTROLS, CYCLING, GAUGES, DIALOGS, TRAVEL, SLOTS, PASSAGES, STORYLETS, OUTPUT],
];

const CHANGERS = byName(FAMILIES.map(({ changers }) => changers));
const COMMANDS = byName(FAMILIES.map(({ commands }) => commands));
const QUERIES = byName(FAMILIES.map(({ queries }) => queries));

/** Whether a macro's value does something when it is placed in a passage, beyond showing. */
export function isActive(name: string): boolean {
  return CHANGERS.has(name) || COMMANDS.has(name);
}

export function callMacro(call: Invocation, written: string, frame: Frame): Value {
  const args = new Arguments(written, call.args);
  const value = resultOf(call, args, frame);
  args.finish();
  return value;
}

function resultOf(call: Invocation, args: Arguments, frame: Frame): Value {
  const query = QUERIES.get(call.name);
  if (query) return query(args, frame);
  const check = CHANGERS.get(call.name) ?? COMMANDS.get(call.name);
  if (check) {
    const value: Changer | Command = CHANGERS.has(call.name)
      ? { type: "changer", calls: [call] }
      : { type: "command", ...call };
    frame.spend(costOfChecking(value));
    check(args);
    return value;
  }
  if (isUnsupported(call.name)) unsupported(`The macro ${args.macro}`);
  return fail(`There is no macro called ${args.macro}. Check its spelling.`);
}

export function applyChanger(changer: Changer, plan: Plan, frame: Frame): void {
  frame.spend(changer.calls.length + costOfChecking(changer));
  for (const { name, args } of changer.calls) {
    CHANGERS.get(name)?.(new Arguments(name, args))(plan, frame);
  }
}

export function runCommand(command: Command, frame: Frame): void {
  const { name, args } = command;
  frame.spend(costOfChecking(command));
  COMMANDS.get(name)?.(new Arguments(name, args))(frame);
}
