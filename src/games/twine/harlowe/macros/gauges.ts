import type { Frame } from "../run/frame.js";
import { readPlace } from "../run/variables.js";
import { fail } from "../story-error.js";
import { describe } from "../values/describe.js";
import { ANYTHING, BINDING, NUMBER, STRING } from "../values/kinds.js";
import type { Binding } from "../values/value.js";
import type { Macros } from "./macro.js";
import { SIZING } from "./parameters.js";

/** Shows a number on a line of its own, and again whenever its variable has changed. */
function addGauge(binding: Binding, outer: Frame, write: (count: number, frame: Frame) => void) {
  let shown = readPlace(binding, outer);
  if (typeof shown !== "number") fail(`${binding.variable} is ${describe(shown)}, not a number.`);
  const frame = outer.within(outer.addBox({ tag: "div", looks: ["boxed"] }));
  frame.box.follow = () => {
    const count = readPlace(binding, frame);
    if (typeof count !== "number" || count === shown) return;
    shown = count;
    frame.box.children = [];
    write(count, frame);
  };
  write(shown, frame);
}

export const GAUGES: Macros = {
  commands: {
    meter: (args) => {
      const [binding, most] = [args.next(BINDING), args.next(NUMBER), args.next(SIZING)];
      const [label] = [args.optional(STRING), args.optional(ANYTHING)];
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
