import { runCommand } from "../macros/table.js";
import type { Content } from "../page/parts.js";
import { fail } from "../story-error.js";
import type { Expression } from "../syntax/expression.js";
import { calculate } from "../values/arithmetic.js";
import { describe } from "../values/describe.js";
import { bounded } from "../values/size.js";
import { type Changer, type Command, is, type Value } from "../values/value.js";
import { ASSIGNING, runAssignments } from "./assign.js";
import { attach, contentOf } from "./attach.js";
import type { Frame } from "./frame.js";
import type { Sequence } from "./sequence.js";

/** After one of these has hidden its hook, `(else:)` shows its own. */
const OPENS_A_CHOICE = new Set(["if", "unless", "else", "testfalse"]);

/** Runs a macro or a variable that stands in a passage, with whatever it is attached to. */
export function runCode(expression: Expression, following: Sequence, frame: Frame): void {
  frame.it = undefined;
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
    const hook = following.takeHook();
    if (!hook) return;
    attach(changer("if", value), contentOf(hook), hook, frame);
    frame.lastShown = value;
  } else {
    frame.print(value);
  }
}

function changer(name: string, ...args: Value[]): Changer {
  return { type: "changer", calls: [{ name, args }] };
}

/** Says whether the hook was shown, if it was attached to one. */
function runChanger(first: Changer, following: Sequence, frame: Frame): boolean | undefined {
  let sum: Value = first;
  for (let code = following.takeAddend(); code; code = following.takeAddend()) {
    sum = bounded(calculate("+", sum, frame.evaluate(code.expression), frame));
  }
  const whole = is(sum, "changer") ? sum : first;
  const hook = following.takeHook();
  if (hook) return attach(whole, contentOf(hook), hook, frame);

  const name = `(${first.calls[0]?.name}:)`;
  const code = following.takeCode();
  if (!code) fail(`${name} needs a hook straight after it, as in ${name}[some text].`);
  const isAssignment = code.expression.kind === "call" && ASSIGNING.has(code.expression.name);
  if (isAssignment) fail(`${name} cannot be attached to that macro. Put it in a hook: [ ].`);
  const next = frame.evaluate(code.expression);
  if (is(next, "changer")) fail(`Put a + between ${name} and the changer after it.`);
  if (!is(next, "command")) fail(`${name} cannot be attached to ${describe(next)}. Use a hook.`);
  attach(whole, commandAsContent(next, [code]), undefined, frame);
  return undefined;
}

function commandAsContent(command: Command, body: Content["body"]): Content {
  return { source: JSON.stringify(command), body, run: (frame) => runCommand(command, frame) };
}
