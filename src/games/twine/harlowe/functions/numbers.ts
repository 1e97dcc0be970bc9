import { fail } from "../story-error.js";
import { describeValue } from "../values/describe.js";
import type { Runtime } from "../values/runtime.js";
import { ANY_VALUE, BOOLEAN, INTEGER, NUMBER, STRING, takeString } from "../values/signature.js";
import { parseHarloweNumber, requireFinite, unescapeInput } from "../values/text.js";
import type { Value } from "../values/value.js";
import type { BuiltinFunction, BuiltinTable } from "./builtins.js";

const unaryFunction =
  (work: (number: number) => number): BuiltinFunction =>
  (args) =>
    requireFinite(work(args.next(NUMBER)), args.macro);

export const NUMBER_FUNCTIONS: BuiltinTable = {
  abs: unaryFunction(Math.abs),
  sign: unaryFunction(Math.sign),
  sqrt: unaryFunction(Math.sqrt),
  exp: unaryFunction(Math.exp),
  log: unaryFunction(Math.log),
  log10: unaryFunction(Math.log10),
  log2: unaryFunction(Math.log2),
  sin: unaryFunction(Math.sin),
  cos: unaryFunction(Math.cos),
  tan: unaryFunction(Math.tan),
  floor: unaryFunction(Math.floor),
  ceil: unaryFunction(Math.ceil),
  round: unaryFunction(Math.round),
  trunc: unaryFunction(Math.trunc),
  pow: (args) => requireFinite(args.next(NUMBER) ** args.next(NUMBER), args.macro),
  min: (args) => args.rest(NUMBER, 1).reduce((a, b) => Math.min(a, b)),
  max: (args) => args.rest(NUMBER, 1).reduce((a, b) => Math.max(a, b)),

  "num number": (args, caller) => {
    const text = takeString(args, caller);
    return (
      parseHarloweNumber(text) ??
      fail(`${args.macro} needs digits such as "12", not ${describeValue(text)}.`)
    );
  },
};

const DECIMAL_FORMAT = new Intl.NumberFormat("en", {
  useGrouping: false,
  maximumFractionDigits: 16,
});
const TOO_LONG_TO_FORMAT = 1e21;

/** Numbers, written out for a reader. */
export const NUMBER_FORMAT_FUNCTIONS: BuiltinTable = {
  "str-nth string-nth": (args) => {
    const number = args.next(INTEGER);
    const lastTwo = Math.abs(number) % 100;
    const suffix = lastTwo > 10 && lastTwo < 14 ? "th" : ["th", "st", "nd", "rd"][lastTwo % 10];
    return `${number}${suffix ?? "th"}`;
  },

  plural: (args, caller) => {
    const [count, one] = [args.next(INTEGER), takeString(args, caller)];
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

const isDigitPlaceholder = (mark: string) => mark === "0" || unescapeInput(mark) === "#";

function formatDigits(marks: readonly string[], number: number): string {
  const [whole = "", fraction = ""] = DECIMAL_FORMAT.format(number).replace(/^0/, "").split(".");
  const point = findDecimalPoint(marks);
  const before = fillPlaceholders(marks.slice(0, point).reverse(), [...whole].reverse()).reverse();
  const after = fillPlaceholders(marks.slice(point), [...fraction]);
  // Harlowe leaves out a separator that opens or closes the format.
  return [...before, ...after]
    .filter(
      (_, index) =>
        isDigitPlaceholder(marks[index] ?? "") || (index > 0 && index < marks.length - 1),
    )
    .join("");
}

/** The last separator is the decimal point, unless commas open and close the run of them. */
function findDecimalPoint(marks: readonly string[]): number {
  const [first, last] = [
    marks.findIndex((mark) => !isDigitPlaceholder(mark)),
    marks.findLastIndex((mark) => !isDigitPlaceholder(mark)),
  ];
  const grouping = [first, last].every((index) => unescapeInput(marks[index] ?? ",") === ",");
  return grouping ? marks.length : last;
}

/** Works outwards from the point. Once the digits run out, "0" pads and "#" does not. */
function fillPlaceholders(marks: readonly string[], digits: string[]): string[] {
  return marks.map((mark) =>
    isDigitPlaceholder(mark) ? (digits.shift() ?? (mark === "0" ? "0" : "")) : mark,
  );
}

const MAX_SIDES = 2 ** 32;

/** The checker tries every side of every roll, so a foregone one is not made. */
function roll(sides: number, caller: Runtime): number {
  return sides > 1 ? caller.pick(sides, true) : 0;
}

export const RANDOM_FUNCTIONS: BuiltinTable = {
  random: (args, caller) => {
    const [a, b] = [args.next(INTEGER), args.optional(INTEGER) ?? 0];
    const sides = Math.abs(a - b) + 1;
    if (sides > MAX_SIDES) fail(`${args.macro} picks among ${MAX_SIDES} numbers at most.`);
    return Math.min(a, b) + roll(sides, caller);
  },

  either: (args, caller) => {
    const values = args.rest(ANY_VALUE, 1);
    return values[roll(values.length, caller)] as Value;
  },

  shuffled: (args, caller) => {
    const values = args.rest(ANY_VALUE);
    caller.spend(values.length);
    const shuffled: Value[] = [];
    for (const value of values) {
      const place = roll(shuffled.length + 1, caller);
      shuffled.push(shuffled[place] ?? value);
      shuffled[place] = value;
    }
    return shuffled;
  },
};

export const SELECTION_FUNCTIONS: BuiltinTable = {
  cond: (args) => {
    const values = [args.next(BOOLEAN), ...args.rest(ANY_VALUE, 2)];
    for (const [index, test] of values.entries()) {
      if (index % 2 === 1) continue;
      const outcome = values[index + 1];
      if (outcome === undefined) return test;
      if (test === true) return outcome;
      if (test !== false)
        fail(`Value ${index + 1} of ${args.macro} is ${describeValue(test)}, not a boolean.`);
    }
    return fail(`No condition of ${args.macro} is true. End it with a value to fall back on.`);
  },

  nth: (args) => {
    const [position, values] = [args.next(INTEGER), args.rest(ANY_VALUE, 1)];
    if (position < 1) fail(`${args.macro} counts from 1, so it has no value at ${position}.`);
    return values[(position - 1) % values.length] as Value;
  },
};
