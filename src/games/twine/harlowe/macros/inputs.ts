import { TICKED } from "../../../../engine/node.js";
import type { FormControl } from "../page/parts.js";
import type { Frame } from "../run/frame.js";
import { readVariablePath, writeVariablePath } from "../run/variables.js";
import { fail } from "../story-error.js";
import { describeValue } from "../values/describe.js";
import { meteredEquals } from "../values/operators.js";
import { ANY_VALUE, BINDING, type MacroArguments, NUMBER, STRING } from "../values/signature.js";
import { escapeInput, unescapeInput } from "../values/text.js";
import type { Value, VariableBinding } from "../values/value.js";
import type { CommandDefinition, MacroTable } from "./macro.js";
import { escapeLineStart, SIZING_LINE, STRING_OR_CODE_HOOK } from "./macro.js";

/** How a control's variable and its field stand for each other. */
interface FieldCodec {
  toField(value: Value): string | undefined;
  fromField(entered: string): Value;
}

type ControlSpec = Pick<FormControl, "control" | "binding" | "label" | "options">;

function addControl(
  shape: ControlSpec,
  first: Value,
  { toField, fromField }: FieldCodec,
  frame: Frame,
): void {
  const follow = () => {
    const value = readBinding(shape.binding, frame);
    return value === undefined ? undefined : toField(value);
  };
  if (follow() === undefined) writeBinding(shape.binding, first, frame);
  const control: FormControl = {
    ...shape,
    kind: "control",
    value: follow() ?? toField(first) ?? "",
    follow,
    enter(entered) {
      const value = fromField(entered);
      frame.page.undoLog.set(control, "value", toField(value) ?? entered);
      writeBinding(shape.binding, value, frame);
    },
  };
  frame.add(control);
}

/** The text that a field begins with. The values before it say only how large the field is. */
function takeInitialText(args: MacroArguments): string {
  const [first, rows] = [args.optional(STRING), args.optional(NUMBER)];
  const isSize = rows !== undefined || (first !== undefined && SIZING_LINE.has(first));
  return args.optional(STRING) ?? (isSize ? "" : first) ?? "";
}

/** Without a script there are no keystrokes to replace, so forced text is there from the start. */
const textFieldCommand =
  (control: "line" | "lines", isForced = false): CommandDefinition =>
  (args) => {
    const [binding, text] = [args.optional(BINDING), takeInitialText(args)];
    const toField = (value: Value) =>
      typeof value === "string" ? unescapeInput(value) : undefined;
    const fromField = isForced ? () => text : escapeInput;
    return (frame) => addControl({ control, binding }, text, { toField, fromField }, frame);
  };

export const INPUT_MACROS: MacroTable = {
  commands: {
    input: textFieldCommand("line"),
    "input-box": textFieldCommand("lines"),
    "force-input": textFieldCommand("line", true),
    "force-input-box": textFieldCommand("lines", true),

    dropdown: (args) => {
      const [binding, given] = [args.next(BINDING), args.rest(STRING, 2)];
      // An empty string only draws a line between options.
      const values = given.filter((value) => value !== "");
      const [first] = values;
      if (first === undefined) fail("(dropdown:) needs some options that are not empty.");
      return (frame) => {
        const options = values.map((value) => unescapeInput(value).replace(/\s+/g, " ").trim());
        const toField = (value: Value) =>
          options[values.findIndex((other) => meteredEquals(other, value, frame))];
        const fromField = (entered: string) => values[options.indexOf(entered)] ?? first;
        addControl({ control: "list", binding, options }, first, { toField, fromField }, frame);
      };
    },
    checkbox: (args) => {
      const [binding, text] = [args.next(BINDING), args.next(STRING)];
      const toField = (value: Value) =>
        value === true ? TICKED : value === false ? "" : undefined;
      const fromField = (entered: string) => entered === TICKED;
      return (frame) => {
        const label = unescapeInput(frame.wordsOf(text));
        addControl({ control: "box", binding, label }, false, { toField, fromField }, frame);
      };
    },
  },
};

/** What a control should show, if it is bound both ways. */
function readBinding(binding: VariableBinding | undefined, frame: Frame): Value | undefined {
  if (!binding?.twoWay) return undefined;
  const isSet = binding.variable.startsWith("$") || frame.scope.find(binding.variable);
  return isSet ? readVariablePath(binding, frame) : undefined;
}

function writeBinding(binding: VariableBinding | undefined, value: Value, frame: Frame): void {
  if (binding) writeVariablePath(binding, value, frame);
}

