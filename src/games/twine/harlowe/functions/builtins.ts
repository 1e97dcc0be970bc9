import type { HarloweRuntime } from "../values/runtime.js";
import type { MacroArguments } from "../values/signature.js";
import type { HarloweValue } from "../values/value.js";
import { CHOICE_FUNCTIONS, CHOOSING } from "./choice.js";
import { COLLECTION_FUNCTIONS, DATAMAPS, LAMBDAS, ORDERING } from "./collections.js";
import { COLOUR_FUNCTIONS } from "./colours.js";
import { DATATYPE_FUNCTIONS, PATTERNS } from "./datatypes.js";
import { NUMBER_FUNCTIONS, NUMERALS } from "./numbers.js";
import { SEARCHING, STRING_FUNCTIONS } from "./strings.js";

/** A macro that makes a value out of its values, and touches nothing else. */
export type BuiltinFunction = (args: MacroArguments, caller: HarloweRuntime) => HarloweValue;

/** Each key is a macro's names as the manual writes them, with spaces between. */
export type BuiltinTable = Readonly<Record<string, BuiltinFunction>>;

export const BUILTIN_FUNCTIONS: BuiltinTable = {
  ...NUMBER_FUNCTIONS,
  ...CHOICE_FUNCTIONS,
  ...STRING_FUNCTIONS,
  ...NUMERALS,
  ...SEARCHING,
  ...COLLECTION_FUNCTIONS,
  ...ORDERING,
  ...DATAMAPS,
  ...LAMBDAS,
  ...CHOOSING,
  ...COLOUR_FUNCTIONS,
  ...DATATYPE_FUNCTIONS,
  ...PATTERNS,
};
