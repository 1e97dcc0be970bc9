/** An exact decimal, `units × 10^exponent`. Floats would let 0.1 + 0.2 miss a tolerance. */
export interface Decimal {
  readonly units: bigint;
  readonly exponent: number;
}

const NUMBER = /^([+-]?) ?([\d.,' ]{1,100})(?:e([+-]?\d{1,3}))?$/i;

/** Thousands, or the lakhs and crores of India, with one separator throughout. */
const GROUPED = /^[1-9]\d{0,2}([.,' ])(?:(?:\d{3}\1)*|(?:\d{2}\1)*)\d{3}$/;

/** Decimals may be spaced in threes. "1.5 2" is two numbers. */
const DECIMALS = /^(?:\d+|(?:\d{3} )+\d{1,3})$/;

/** The mark that a language writes before decimals. An unknown language gets "." on every host. */
export function decimalMarkOf(language: string): string {
  return new Intl.NumberFormat([language, "en"]).format(1.5).includes(",") ? "," : ".";
}

/** Reads a number as people write them. `decimalMark` decides only what could be read both ways. */
export function parseDecimal(text: string, decimalMark: string): Decimal | undefined {
  const [, sign, figures, power = "0"] = NUMBER.exec(text) ?? [];
  if (figures === undefined) return undefined;

  const last = Math.max(figures.lastIndexOf("."), figures.lastIndexOf(","));
  const mark = figures[last];
  const isOnlyMark = mark !== undefined && figures.indexOf(mark) === last;
  const isDecimal = isOnlyMark && (mark === decimalMark || !GROUPED.test(figures));
  const whole = isDecimal ? figures.slice(0, last) : figures;
  const fraction = isDecimal ? figures.slice(last + 1) : "";

  // Leading zeros make a code, such as 007, and not a number.
  const wellFormed = /^(0|[1-9]\d*|)$/.test(whole) || GROUPED.test(whole);
  if (!wellFormed || (isDecimal && !DECIMALS.test(fraction))) return undefined;
  const decimals = fraction.replaceAll(" ", "");
  const units = BigInt(`${sign}${whole.replace(/\D/g, "")}${decimals}`);
  return reduced(units, Number(power) - decimals.length);
}

/** Drops trailing zeros, so that equal numbers have equal parts. */
function reduced(units: bigint, exponent: number): Decimal {
  if (units === 0n) return { units, exponent: 0 };
  return units % 10n === 0n ? reduced(units / 10n, exponent + 1) : { units, exponent };
}

/** An exact number. Its denominator is positive. */
export type Fraction = readonly [numerator: bigint, denominator: bigint];

export function fractionOf({ units, exponent }: Decimal): Fraction {
  const scale = 10n ** BigInt(Math.abs(exponent));
  return exponent < 0 ? [units, scale] : [units * scale, 1n];
}

const FRACTION = /^([+-]?) ?(?:(\d{1,30}) (?=\d+ ?\/))?([\d.,]+) ?\/ ?(-?[\d.,]+)$/;

/** Reads "7/8", or a mixed number such as "1 1/2". */
export function parseFraction(text: string, decimalMark: string): Fraction | undefined {
  const [, sign, whole = "0", ...parts] = FRACTION.exec(text) ?? [];
  const [top, bottom] = parts.map((part) => parseDecimal(part, decimalMark));
  if (!top || !bottom || bottom.units === 0n) return undefined;
  const [[a, b], [c, d]] = [fractionOf(top), fractionOf(bottom)];
  const [numerator, denominator] = c < 0n ? [-a * d, -b * c] : [a * d, b * c];
  const size = BigInt(whole) * denominator + numerator;
  return [sign === "-" ? -size : size, denominator];
}

export function isWithin([a, b]: Fraction, [c, d]: Fraction, tolerance: Decimal): boolean {
  const [most, scale] = fractionOf(tolerance);
  const difference = (a * d - c * b) * scale;
  return (difference < 0n ? -difference : difference) <= most * b * d;
}