const cyclingLinkCommand =
  (wraps: boolean): CommandDefinition =>
  (args) => {
    const [binding, labels] = [args.optional(BINDING), args.rest(STRING, 2)];
    if (labels[0] === "") fail(`The first string of ${args.macro} must not be empty.`);
    return (outer) => {
      const frame = outer.within(outer.addBox(), outer.scope);
      const { box, page } = frame;
      const heldAt = () => {
        const value = readBinding(binding, frame);
        return value === undefined
          ? -1
          : labels.findIndex((label) => meteredEquals(label, value, frame));
      };
      const turnTo = (index: number): void => {
        const label = labels[index] ?? "";
        const isLast = label === "" || (!wraps && index === labels.length - 1);
        const calls = [{ name: "cyclinglink", args: [binding ?? "", index, ...labels] }];
        const run = () => turnTo((index + 1) % labels.length);
        writeBinding(binding, label, frame);
        page.undoLog.keep(box, "children", "action", "follow");
        box.children = [];
        box.action = isLast ? undefined : { origin: { calls }, repeats: true, run };
        box.follow = () => {
          const wanted = heldAt();
          if (wanted >= 0 && labels[wanted] !== label) turnTo(wanted);
        };
        if (page.played > 0) page.fresh.push(box);
        frame.print(escapeLineStart(label));
      };
      turnTo(Math.max(0, heldAt()));
    };
  };

export const CYCLING_LINK_MACROS: MacroTable = {
  commands: {
    "cycling-link": cyclingLinkCommand(true),
    "seq-link sequence-link": cyclingLinkCommand(false),
  },
};

/** Shows a number on a line of its own, and again whenever its variable has changed. */
function addGauge(
  binding: VariableBinding,
  outer: Frame,
  write: (count: number, frame: Frame) => void,
) {
  const shown = readVariablePath(binding, outer);
  if (typeof shown !== "number")
    fail(`${binding.variable} is ${describeValue(shown)}, not a number.`);
  const frame = outer.within(outer.addBox({ tag: "div", looks: ["boxed"] }));
  const gauge = { shown };
  frame.box.follow = () => {
    const count = readVariablePath(binding, frame);
    if (typeof count !== "number" || count === gauge.shown) return;
    frame.page.undoLog.set(gauge, "shown", count);
    frame.page.undoLog.set(frame.box, "children", []);
    write(count, frame);
  };
  write(shown, frame);
}

export const METER_MACROS: MacroTable = {
  commands: {
    meter: (args) => {
      const [binding, most] = [args.next(BINDING), args.next(NUMBER), args.next(SIZING_LINE)];
      const [label] = [args.optional(STRING), args.optional(ANY_VALUE)];
      return (outer) =>
        addGauge(binding, outer, (count, frame) => {
          frame.print(label ?? "");
          frame.printVerbatim(label ? ` (${count} / ${most})` : `${count} / ${most}`);
        });
    },
    "icon-counter": (args) => {
      const [binding, one] = [args.next(BINDING), args.next(STRING)];
      const many = args.optional(STRING) ?? one;
      return (outer) =>
        addGauge(binding, outer, (count, frame) =>
          frame.printVerbatim(`${Math.trunc(count)} ${Math.abs(count) === 1 ? one : many}`),
        );
    },
  },
};

function showDialog(message: Value, buttons: readonly string[], frame: Frame, text?: string) {
  const { call } = frame;
  return frame.page.ask({
    kind: "dialog",
    message: frame.printOffPage(message),
    buttons,
    text,
    call,
  });
}

/** They are written with Cancel first. An empty name for it leaves it out. */
function takeButtons(args: MacroArguments): string[] {
  const [cancel, ok] = [args.optional(STRING) ?? "Cancel", args.optional(STRING) ?? "OK"];
  if (ok === "") fail(`The button that agrees to ${args.macro} needs some text.`);
  args.finish();
  return cancel === "" ? [ok] : [ok, cancel];
}

export const DIALOG_MACROS: MacroTable = {
  queries: {
    confirm: (args, frame) =>
      showDialog(args.next(STRING_OR_CODE_HOOK), takeButtons(args), frame).button === 0,
    prompt: (args, frame) => {
      const [message, suggestion] = [args.next(STRING_OR_CODE_HOOK), args.next(STRING)];
      const initial = unescapeInput(suggestion);
      const { button, text } = showDialog(message, takeButtons(args), frame, initial);
      return button === 0 && text !== undefined ? escapeInput(text) : suggestion;
    },
  },
  commands: {
    "dialog alert": (args) => {
      const [binding, message] = [args.optional(BINDING), args.next(STRING_OR_CODE_HOOK)];
      const named = args.rest(STRING);
      if (named.includes("")) fail(`Each button of ${args.macro} needs some text.`);
      const buttons = named.length > 0 ? named : ["OK"];
      return (frame) => {
        const { button } = showDialog(message, buttons, frame);
        writeBinding(binding, buttons[button] ?? "", frame);
      };
    },
  },
};
