import { fail, StoryError } from "../story-error.js";
import type { AssignmentExpression, CallExpression, Expression } from "../syntax/ast.js";
import { getDatamapValue } from "../values/collections.js";
import { describeValue } from "../values/describe.js";
import { matchesPattern } from "../values/matches.js";
import { resolveRandomKey } from "../values/property.js";
import { DATAMAP_KEY } from "../values/signature.js";
import { hasType, isArray, type Value } from "../values/value.js";
import type { Frame } from "./frame.js";
import type { VariablePath } from "./variables.js";
import { readVariablePath, removeVariablePath, writeVariablePath } from "./variables.js";

export const ASSIGNMENT_MACROS = new Set(["set", "put", "move", "unpack"]);

/** Works every value out before it stores any, so `(set: $a to $b, $b to $a)` swaps them. */
export function runAssignments({ name, written, args }: CallExpression, frame: Frame): void {
  const word = name === "set" ? "to" : "into";
  const example = name === "set" ? "$coins to 3" : "3 into $coins";
  if (args.length === 0) fail(`(${written}:) needs something like ${example}.`);
  const stores = args.map((arg) => {
    if (arg.kind === "mistake") fail(arg.message);
    if (arg.kind !== "assignment" || arg.word !== word) {
      fail(`(${written}:) needs the word "${word}", as in (${written}: ${example}).`);
    }
    if ((arg.target.kind === "call") !== (name === "unpack") && name !== "move") {
      fail("(unpack:) fills a pattern such as (a: $x, $y). (set:) and (put:) fill one variable.");
    }
    return name === "move" ? prepareMove(arg, frame) : prepareSet(arg, frame);
  });
  for (const store of stores) store();
}

export function resolveVariablePath(expression: Expression, frame: Frame): VariablePath {
  if (expression.kind === "variable") return { variable: expression.name, path: [] };
  if (expression.kind === "group") return resolveVariablePath(expression.operand, frame);
  if (expression.kind === "mistake") fail(expression.message);
  if (expression.kind !== "property") {
    fail("Only a variable can hold a value, and its name begins with $ or _.");
  }
  const { variable, path } = resolveVariablePath(expression.owner, frame);
  return { variable, path: [...path, frame.evaluate(expression.key)] };
}

function prepareSet({ target, value }: AssignmentExpression, frame: Frame): () => void {
  if (target.kind === "call") {
    const whole = frame.evaluate(value);
    return () => unpack(target, whole, frame);
  }
  const type = target.kind === "typed" ? frame.evaluate(target.datatype) : undefined;
  const place = resolveVariablePath(target.kind === "typed" ? target.operand : target, frame);
  frame.it = presentValue(place, frame);
  const result = frame.evaluate(value);
  return () => writeVariablePath(place, result, frame, type);
}

function presentValue(place: VariablePath, frame: Frame): Value | undefined {
  try {
    return readVariablePath(place, frame);
  } catch (thrown) {
    if (thrown instanceof StoryError) return undefined;
    throw thrown;
  }
}

function prepareMove(assignment: AssignmentExpression, frame: Frame): () => void {
  const source = resolveRandomKeys(resolveVariablePath(assignment.value, frame), frame);
  const value = { kind: "literal", value: readVariablePath(source, frame) } as const;
  const store = prepareSet({ ...assignment, value }, frame);
  return () => {
    store();
    removeVariablePath(source, frame);
  };
}

/** Picks `random` once, so that the item moved is the item removed. */
function resolveRandomKeys({ variable, path }: VariablePath, frame: Frame): VariablePath {
  frame.call = undefined;
  const keys: Value[] = [];
  for (const key of path)
    keys.push(resolveRandomKey(readVariablePath({ variable, path: keys }, frame), key, frame));
  return { variable, path: keys };
}

/** Fills the variables in a pattern such as `(a: $x, $y)` or `(dm: "hp", $hp)`. */
function unpack(pattern: Expression, value: Value | undefined, frame: Frame): void {
  if (value === undefined) fail("There are too few values to unpack into that pattern.");
  const isCall = (...names: string[]) => pattern.kind === "call" && names.includes(pattern.name);
  const parts = pattern.kind === "call" ? pattern.args : [];
  if (isCall("a", "array") && isArray(value)) {
    for (const [index, part] of parts.entries()) {
      if (part.kind === "spread") unpack(part.operand, value.slice(index), frame);
      else unpack(part, value[index], frame);
    }
  } else if (isCall("dm", "datamap") && hasType(value, "datamap")) {
    for (const [index, part] of parts.entries()) {
      const key = index % 2 === 1 && parts[index - 1];
      if (!key) continue;
      const name = frame.evaluate(key);
      unpack(part, DATAMAP_KEY.has(name) ? getDatamapValue(value, name, frame) : undefined, frame);
    }
  } else if (["variable", "property", "typed"].includes(pattern.kind)) {
    const literal = { kind: "literal", value } as const;
    prepareSet({ kind: "assignment", word: "into", target: pattern, value: literal }, frame)();
  } else if (!matchesPattern(frame.evaluate(pattern), value, frame)) {
    fail(`The pattern does not match ${describeValue(value)}.`);
  }
}
