import type { Look } from "../../../../engine/look.js";
import { hueOf, readColour } from "../../markup/colour.js";
import { readCss } from "../../markup/css.js";
import { boxesOf } from "../page/targets.js";
import { looseName } from "../syntax/expression.js";
import type { Arguments } from "../values/arguments.js";
import { ANYTHING, COLOUR, either, NUMBER, STRING } from "../values/kinds.js";
import { type ChangerRule, type Macros, nothing } from "./macro.js";
import { looksOf, STYLE, TARGET } from "./parameters.js";

const TEXT_STYLES: ReadonlyMap<string, Look> = new Map([
  ...(["bold", "italic", "underline", "strike"] as const).map((look) => [look, look] as const),
  ["doubleunderline", "underline"],
  ["wavyunderline", "underline"],
  ["doublestrike", "strike"],
  ["wavystrike", "strike"],
  ["superscript", "raised"],
  ["subscript", "lowered"],
  ["mark", "marked"],
]);

/** They move, blur, tint or place their text in ways that only a script or a stylesheet can. */
const PLAIN_CHANGERS = [
  "transition t8n transition-time t8n-time transition-delay t8n-delay transition-skip t8n-skip",
  "transition-depart t8n-depart transition-arrive t8n-arrive hover-style action opacity",
  "background bg text-indent text-rotate text-rotate-x text-rotate-y text-rotate-z",
  "border-size b4r-size border-colour b4r-colour border-color b4r-color corner-radius",
  "enchant-in link-style line-style char-style",
].join(" ");

const looking =
  (choose: (args: Arguments) => readonly Look[], isBlock = false): ChangerRule =>
  (args) => {
    const looks = choose(args);
    return (plan) => {
      plan.looks = [...new Set([...plan.looks, ...looks])];
      plan.isBlock ||= isBlock;
    };
  };

const always = (...looks: Look[]) => {
  return (args: Arguments) => args.rest(ANYTHING) && looks;
};

function alignment(arrow: string): Look[] {
  if (/^=+><=+$/.test(arrow)) return ["centre"];
  return /^=+>$/.test(arrow) ? ["right"] : [];
}

export const STYLES: Macros = {
  changers: {
    [PLAIN_CHANGERS]: looking(always()),
    "box float-box button": looking(always(), true),
    "border b4r": looking((args) => (args.rest(STRING, 1)[0] === "none" ? [] : ["boxed"])),
    align: looking((args) => alignment(args.next(STRING)), true),
    font: looking((args) => readCss(`font-family:${args.next(STRING)}`).looks),
    "text-style": looking((args) =>
      args.rest(STRING, 1).flatMap((name) => TEXT_STYLES.get(looseName(name)) ?? []),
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
      const { looks, unseen } = readCss(args.next(STRING));
      return (plan) => {
        plan.looks = [...new Set([...plan.looks, ...looks])];
        plan.unseen ||= unseen;
      };
    },
  },
  commands: {
    "animate scroll link-fullscreen icon-fullscreen checkbox-fullscreen": (args) =>
      args.rest(ANYTHING) && nothing,
    enchant: (args) => {
      const [target, style] = [args.next(TARGET), args.next(STYLE)];
      return (frame) => frame.page.enchant({ target, looks: looksOf(style, frame) });
    },
    change: (args) => {
      const [target, style] = [args.next(TARGET), args.next(STYLE)];
      return (frame) => {
        const { page } = frame;
        const looks = looksOf(style, frame);
        for (const box of boxesOf(target, page)) {
          if (box === page.passageBox) continue;
          page.trail.set(box, "looks", [...new Set([...box.looks, ...looks])]);
        }
      };
    },
  },
};
