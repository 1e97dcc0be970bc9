import { TICKED } from "../../../../engine/node.js";
import type { Control } from "../page/parts.js";
import type { Frame } from "../run/frame.js";
import { fail } from "../story-error.js";
import type { Arguments } from "../values/arguments.js";
import { same } from "../values/compare.js";
import { BINDING, NUMBER, STRING } from "../values/kinds.js";
import { asPlain, asTyped } from "../values/typed-text.js";
import type { Value } from "../values/value.js";
import { fill, held } from "./binding.js";
import type { CommandRule, Macros } from "./macro.js";
import { SIZING } from "./parameters.js";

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
      const value = meant(entered);
      control.value = shown(value) ?? entered;
      fill(shape.binding, value, frame);
    },
  };
  frame.add(control);
}

/** The text that a field begins with. The values before it say only how large the field is. */
function takeText(args: Arguments): string {
  const [first, rows] = [args.optional(STRING), args.optional(NUMBER)];
  const isSize = rows !== undefined || (first !== undefined && SIZING.has(first));
  return args.optional(STRING) ?? (isSize ? "" : first) ?? "";
}

/** Without a script there are no keystrokes to replace, so forced text is there from the start. */
const typing =
  (control: "line" | "lines", isForced = false): CommandRule =>
  (args) => {
    const [binding, text] = [args.optional(BINDING), takeText(args)];
    const shown = (value: Value) => (typeof value === "string" ? asPlain(value) : undefined);
    const meant = isForced ? () => text : asTyped;
    return (frame) => addControl({ control, binding }, text, { shown, meant }, frame);
  };

export const CONTROLS: Macros = {
  commands: {
    input: typing("line"),
    "input-box": typing("lines"),
    "force-input": typing("line", true),
    "force-input-box": typing("lines", true),

    dropdown: (args) => {
      const [binding, given] = [args.next(BINDING), args.rest(STRING, 2)];
      // An empty string only draws a line between options.
      const values = given.filter((value) => value !== "");
      const [first] = values;
      if (first === undefined) fail("(dropdown:) needs some options that are not empty.");
      return (frame) => {
        const options = values.map((value) => asPlain(value).replace(/\s+/g, " ").trim());
        const shown = (value: Value) =>
          options[values.findIndex((other) => same(other, value, frame))];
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
