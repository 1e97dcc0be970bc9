import type { Caller } from "./caller.js";
import { CHARACTER_TYPES } from "./characters.js";
import { Matcher } from "./pattern.js";
import { costOf, sizeOf } from "./size.js";
import { asPlain } from "./typed-text.js";
import { type Datatype, type TypeName, typeOf, type Value } from "./value.js";

const DATATYPE_NAMES: Partial<Record<TypeName, string>> = {
  number: "num",
  string: "str",
  boolean: "bool",
  array: "array",
  datamap: "dm",
  dataset: "ds",
  colour: "colour",
  datatype: "datatype",
  changer: "changer",
  command: "command",
  lambda: "lambda",
  "code hook": "codehook",
  "custom macro": "macro",
};

/** Hook names and bindings have no datatype. */
export function datatypeNameOf(value: Value): string | undefined {
  return DATATYPE_NAMES[typeOf(value)];
}

export function isOfType(value: Value, datatype: Datatype, caller: Caller): boolean {
  const { name } = datatype;
  if (datatype.args) {
    if (typeof value !== "string") return false;
    caller.spend(costOf(value));
    return new Matcher(asPlain(value), caller).ends(datatype, 0).includes(value.length);
  }
  switch (name) {
    case "any":
    case "const":
      return true;
    case "int":
      return Number.isInteger(value);
    case "even":
    case "odd":
      return (
        typeof value === "number" && Math.floor(Math.abs(value)) % 2 === Number(name === "odd")
      );
    case "empty":
      return ["string", "array", "datamap", "dataset"].includes(typeOf(value)) && !sizeOf(value);
    // A gradient is kept as its first colour.
    case "gradient":
      return typeOf(value) === "colour";
    default: {
      const character = CHARACTER_TYPES.get(name);
      if (!character) return datatypeNameOf(value) === name;
      return typeof value === "string" && character.test(value);
    }
  }
}
