import { ARRAYS } from "./arrays.js";
import { CHANCE } from "./chance.js";
import { CHOOSING } from "./choosing.js";
import { COLOURS } from "./colours.js";
import { DATAMAPS } from "./datamaps.js";
import { DATATYPES } from "./datatypes.js";
import type { Functions } from "./function.js";
import { LAMBDAS } from "./lambdas.js";
import { MATHS } from "./maths.js";
import { NUMERALS } from "./numerals.js";
import { ORDERING } from "./ordering.js";
import { PATTERNS } from "./patterns.js";
import { SEARCHING } from "./searching.js";
import { STRINGS } from "./strings.js";

export const FUNCTIONS: Functions = {
  ...MATHS,
  ...CHANCE,
  ...STRINGS,
  ...NUMERALS,
  ...SEARCHING,
  ...ARRAYS,
  ...ORDERING,
  ...DATAMAPS,
  ...LAMBDAS,
  ...CHOOSING,
  ...COLOURS,
  ...DATATYPES,
  ...PATTERNS,
};
