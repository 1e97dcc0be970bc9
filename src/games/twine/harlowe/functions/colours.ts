import { fromHsl } from "../../markup/colour.js";
import { fail } from "../story-error.js";
import type { Arguments } from "../values/arguments.js";
import { colourOf } from "../values/colour.js";
import { COLOUR, kind, NUMBER, STRING } from "../values/kinds.js";
import { fromLch, type Lch, toLch } from "../values/lch.js";
import { wordOf } from "../values/position.js";
import type { Functions } from "./function.js";
import { COUNT } from "./parameters.js";

const upTo = (most: number) =>
  kind<number>(
    `a number from 0 to ${most}`,
    (value) => NUMBER.has(value) && value >= 0 && value <= most,
  );
const [SHARE, CHANNEL, CHROMA] = [upTo(1), upTo(255), upTo(132)];

/** How far round the wheel from the background are the text, links and links under the pointer. */
const PALETTES: ReadonlyMap<string, readonly number[]> = new Map([
  ["mono", [0, 0, 0]],
  ["adjacent", [-30, 0, 30]],
  ["triad", [-140, 140, 180]],
]);

const nextHue = (args: Arguments) => Math.round(args.next(NUMBER)) % 360;
const nextOpacity = (args: Arguments) => args.optional(SHARE) ?? 1;
const nextLch = (args: Arguments) => toLch(args.next(COLOUR).rgba);
const lchColour = (lch: Lch) => colourOf(fromLch(lch));

export const COLOURS: Functions = {
  "rgb rgba": (args) =>
    colourOf([args.next(CHANNEL), args.next(CHANNEL), args.next(CHANNEL), nextOpacity(args)]),

  "hsl hsla": (args) =>
    colourOf(fromHsl(nextHue(args), args.next(SHARE), args.next(SHARE), nextOpacity(args))),

  "lch lcha": (args) =>
    lchColour({
      l: args.next(SHARE),
      c: args.next(CHROMA),
      h: nextHue(args),
      a: nextOpacity(args),
    }),

  complement: (args) => {
    const colour = nextLch(args);
    return lchColour({ ...colour, h: colour.h + 180 });
  },

  mix: (args) => {
    const [first, a, second, b] = [
      args.next(SHARE),
      nextLch(args),
      args.next(SHARE),
      nextLch(args),
    ];
    const mixed = between(a, b, second / (first + second) || 0);
    return lchColour({ ...mixed, a: mixed.a * Math.min(1, first + second) });
  },

  palette: (args) => {
    const turns =
      PALETTES.get(wordOf(args.next(STRING)).toLowerCase()) ??
      fail(`${args.macro} starts with "mono", "adjacent" or "triad".`);
    const background = args.next(COLOUR);
    const { l, h } = toLch(background.rgba);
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
    const [, , first] = [args.next(NUMBER), args.next(COUNT), args.next(COLOUR)];
    args.rest(COLOUR, 1);
    return first;
  },
};

/** The hue goes the short way round, and a grey has none to give. */
function between(from: Lch, to: Lch, share: number): Lch {
  const along = (part: keyof Lch) => from[part] + (to[part] - from[part]) * share;
  const turn = ((to.h - from.h + 540) % 360) - 180;
  const h = from.c < 2 ? to.h : to.c < 2 ? from.h : from.h + turn * share;
  return { l: along("l"), c: along("c"), h, a: along("a") };
}
