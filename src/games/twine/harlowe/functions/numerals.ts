import { fail } from "../story-error.js";
import { NUMBER, STRING, WHOLE } from "../values/kinds.js";
import { asPlain } from "../values/typed-text.js";
import type { Functions } from "./function.js";
import { nextText } from "./parameters.js";

const DECIMAL = new Intl.NumberFormat("en", { useGrouping: false, maximumFractionDigits: 16 });
const TOO_LONG_TO_FORMAT = 1e21;

/** Numbers, written out for a reader. */
export const NUMERALS: Functions = {
  "str-nth string-nth": (args) => {
    const number = args.next(WHOLE);
    const lastTwo = Math.abs(number) % 100;
    const suffix = lastTwo > 10 && lastTwo < 14 ? "th" : ["th", "st", "nd", "rd"][lastTwo % 10];
    return `${number}${suffix ?? "th"}`;
  },

  plural: (args, caller) => {
    const [count, one] = [args.next(WHOLE), nextText(args, caller)];
    const many = args.optional(STRING) ?? `${one}s`;
    if (!one || !many) fail(`${args.macro} needs a word, not an empty string.`);
    return `${count} ${Math.abs(count) === 1 ? one : many}`;
  },

  "digit-format": (args, caller) => {
    const [format, number] = [args.next(STRING), args.next(NUMBER)];
    if (Math.abs(number) >= TOO_LONG_TO_FORMAT) fail(`${args.macro} can write 21 digits at most.`);
    caller.spend(format.length);
    return (number < 0 ? "-" : "") + formatDigits([...format], Math.abs(number));
  },
};

const isPlace = (mark: string) => mark === "0" || asPlain(mark) === "#";

function formatDigits(marks: readonly string[], number: number): string {
  const [whole = "", fraction = ""] = DECIMAL.format(number).replace(/^0/, "").split(".");
  const point = pointIn(marks);
  const before = fill(marks.slice(0, point).reverse(), [...whole].reverse()).reverse();
  const after = fill(marks.slice(point), [...fraction]);
  // Harlowe leaves out a separator that opens or closes the format.
  return [...before, ...after]
    .filter((_, index) => isPlace(marks[index] ?? "") || (index > 0 && index < marks.length - 1))
    .join("");
}

/** The last separator is the decimal point, unless commas open and close the run of them. */
function pointIn(marks: readonly string[]): number {
  const [first, last] = [
    marks.findIndex((mark) => !isPlace(mark)),
    marks.findLastIndex((mark) => !isPlace(mark)),
  ];
  const grouping = [first, last].every((index) => asPlain(marks[index] ?? ",") === ",");
  return grouping ? marks.length : last;
}

/** Works outwards from the point. Once the digits run out, "0" pads and "#" does not. */
function fill(marks: readonly string[], digits: string[]): string[] {
  return marks.map((mark) =>
    isPlace(mark) ? (digits.shift() ?? (mark === "0" ? "0" : "")) : mark,
  );
}
