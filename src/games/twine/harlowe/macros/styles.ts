import type { TextStyle } from "../../../../engine/node.js";
import { nearestColourStyle, parseColour, parseCss } from "../../markup/css.js";
import { findTargetBoxes } from "../page/targets.js";
import { normaliseName } from "../syntax/ast.js";
import type { MacroArguments, ParameterType } from "../values/signature.js";
import {
  ANY_VALUE,
  COLOUR,
  NUMBER,
  parameterType,
  STRING,
  unionType,
} from "../values/signature.js";
import type { Value } from "../values/value.js";
import type { ChangerDefinition, MacroTable } from "./macro.js";
import {
  CHANGER_OR_LAMBDA,
  doNothing,
  HOOK_OR_TEXT,
  resolveStyling,
  SIZING_LINE,
} from "./macro.js";

/** They move, blur, tint or place their text in ways that only a script or a stylesheet can. */
const IGNORED_CHANGERS = [
  "background bg border-colour b4r-colour border-color b4r-color",
  "hover-style action enchant-in link-style line-style char-style",
].join(" ");

const IGNORED_NUMBER_CHANGERS = [
  "transition-time t8n-time transition-delay t8n-delay transition-skip t8n-skip opacity",
  "text-indent text-rotate text-rotate-x text-rotate-y text-rotate-z",
  "border-size b4r-size corner-radius",
].join(" ");

/** The text styles that have a look. The rest move or distort their text, which is left plain. */
const TEXT_STYLES_BY_NAME: ReadonlyMap<string, TextStyle> = new Map([
  ...(["bold", "italic", "underline", "strike"] as const).map((look) => [look, look] as const),
  ["doubleunderline", "underline"],
  ["wavyunderline", "underline"],
  ["doublestrike", "strike"],
  ["wavystrike", "strike"],
  ["superscript", "raised"],
  ["subscript", "lowered"],
  ["mark", "marked"],
]);

function oneOf(noun: string, ...lists: string[]) {
  const names = new Set(lists.flatMap((list) => list.split(" ")));
  return parameterType<string>(
    noun,
    (value) => STRING.has(value) && names.has(normaliseName(value)),
  );
}

const TEXT_STYLE = oneOf(
  'a style such as "bold"',
  ...TEXT_STYLES_BY_NAME.keys(),
  "blink blur blurrier buoy condense emboss expand fadeinout fidget flat mirror none outline",
  "rumble shadow shudder smear sway tall upsidedown",
);

const TRANSITION = oneOf(
  'a transition such as "dissolve"',
  "blur dissolve fade flicker instant pulse rumble shudder zoom",
  ...["up", "down", "left", "right"].map((way) => `fade${way} slide${way}`),
);

const BORDER = oneOf(
  'a border such as "solid"',
  "dashed dotted double groove inset none outset ridge solid",
);

const ARROW = parameterType<string>(
  'an arrow such as "==>" or "=><="',
  (value) => STRING.has(value) && /^(==+>|<=+|=+><=+|<==+>)$/.test(value),
);

const styleChanger =
  (choose: (args: MacroArguments) => readonly TextStyle[], isBlock = false): ChangerDefinition =>
  (args) => {
    const looks = choose(args);
    return (plan) => {
      plan.looks = [...new Set([...plan.looks, ...looks])];
      plan.isBlock ||= isBlock;
    };
  };

const always = (...looks: TextStyle[]) => {
  return (args: MacroArguments) => args.rest(ANY_VALUE) && looks;
};

function alignmentStyles(arrow: string): TextStyle[] {
  if (/^=+><=+$/.test(arrow)) return ["centre"];
  return /^=+>$/.test(arrow) ? ["right"] : [];
}

const checkOnly = (kind: ParameterType<Value>) => (args: MacroArguments) => {
  args.next(kind);
  return always()(args);
};

export const STYLE_MACROS: MacroTable = {
  changers: {
    [IGNORED_CHANGERS]: styleChanger(checkOnly(ANY_VALUE)),
    [IGNORED_NUMBER_CHANGERS]: styleChanger(checkOnly(NUMBER)),
    "transition t8n transition-depart t8n-depart transition-arrive t8n-arrive": styleChanger(
      checkOnly(TRANSITION),
    ),
    "box float-box": styleChanger(checkOnly(SIZING_LINE), true),
    button: styleChanger(always(), true),
    "border b4r": styleChanger((args) => (args.rest(BORDER, 1)[0] === "none" ? [] : ["boxed"])),
    align: styleChanger((args) => alignmentStyles(args.next(ARROW)), true),
    font: styleChanger((args) => parseCss(`font-family:${args.next(STRING)}`).looks),
    "text-style": styleChanger((args) =>
      args
        .rest(TEXT_STYLE, 1)
        .flatMap((name) => TEXT_STYLES_BY_NAME.get(normaliseName(name)) ?? []),
    ),
    "text-size size": styleChanger((args) => {
      const scale = args.next(NUMBER);
      return scale >= 1.2 ? ["larger"] : scale <= 0.85 ? ["smaller"] : [];
    }),
    "text-colour text-color colour color": styleChanger((args) => {
      const given = args.next(unionType(STRING, COLOUR));
      const colour = typeof given === "string" ? parseColour(given) : given.rgba;
      return colour ? nearestColourStyle(colour) : [];
    }),
    css: (args) => {
      const css = args.next(STRING);
      const { looks, unseen } = parseCss(css);
      return (plan) => {
        plan.looks = [...new Set([...plan.looks, ...looks])];
        plan.unseen ||= unseen;
        plan.isBlock ||= /display: ?(block|flex|grid)/i.test(css);
      };
    },
  },
  commands: {
    "animate scroll link-fullscreen icon-fullscreen checkbox-fullscreen": (args) =>
      args.rest(ANY_VALUE) && doNothing,
    enchant: (args) => {
      const [target, style] = [args.next(HOOK_OR_TEXT), args.next(CHANGER_OR_LAMBDA)];
      return (frame) => frame.page.enchant({ target, ...resolveStyling(style, frame) });
    },
    change: (args) => {
      const [target, style] = [args.next(HOOK_OR_TEXT), args.next(CHANGER_OR_LAMBDA)];
      return (frame) => {
        const { page } = frame;
        const { looks, unseen } = resolveStyling(style, frame);
        for (const box of findTargetBoxes(target, page)) {
          if (box === page.passageBox) continue;
          page.undoLog.set(box, "looks", [...new Set([...box.looks, ...looks])]);
          if (unseen) page.undoLog.set(box, "unseen", true);
        }
      };
    },
  },
};
