import { TICKED } from "../../../../engine/node.js";
import type { Control } from "../page/parts.js";
import type { Frame } from "../run/frame.js";
import { readPlace, write } from "../run/variables.js";
import { fail } from "../story-error.js";
import { equal } from "../values/compare.js";
import { BINDING, NUMBER, STRING } from "../values/kinds.js";
import { asPlain, asTyped } from "../values/typed-text.js";
import type { Binding, Value } from "../values/value.js";
import type { CommandRule, Macros } from "./macro.js";

/** Says how wide a field is, as in "=XX=". */
const SIZING = /^=*[^=]+=*$/;

function held(binding: Binding | undefined, frame: Frame): Value | undefined {
  if (!binding?.twoWay) return undefined;
  const isSet = binding.variable.startsWith("$") || frame.scope.find(binding.variable);
  return isSet ? readPlace(binding, frame) : undefined;
}

function fill(binding: Binding | undefined, value: Value, frame: Frame): void {
  if (binding) write(binding, value, frame);
}

/** How a control's variable and its field stand for each other. */
interface Conversion {
  shown(value: Value): string | undefined;
  meant(entered: string): Value;
}

type Shape = Pick<Control, "control" | "binding" | "label" | "options">;

function addControl(shape: Shape, first: Value, { shown, meant }: Conversion, frame: Frame): void {
  const follow = () => {
    const value = held(shape.binding, frame);
    return value === undefined ? undefined : shown(value);
  };
  if (follow() === undefined) fill(shape.binding, first, frame);
  const control: Control = {
    ...shape,
    kind: "control",
    value: follow() ?? shown(first) ?? "",
    follow,
    enter(entered) {
      control.value = entered;
      fill(shape.binding, meant(entered), frame);
    },
  };
  frame.add(control);
}

const typing =
  (control: "line" | "lines"): CommandRule =>
  (args) => {
    const binding = args.optional(BINDING);
    const [first, rows, second] = [
      args.optional(STRING),
      args.optional(NUMBER),
      args.optional(STRING),
    ];
    const isSizing =
      rows !== undefined || (first?.includes("=") && SIZING.test(first)) || first?.length === 1;
    const text = second ?? (isSizing ? "" : first) ?? "";
    const shown = (value: Value) => (typeof value === "string" ? asPlain(value) : undefined);
    return (frame) => addControl({ control, binding }, text, { shown, meant: asTyped }, frame);
  };

const cycling =
  (wraps: boolean): CommandRule =>
  (args) => {
    const [binding, labels] = [args.optional(BINDING), args.rest(STRING, 2)];
    if (labels[0] === "") fail(`The first string of ${args.macro} must not be empty.`);
    return (outer) => {
      const frame = outer.within(outer.addBox(), outer.scope);
      const turnTo = (index: number): void => {
        const label = labels[index] ?? "";
        const isLast = !wraps && index === labels.length - 1;
        const calls = [{ name: "cyclinglink", args: [binding ?? "", index, ...labels] }];
        const run = () => turnTo((index + 1) % labels.length);
        frame.box.children = [];
        frame.box.action =
          isLast || label === "" ? undefined : { origin: { calls }, repeats: true, run };
        if (frame.page.played > 0) frame.page.fresh.push(frame.box);
        fill(binding, label, frame);
        frame.print(label);
      };
      const value = held(binding, frame);
      turnTo(
        Math.max(0, value === undefined ? 0 : labels.findIndex((label) => equal(label, value))),
      );
    };
  };

export const CONTROLS: Macros = {
  commands: {
    input: typing("line"),
    "input-box": typing("lines"),
    "cycling-link": cycling(true),
    "seq-link sequence-link": cycling(false),

    dropdown: (args) => {
      const [binding, given] = [args.next(BINDING), args.rest(STRING, 2)];
      // An empty string only draws a line between options.
      const values = given.filter((value) => value !== "");
      const [first] = values;
      if (first === undefined) fail("(dropdown:) needs some options that are not empty.");
      return (frame) => {
        const options = values.map((value) => asPlain(value).replace(/\s+/g, " ").trim());
        const shown = (value: Value) => options[values.findIndex((other) => equal(other, value))];
        const meant = (entered: string) => values[options.indexOf(entered)] ?? first;
        addControl({ control: "list", binding, options }, first, { shown, meant }, frame);
      };
    },
    checkbox: (args) => {
      const [binding, text] = [args.next(BINDING), args.next(STRING)];
      const shown = (value: Value) => (value === true ? TICKED : value === false ? "" : undefined);
      const meant = (entered: string) => entered === TICKED;
      return (frame) => {
        const label = asPlain(frame.wordsOf(text));
        addControl({ control: "box", binding, label }, false, { shown, meant }, frame);
      };
    },
  },
};
