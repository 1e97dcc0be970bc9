import type { TextStyle } from "../../../../engine/node.js";
import { hueOf, readColour } from "../../markup/colour.js";
import { readCss } from "../../markup/css.js";
import { boxesOf } from "../page/targets.js";
import { looseName } from "../syntax/expression.js";
import type { Arguments } from "../values/arguments.js";
import { ANYTHING, COLOUR, either, type Kind, NUMBER, STRING } from "../values/kinds.js";
import type { Value } from "../values/value.js";
import { type ChangerRule, type Macros, nothing } from "./macro.js";
import { SIZING, STYLE, stylingOf, TARGET } from "./parameters.js";
import { ARROW, BORDER, TEXT_LOOKS, TEXT_STYLE, TRANSITION } from "./style-names.js";

/** They move, blur, tint or place their text in ways that only a script or a stylesheet can. */
const PLAIN_CHANGERS = [
  "background bg border-colour b4r-colour border-color b4r-color",
  "hover-style action enchant-in link-style line-style char-style",
].join(" ");

const MEASURED_CHANGERS = [
  "transition-time t8n-time transition-delay t8n-delay transition-skip t8n-skip opacity",
  "text-indent text-rotate text-rotate-x text-rotate-y text-rotate-z",
  "border-size b4r-size corner-radius",
].join(" ");

const looking =
  (choose: (args: Arguments) => readonly TextStyle[], isBlock = false): ChangerRule =>
  (args) => {
    const looks = choose(args);
    return (plan) => {
      plan.looks = [...new Set([...plan.looks, ...looks])];
      plan.isBlock ||= isBlock;
    };
  };

const always = (...looks: TextStyle[]) => {
  return (args: Arguments) => args.rest(ANYTHING) && looks;
};

function alignment(arrow: string): TextStyle[] {
  if (/^=+><=+$/.test(arrow)) return ["centre"];
  return /^=+>$/.test(arrow) ? ["right"] : [];
}

const checking = (kind: Kind<Value>) => (args: Arguments) => {
  args.next(kind);
  return always()(args);
};

export const STYLES: Macros = {
  changers: {
    [PLAIN_CHANGERS]: looking(checking(ANYTHING)),
    [MEASURED_CHANGERS]: looking(checking(NUMBER)),
    "transition t8n transition-depart t8n-depart transition-arrive t8n-arrive": looking(
      checking(TRANSITION),
    ),
    "box float-box": looking(checking(SIZING), true),
    button: looking(always(), true),
    "border b4r": looking((args) => (args.rest(BORDER, 1)[0] === "none" ? [] : ["boxed"])),
    align: looking((args) => alignment(args.next(ARROW)), true),
    font: looking((args) => readCss(`font-family:${args.next(STRING)}`).looks),
    "text-style": looking((args) =>
      args.rest(TEXT_STYLE, 1).flatMap((name) => TEXT_LOOKS.get(looseName(name)) ?? []),
    ),
    "text-size size": looking((args) => {
      const scale = args.next(NUMBER);
      return scale >= 1.2 ? ["larger"] : scale <= 0.85 ? ["smaller"] : [];
    }),
    "text-colour text-color colour color": looking((args) => {
      const given = args.next(either(STRING, COLOUR));
      const colour = typeof given === "string" ? readColour(given) : given.rgba;
      return colour ? hueOf(colour) : [];
    }),
    css: (args) => {
      const css = args.next(STRING);
      const { looks, unseen } = readCss(css);
      return (plan) => {
        plan.looks = [...new Set([...plan.looks, ...looks])];
        plan.unseen ||= unseen;
        plan.isBlock ||= /display: ?(block|flex|grid)/i.test(css);
      };
    },
  },
  commands: {
    "animate scroll link-fullscreen icon-fullscreen checkbox-fullscreen": (args) =>
      args.rest(ANYTHING) && nothing,
    enchant: (args) => {
      const [target, style] = [args.next(TARGET), args.next(STYLE)];
      return (frame) => frame.page.enchant({ target, ...stylingOf(style, frame) });
    },
    change: (args) => {
      const [target, style] = [args.next(TARGET), args.next(STYLE)];
      return (frame) => {
        const { page } = frame;
        const { looks, unseen } = stylingOf(style, frame);
        for (const box of boxesOf(target, page)) {
          if (box === page.passageBox) continue;
          page.trail.set(box, "looks", [...new Set([...box.looks, ...looks])]);
          if (unseen) page.trail.set(box, "unseen", true);
        }
      };
    },
  },
};
