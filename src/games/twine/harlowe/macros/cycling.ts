import { fail } from "../story-error.js";
import { same } from "../values/compare.js";
import { BINDING, STRING } from "../values/kinds.js";
import { fill, held } from "./binding.js";
import type { CommandRule, Macros } from "./macro.js";
import { asLabel } from "./parameters.js";

const cycling =
  (wraps: boolean): CommandRule =>
  (args) => {
    const [binding, labels] = [args.optional(BINDING), args.rest(STRING, 2)];
    if (labels[0] === "") fail(`The first string of ${args.macro} must not be empty.`);
    return (outer) => {
      const frame = outer.within(outer.addBox(), outer.scope);
      const { box, page } = frame;
      const heldAt = () => {
        const value = held(binding, frame);
        return value === undefined ? -1 : labels.findIndex((label) => same(label, value, frame));
      };
      const turnTo = (index: number): void => {
        const label = labels[index] ?? "";
        const isLast = label === "" || (!wraps && index === labels.length - 1);
        const calls = [{ name: "cyclinglink", args: [binding ?? "", index, ...labels] }];
        const run = () => turnTo((index + 1) % labels.length);
        fill(binding, label, frame);
        box.children = [];
        box.action = isLast ? undefined : { origin: { calls }, repeats: true, run };
        box.follow = () => {
          const wanted = heldAt();
          if (wanted >= 0 && labels[wanted] !== label) turnTo(wanted);
        };
        if (page.played > 0) page.fresh.push(box);
        frame.print(asLabel(label));
      };
      turnTo(Math.max(0, heldAt()));
    };
  };

export const CYCLING: Macros = {
  commands: { "cycling-link": cycling(true), "seq-link sequence-link": cycling(false) },
};
