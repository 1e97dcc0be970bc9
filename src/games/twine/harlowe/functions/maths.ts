import { fail } from "../story-error.js";
import { describe } from "../values/describe.js";
import { NUMBER } from "../values/kinds.js";
import { finite, readNumber } from "../values/number.js";
import type { Functions, HarloweFunction } from "./function.js";
import { nextText } from "./parameters.js";

const ofOne =
  (work: (number: number) => number): HarloweFunction =>
  (args) =>
    finite(work(args.next(NUMBER)), args.macro);

export const MATHS: Functions = {
  abs: ofOne(Math.abs),
  sign: ofOne(Math.sign),
  sqrt: ofOne(Math.sqrt),
  exp: ofOne(Math.exp),
  log: ofOne(Math.log),
  log10: ofOne(Math.log10),
  log2: ofOne(Math.log2),
  sin: ofOne(Math.sin),
  cos: ofOne(Math.cos),
  tan: ofOne(Math.tan),
  floor: ofOne(Math.floor),
  ceil: ofOne(Math.ceil),
  round: ofOne(Math.round),
  trunc: ofOne(Math.trunc),
  pow: (args) => finite(args.next(NUMBER) ** args.next(NUMBER), args.macro),
  min: (args) => args.rest(NUMBER, 1).reduce((a, b) => Math.min(a, b)),
  max: (args) => args.rest(NUMBER, 1).reduce((a, b) => Math.max(a, b)),

  "num number": (args, caller) => {
    const text = nextText(args, caller);
    return (
      readNumber(text) ?? fail(`${args.macro} needs digits such as "12", not ${describe(text)}.`)
    );
  },
};
