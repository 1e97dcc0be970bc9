/* Numeric answers in exact decimal arithmetic: in floating point, 0.1..0.2 has no exact middle. */

/** The numbers within `tolerance` of `middle`. Both count units of ten to the power `-PLACES`. */
export interface ToleranceRange {
  readonly middle: bigint;
  readonly tolerance: bigint;
}

/** More than the digits and the exponent below can ask for, with one place to halve in. */
const PLACES = 150;

const DECIMAL = /^([-+−]?)(\d{0,40})(?:[.,](\d{0,40}))?(?:e([-+]?\d{1,2}))?$/i;

/** "1,250" is a thousand times larger in London than in Paris. */
const COULD_BE_THOUSANDS = /^[-+−]?[1-9]\d{0,2},\d{3}$/;

/** Reads a number with either decimal mark, unless that mark could part thousands. */
export function parseUnits(written: string): bigint | undefined {
  const text = written.trim();
  const [, sign, whole = "", fraction = "", exponent = "0"] = DECIMAL.exec(text) ?? [];
  if (whole + fraction === "" || COULD_BE_THOUSANDS.test(text)) return undefined;
  const units = BigInt(whole + fraction) * 10n ** BigInt(PLACES - fraction.length + +exponent);
  return sign === "-" || sign === "−" ? -units : units;
}

/** As in "-1234.5". */
export function formatUnits(units: bigint): string {
  const digits = String(abs(units)).padStart(PLACES + 1, "0");
  const fraction = digits.slice(-PLACES).replace(/(?<!0)0+$/, "");
  return `${units < 0n ? "-" : ""}${digits.slice(0, -PLACES)}${fraction && `.${fraction}`}`;
}

export function rangeAround(value: string, within: string): ToleranceRange | undefined {
  const [middle, tolerance] = [parseUnits(value), parseUnits(within.trim() || "0")];
  if (middle === undefined || tolerance === undefined) return undefined;
  return { middle, tolerance: abs(tolerance) };
}

export function rangeBetween(first: string, last: string): ToleranceRange | undefined {
  const [low, high] = [parseUnits(first), parseUnits(last)];
  if (low === undefined || high === undefined) return undefined;
  return { middle: (low + high) / 2n, tolerance: abs(high - low) / 2n };
}

/** Leaves out each range that lies inside another. The narrowest of the rest comes first. */
export function outermostRanges(ranges: readonly ToleranceRange[]): ToleranceRange[] {
  const byWidth = (a: ToleranceRange, b: ToleranceRange) => Number(a.tolerance - b.tolerance);
  const kept: ToleranceRange[] = [];
  for (const range of ranges.toSorted((a, b) => byWidth(b, a))) {
    const contains = (outer: ToleranceRange) =>
      abs(outer.middle - range.middle) + range.tolerance <= outer.tolerance;
    if (!kept.some(contains)) kept.push(range);
  }
  return kept.sort(byWidth);
}

function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}
