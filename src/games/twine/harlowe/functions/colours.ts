import { hslToRgb } from "../../markup/css.js";
import { fail } from "../story-error.js";
import { type LchColour, lchToRgba, makeColour, rgbaToLch } from "../values/colour.js";
import {
  COLOUR,
  type MacroArguments,
  NON_NEGATIVE_INTEGER,
  NUMBER,
  parameterType,
  STRING,
} from "../values/signature.js";
import { propertyNameOf } from "../values/text.js";
import type { BuiltinTable } from "./builtins.js";

const numberUpTo = (most: number) =>
  parameterType<number>(
    `a number from 0 to ${most}`,
    (value) => NUMBER.has(value) && value >= 0 && value <= most,
  );
const [SHARE, CHANNEL, CHROMA] = [numberUpTo(1), numberUpTo(255), numberUpTo(132)];

/** How far round the wheel from the background are the text, links and links under the pointer. */
const PALETTES: ReadonlyMap<string, readonly number[]> = new Map([
  ["mono", [0, 0, 0]],
  ["adjacent", [-30, 0, 30]],
  ["triad", [-140, 140, 180]],
]);

const nextHue = (args: MacroArguments) => Math.round(args.next(NUMBER)) % 360;
const nextAlpha = (args: MacroArguments) => args.optional(SHARE) ?? 1;
const nextLch = (args: MacroArguments) => rgbaToLch(args.next(COLOUR).rgba);
const lchColour = (lch: LchColour) => makeColour(lchToRgba(lch));

export const COLOUR_FUNCTIONS: BuiltinTable = {
  "rgb rgba": (args) =>
    makeColour([args.next(CHANNEL), args.next(CHANNEL), args.next(CHANNEL), nextAlpha(args)]),

  "hsl hsla": (args) =>
    makeColour(hslToRgb(nextHue(args), args.next(SHARE), args.next(SHARE), nextAlpha(args))),

  "lch lcha": (args) =>
    lchColour({ l: args.next(SHARE), c: args.next(CHROMA), h: nextHue(args), a: nextAlpha(args) }),

  complement: (args) => {
    const colour = nextLch(args);
    return lchColour({ ...colour, h: colour.h + 180 });
  },

  mix: (args) => {
    const [ofA, a, ofB, b] = [args.next(SHARE), nextLch(args), args.next(SHARE), nextLch(args)];
    const mixed = interpolateLch(a, b, ofB / (ofA + ofB) || 0);
    return lchColour({ ...mixed, a: mixed.a * Math.min(1, ofA + ofB) });
  },

  palette: (args) => {
    const turns =
      PALETTES.get(propertyNameOf(args.next(STRING)).toLowerCase()) ??
      fail(`${args.macro} starts with "mono", "adjacent" or "triad".`);
    const background = args.next(COLOUR);
    const { l, h } = rgbaToLch(background.rgba);
    const shade = (turn: number, index: number) =>
      lchColour({ l: l > 0.75 ? 0.3 + index / 10 : 0.9 - index / 10, c: 60, h: h + turn, a: 1 });
    return [background, ...turns.map(shade)];
  },

  // No background is ever shown, so the first colour stands for the whole of these two.
  gradient: (args) => {
    args.next(NUMBER);
    const [, first] = [args.next(SHARE), args.next(COLOUR), args.next(SHARE), args.next(COLOUR)];
    while (args.optional(SHARE) !== undefined) args.next(COLOUR);
    return first;
  },

  stripes: (args) => {
    const [, , first] = [args.next(NUMBER), args.next(NON_NEGATIVE_INTEGER), args.next(COLOUR)];
    args.rest(COLOUR, 1);
    return first;
  },
};

/** The hue goes the short way round, and a grey has none to give. */
function interpolateLch(from: LchColour, to: LchColour, share: number): LchColour {
  const along = (part: keyof LchColour) => from[part] + (to[part] - from[part]) * share;
  const turn = ((to.h - from.h + 540) % 360) - 180;
  const h = from.c < 2 ? to.h : to.c < 2 ? from.h : from.h + turn * share;
  return { l: along("l"), c: along("c"), h, a: along("a") };
}
