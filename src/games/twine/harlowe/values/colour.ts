import { convertLabToLch, convertLabToRgb, convertLchToLab, convertRgbToLab } from "culori/fn";
import { type Rgba, rgbToHsl } from "../../markup/css.js";
import { fail, failUnsupported } from "../story-error.js";
import { describeValue } from "./describe.js";
import { propertyNameOf } from "./text.js";
import type { HarloweColour, Value } from "./value.js";

/** Channels that stray are brought back into range, and none is too faint to divide by. */
export function makeColour([red, green, blue, opacity]: Rgba): HarloweColour {
  const within = (channel: number, most = 255) =>
    Math.min(most, Math.max(0, Number(channel.toFixed(6))));
  return { type: "colour", rgba: [within(red), within(green), within(blue), within(opacity, 1)] };
}

/** Harlowe's sum of two colours is a little brighter than their average. */
export function addColours({ rgba: a }: HarloweColour, { rgba: b }: HarloweColour): HarloweColour {
  const channel = (index: 0 | 1 | 2) => Math.round((a[index] + b[index]) * 0.6);
  return makeColour([channel(0), channel(1), channel(2), (a[3] + b[3]) / 2]);
}

export function getColourProperty({ rgba }: HarloweColour, key: Value): Value {
  if (key === "angle" || key === "stops") failUnsupported(`Reading the ${key} of a gradient`);
  if (key === "lch") {
    const { l, c, h } = rgbaToLch(rgba);
    return { type: "datamap", entries: Object.entries({ l, c, h }) };
  }
  const index = [..."rgbahsl"].indexOf(propertyNameOf(key));
  return (
    [...rgba, ...rgbToHsl(rgba)][index] ??
    fail(`A colour has r, g, b, a, h, s, l and lch, not ${describeValue(key)}.`)
  );
}

/** CIE lightness from 0 to 1, chroma, hue in degrees, and opacity. */
export interface LchColour {
  readonly l: number;
  readonly c: number;
  readonly h: number;
  readonly a: number;
}

export function rgbaToLch([red, green, blue, a]: Rgba): LchColour {
  const lab = convertRgbToLab({ r: red / 255, g: green / 255, b: blue / 255 });
  const { l, c, h = 0 } = convertLabToLch(lab);
  return { l: l / 100, c, h, a };
}

/** A colour that no screen can show comes out with channels beyond 0 to 255. */
export function lchToRgba({ l, c, h, a }: LchColour): Rgba {
  const { r, g, b } = convertLabToRgb(convertLchToLab({ l: l * 100, c, h }));
  return [Math.round(r * 255), Math.round(g * 255), Math.round(b * 255), a];
}
