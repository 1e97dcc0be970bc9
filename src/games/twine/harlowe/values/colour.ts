import { type Rgba, toHsl } from "../../markup/colour.js";
import { fail, unsupported } from "../story-error.js";
import { describe } from "./describe.js";
import { toLch } from "./lch.js";
import { wordOf } from "./position.js";
import type { Colour, Value } from "./value.js";

/** Channels that stray are brought back into range, and none is too faint to divide by. */
export function colourOf([red, green, blue, opacity]: Rgba): Colour {
  const within = (channel: number, most = 255) =>
    Math.min(most, Math.max(0, Number(channel.toFixed(6))));
  return { type: "colour", rgba: [within(red), within(green), within(blue), within(opacity, 1)] };
}

/** Harlowe's sum of two colours is a little brighter than their average. */
export function blend({ rgba: a }: Colour, { rgba: b }: Colour): Colour {
  const channel = (index: 0 | 1 | 2) => Math.round((a[index] + b[index]) * 0.6);
  return colourOf([channel(0), channel(1), channel(2), (a[3] + b[3]) / 2]);
}

export function channelOf({ rgba }: Colour, key: Value): Value {
  if (key === "angle" || key === "stops") unsupported(`Reading the ${key} of a gradient`);
  if (key === "lch") {
    const { l, c, h } = toLch(rgba);
    return { type: "datamap", entries: Object.entries({ l, c, h }) };
  }
  const index = [..."rgbahsl"].indexOf(wordOf(key));
  return (
    [...rgba, ...toHsl(rgba)][index] ??
    fail(`A colour has r, g, b, a, h, s, l and lch, not ${describe(key)}.`)
  );
}
