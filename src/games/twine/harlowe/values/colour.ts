import { type Rgba, rgbToHsl } from "../../markup/css.js";
import { fail, failUnsupported } from "../story-error.js";
import { describeValue } from "./describe.js";
import { propertyNameOf } from "./property.js";
import type { HarloweColour, HarloweValue } from "./value.js";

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

export function getColourProperty({ rgba }: HarloweColour, key: HarloweValue): HarloweValue {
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

type Triple = readonly [number, number, number];
type Matrix = readonly [Triple, Triple, Triple];

/** Between linear sRGB and XYZ, with each of X, Y and Z as a share of the D50 white. */
const TO_XYZ: Matrix = [
  [0.45225, 0.39935, 0.1484],
  [0.2225, 0.71688, 0.06062],
  [0.01688, 0.11767, 0.86545],
];
const FROM_XYZ: Matrix = [
  [3.02173, -1.61687, -0.40486],
  [-0.94375, 1.91614, 0.02761],
  [0.06937, -0.22899, 1.15962],
];
const DEGREE = Math.PI / 180;
/** Below this, CIELAB's cube root gives way to a straight line. */
const KNEE = 6 / 29;

const each = ([a, b, c]: Triple, change: (part: number) => number): Triple => [
  change(a),
  change(b),
  change(c),
];

function times([top, middle, bottom]: Matrix, [a, b, c]: Triple): Triple {
  const dot = (row: Triple) => row[0] * a + row[1] * b + row[2] * c;
  return [dot(top), dot(middle), dot(bottom)];
}

export function rgbaToLch([red, green, blue, a]: Rgba): LchColour {
  const linear = each([red / 255, green / 255, blue / 255], (part) =>
    part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4,
  );
  const [x, y, z] = each(times(TO_XYZ, linear), (part) =>
    part > KNEE ** 3 ? Math.cbrt(part) : part / (3 * KNEE ** 2) + 4 / 29,
  );
  const [across, up] = [500 * (x - y), 200 * (y - z)];
  const h = (Math.atan2(up, across) / DEGREE + 360) % 360;
  return { l: (116 * y - 16) / 100, c: Math.hypot(across, up), h, a };
}

/** A colour that no screen can show comes out with channels beyond 0 to 255. */
export function lchToRgba({ l, c, h, a }: LchColour): Rgba {
  const y = (100 * l + 16) / 116;
  const [across, up] = [c * Math.cos(h * DEGREE), c * Math.sin(h * DEGREE)];
  const xyz = each([y + across / 500, y, y - up / 200], (part) =>
    part > KNEE ? part ** 3 : 3 * KNEE ** 2 * (part - 4 / 29),
  );
  const channels = each(times(FROM_XYZ, xyz), (part) =>
    Math.round(255 * (part <= 0.0031308 ? part * 12.92 : 1.055 * part ** (1 / 2.4) - 0.055)),
  );
  return [...channels, a];
}
