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

export function isWithin(a: Decimal, b: Decimal, tolerance: Decimal): boolean {
  const finest = Math.min(a.exponent, b.exponent, tolerance.exponent);
  const scaled = ({ units, exponent }: Decimal) => units * 10n ** BigInt(exponent - finest);
  const difference = scaled(a) - scaled(b);
  return difference <= scaled(tolerance) && -difference <= scaled(tolerance);
}
