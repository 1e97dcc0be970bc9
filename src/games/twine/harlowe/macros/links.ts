import type { Box } from "../page/parts.js";
import type { Frame } from "../run/frame.js";
import type { Waiting } from "../run/plan.js";
import { CHANGER, HOOK_NAME } from "../values/kinds.js";
import type { Changer } from "../values/value.js";
import { soleAddress } from "./addresses.js";
import type { ChangerRule, Macros } from "./macro.js";
import { asLabel, looksOf, takeLabel } from "./parameters.js";
import { eachNamed, show } from "./showing.js";

export function addLabel(label: string, style: Changer | undefined, frame: Frame): Box {
  const box = frame.addBox({ looks: looksOf(style, frame) });
  frame.print(asLabel(label), box);
  return box;
}

/** `click` readies the hook's box, before the hook runs into it. */
const linking =
  (click: (hook: Box, link: Box) => void, repeats = false): ChangerRule =>
  (args) => {
    const [label, style] = [takeLabel(args), args.optional(CHANGER)];
    const set = ({ frame, origin, reveal }: Waiting) => {
      const href = soleAddress(origin.content, frame);
      const link = addLabel(label, style, frame);
      const run = () => {
        click(frame.box, link);
        reveal();
      };
      if (href) link.href = href;
      else link.action = { origin, repeats, run };
    };
    return (plan) => plan.gates.push({ shows: true, set });
  };

export const LINKS: Macros = {
  changers: {
    "link link-replace": linking((hook) => {
      hook.children = [];
    }),
    "link-reveal link-append": linking((_hook, link) => {
      link.action = undefined;
    }),
    "link-repeat": linking(() => {}, true),
    "link-rerun": linking((hook, link) => {
      hook.children = [link];
    }, true),
  },
  commands: {
    "link-show": (args) => {
      const [label, names] = [takeLabel(args), args.rest(HOOK_NAME, 1)];
      return (frame) => {
        const link = addLabel(label, undefined, frame);
        link.action = {
          origin: { calls: [{ name: "show", args: names }] },
          run() {
            link.action = undefined;
            eachNamed(names, show, frame);
          },
        };
      };
    },
  },
};
