import type { Runtime } from "../values/runtime.js";
import type { MacroArguments } from "../values/signature.js";
import type { Value } from "../values/value.js";
import {
  COLLECTION_FUNCTIONS,
  DATAMAP_FUNCTIONS,
  LAMBDA_FUNCTIONS,
  ORDER_FUNCTIONS,
} from "./collections.js";
import { COLOUR_FUNCTIONS } from "./colours.js";
import { DATATYPE_FUNCTIONS, PATTERN_FUNCTIONS } from "./datatypes.js";
import {
  NUMBER_FORMAT_FUNCTIONS,
  NUMBER_FUNCTIONS,
  RANDOM_FUNCTIONS,
  SELECTION_FUNCTIONS,
} from "./numbers.js";
import { SEARCH_FUNCTIONS, STRING_FUNCTIONS } from "./strings.js";

/** A macro that makes a value out of its values, and touches nothing else. */
export type BuiltinFunction = (args: MacroArguments, caller: Runtime) => Value;

/** Each key is a macro's names as the manual writes them, with spaces between. */
export type BuiltinTable = Readonly<Record<string, BuiltinFunction>>;

export const BUILTIN_FUNCTIONS: BuiltinTable = {
  ...NUMBER_FUNCTIONS,
  ...RANDOM_FUNCTIONS,
  ...STRING_FUNCTIONS,
  ...NUMBER_FORMAT_FUNCTIONS,
  ...SEARCH_FUNCTIONS,
  ...COLLECTION_FUNCTIONS,
  ...ORDER_FUNCTIONS,
  ...DATAMAP_FUNCTIONS,
  ...LAMBDA_FUNCTIONS,
  ...SELECTION_FUNCTIONS,
  ...COLOUR_FUNCTIONS,
  ...DATATYPE_FUNCTIONS,
  ...PATTERN_FUNCTIONS,
};
