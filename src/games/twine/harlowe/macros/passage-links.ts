import { Interruption } from "../page/interruption.js";
import type { Action, Box } from "../page/parts.js";
import type { Frame } from "../run/frame.js";
import type { Waiting } from "../run/plan.js";
import { CHANGER, STRING } from "../values/kinds.js";
import type { Macros } from "./macro.js";
import { asLabel, looksOf, takeLabel } from "./parameters.js";

export function leadingTo(to: string): Action {
  return {
    origin: { calls: [{ name: "goto", args: [to] }] },
    to,
    run() {
      throw new Interruption({ kind: "go", to });
    },
  };
}

/** A link to a passage that is not there shows as its words alone. */
export function addPassageLink(to: string, write: (label: Frame) => void, frame: Frame): Box {
  const passage = frame.page.library.find(to);
  const box = frame.addBox(passage ? { action: leadingTo(passage.name) } : { looks: ["broken"] });
  if (!passage) frame.page.brokenLinks.set(to, frame.spot);
  write(frame.within(box));
  return box;
}

/** Both parts are markup, unless they are the very name of a passage. */
export function addWrittenLink(label: string, target: string, frame: Frame): Box {
  const isName = frame.page.library.find(target) !== undefined;
  const write = (inner: Frame) =>
    isName && label === target
      ? inner.printVerbatim(label)
      : inner.print(asLabel(label), inner.box);
  return addPassageLink(isName ? target : frame.wordsOf(target), write, frame);
}

export const PASSAGE_LINKS: Macros = {
  commands: {
    "link-goto": (args) => {
      const label = takeLabel(args);
      const target = args.optional(STRING) || label;
      return (frame) => addWrittenLink(label, target, frame);
    },
  },
  changers: {
    "link-reveal-goto": (args) => {
      const label = takeLabel(args);
      const [target, style] = [args.optional(STRING) || label, args.optional(CHANGER)];
      const set = ({ frame, origin, reveal }: Waiting) => {
        const link = addWrittenLink(label, target, frame);
        const leave = link.action;
        if (!leave) return;
        link.looks = looksOf(style, frame);
        link.action = {
          origin: { ...origin, calls: [...origin.calls, ...leave.origin.calls] },
          run() {
            link.action = undefined;
            reveal();
            leave.run();
          },
        };
      };
      return (plan) => plan.gates.push({ shows: true, set });
    },
  },
};
