import { convertHslToRgb, convertRgbToHsl } from "culori/fn";
import type { TextStyle } from "../../../engine/node.js";

export interface CssStyling {
  readonly looks: readonly TextStyle[];
  readonly unseen: boolean;
  readonly width: number | undefined;
}

const LOOKS_BY_DECLARATION: readonly (readonly [RegExp, TextStyle])[] = [
  [/^font-weight:(bold|[6-9]00)/, "bold"],
  [/^font-style:(italic|oblique)/, "italic"],
  [/^text-decoration(-line)?:.*underline/, "underline"],
  [/^text-decoration(-line)?:.*line-through/, "strike"],
  [/^(text-transform:uppercase|font-variant:small-caps)/, "capitals"],
  [/^font-family:.*(mono|courier|consol)/, "mono"],
  [/^font-size:(x*-?large|1[2-9]\d%|[2-9]\d\d%|(1\.[2-9]|[2-9])[.\d]*r?em|[3-9]\dp[xt])/, "larger"],
  [/^font-size:(x*-?small|[1-8]\d%|0?\.[1-8]\d*r?em|(\d|1[0-4])p[xt])/, "smaller"],
  [/^text-align:center/, "centre"],
  [/^text-align:right/, "right"],
  [/^border(-style)?:.*(solid|dashed|dotted|double)/, "boxed"],
];

const MAX_DECLARATIONS = 100;
const MAX_DECLARATION_LENGTH = 200;

/** Finds the looks that some CSS asks for. The rest of it could make a page unsafe or illegible. */
export function parseCss(css: string): CssStyling {
  const declarations = css
    .toLowerCase()
    .split(";", MAX_DECLARATIONS)
    .map((part) => part.slice(0, MAX_DECLARATION_LENGTH).trim().replace(/ *: */, ":"));
  const declared = (property: string) =>
    declarations.findLast((part) => part.startsWith(`${property}:`))?.slice(property.length + 1);
  const looks = LOOKS_BY_DECLARATION.flatMap(([pattern, look]) =>
    declarations.some((part) => pattern.test(part)) ? look : [],
  );
  const colour = parseColour(declared("color") ?? "");
  return {
    looks: colour ? [...looks, ...nearestColourStyle(colour)] : looks,
    unseen: declared("display")?.startsWith("none") ?? false,
    width: Number(declared("width")?.match(/^(\d+)px/)?.[1]) || undefined,
  };
}

export type Rgba = readonly [red: number, green: number, blue: number, opacity: number];

/** The colours that Harlowe has words for, in its own shades. */
export const NAMED_COLOURS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ red: "e61919", orange: "e68019", yellow: "e5e619", lime: "80e619", green: "19e619" },
    ...{ cyan: "19e5e6", aqua: "19e5e6", blue: "197fe6", navy: "1919e6", purple: "7f19e6" },
    ...{ fuchsia: "e619e5", magenta: "e619e5", white: "fff", black: "000" },
    ...{ gray: "888", grey: "888", transparent: "00000000" },
  }),
);

/** Most other names in CSS hold one of Harlowe's, as "darkred" does. */
const OTHER_NAMES = Object.entries({
  ...{ pink: "f6b", violet: "a4e", indigo: "40a", gold: "fc0", brown: "a52", teal: "088" },
  ...{ turquoise: "4dd", crimson: "d13", maroon: "800", olive: "880", silver: "aaa" },
});

export function parseColour(text: string): Rgba | undefined {
  const word = text.trim().toLowerCase();
  const channels = word.match(/^rgba?\(([\d\s,.]+)\)/)?.[1]?.match(/[\d.]+/g);
  if (channels) {
    const [red = 0, green = 0, blue = 0, opacity = 1] = channels.map((part) => Number(part) || 0);
    return [red, green, blue, opacity];
  }
  const digits =
    word.match(/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})\b/)?.[1] ??
    [...NAMED_COLOURS, ...OTHER_NAMES].find(([name]) => word.includes(name))?.[1];
  const pairs = (digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits)?.match(/../g);
  if (!pairs) return undefined;
  const [red = 0, green = 0, blue = 0, opacity = 255] = pairs.map((pair) => parseInt(pair, 16));
  return [red, green, blue, opacity / 255];
}

/** Hue in degrees, with saturation and lightness from 0 to 1. */
export function rgbToHsl([red, green, blue]: Rgba): [number, number, number] {
  const { h = 0, s, l } = convertRgbToHsl({ r: red / 255, g: green / 255, b: blue / 255 });
  return [Math.round(h) % 360, s, l];
}

/** Channels are rounded down, as Harlowe rounds them. */
export function hslToRgb(h: number, s: number, l: number, opacity = 1): Rgba {
  const { r, g, b } = convertHslToRgb({ h, s, l });
  return [Math.floor(r * 255), Math.floor(g * 255), Math.floor(b * 255), opacity];
}

/** Each hue, and the degree at which it ends. */
const WHEEL: readonly (readonly [TextStyle, number])[] = [
  ["red", 15],
  ["orange", 42],
  ["yellow", 70],
  ["green", 160],
  ["teal", 195],
  ["blue", 255],
  ["purple", 290],
  ["pink", 342],
];

/** The nearest legible colour. Black and white get none: their background is not shown. */
export function nearestColourStyle(colour: Rgba): TextStyle[] {
  const [hue, saturation, lightness] = rgbToHsl(colour);
  if (lightness < 0.12 || lightness > 0.92) return [];
  if (saturation < 0.2) return lightness > 0.3 && lightness < 0.7 ? ["muted"] : [];
  return [WHEEL.find(([, end]) => hue < end)?.[0] ?? "red"];
}
