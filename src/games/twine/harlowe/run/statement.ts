import { runCommand } from "../macros/table.js";
import type { Content } from "../page/parts.js";
import { fail } from "../story-error.js";
import type { Expression } from "../syntax/expression.js";
import { calculate } from "../values/arithmetic.js";
import { describe } from "../values/describe.js";
import { bounded, costOfChecking } from "../values/size.js";
import { type Changer, type Command, is, type Value } from "../values/value.js";
import { ASSIGNING, runAssignments } from "./assign.js";
import { attach, contentOf } from "./attach.js";
import type { Frame } from "./frame.js";
import type { Sequence } from "./sequence.js";

/** After one of these has hidden its hook, `(else:)` shows its own. */
const OPENS_A_CHOICE = new Set(["if", "unless", "else", "testfalse"]);

/** No changer holds these back, so `(if: false)(go-to: "Cave")` goes there, as in Harlowe. */
const HEEDLESS = new Set(["goto", "redirect", "undo"]);

/** Runs a macro or a variable that stands in a passage, with whatever it is attached to. */
export function runCode(expression: Expression, following: Sequence, frame: Frame): void {
  if (expression.kind === "call" && ASSIGNING.has(expression.name)) {
    runAssignments(expression, frame);
    return;
  }
  const value = frame.evaluate(expression);
  if (is(value, "changer")) {
    const isChoice = expression.kind === "call" && OPENS_A_CHOICE.has(expression.name);
    const shown = runChanger(value, following, frame);
    if (shown || (shown === false && isChoice)) frame.lastShown = shown;
  } else if (typeof value === "boolean") {
    const [gap, hook] = [following.gap(), following.takeHook()];
    if (!hook) return;
    frame.render(gap);
    const condition: Changer = { type: "changer", calls: [{ name: "if", args: [value] }] };
    attach(condition, contentOf(hook), hook, frame);
    frame.lastShown = value;
  } else {
    frame.print(value);
  }
}

/** Says whether the hook was shown, if it was attached to one. */
function runChanger(first: Changer, following: Sequence, frame: Frame): boolean | undefined {
  let sum: Value = first;
  for (let code = following.takeAddend(); code; code = following.takeAddend()) {
    sum = bounded(calculate("+", sum, frame.evaluate(code.expression), frame));
  }
  const whole = is(sum, "changer") ? sum : first;
  const plus = following.takeStrayPlus();
  if (plus) frame.render(plus);
  const hook = following.takeHook();
  if (hook) return attach(whole, contentOf(hook), hook, frame);
  attachToCommand(whole, following, frame);
  return undefined;
}

function attachToCommand(changer: Changer, following: Sequence, frame: Frame): void {
  const name = `(${changer.calls[0]?.name}:)`;
  const [gap, code] = [following.gap(), following.takeCode()];
  if (!code) fail(`${name} needs a hook straight after it, as in ${name}[some text].`);
  frame.render(gap);
  const { expression } = code;
  if (expression.kind === "call" && ASSIGNING.has(expression.name)) {
    runAssignments(expression, frame);
    fail(`${name} has no effect on (${expression.written}:). Put that in a hook: [ ].`);
  }
  const next = frame.evaluate(expression);
  if (is(next, "changer")) fail(`Put a + between ${name} and the changer after it.`);
  if (!is(next, "command")) fail(`${name} cannot be attached to ${describe(next)}. Use a hook.`);
  frame.spend(costOfChecking(next));
  if (HEEDLESS.has(next.name)) frame.print(next);
  else attach(changer, commandAsContent(next, [code]), undefined, frame);
}

function commandAsContent(command: Command, body: Content["body"]): Content {
  const asWritten = command.name === "print" ? { ...command, name: "verbatimprint" } : command;
  return {
    source: JSON.stringify(command),
    body,
    run: (frame, verbatim) => runCommand(verbatim ? asWritten : command, frame),
  };
}
