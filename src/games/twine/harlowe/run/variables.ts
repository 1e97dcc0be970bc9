import { fail } from "../story-error.js";
import { same } from "../values/compare.js";
import { describe } from "../values/describe.js";
import { isDeterminer } from "../values/determiner.js";
import { matches } from "../values/matches.js";
import { propertyOf, withoutProperty, withProperty } from "../values/property.js";
import { bounded } from "../values/size.js";
import { is, type Value } from "../values/value.js";
import type { Frame } from "./frame.js";

/** A variable, or a part of one. */
export interface Place {
  readonly variable: string;
  readonly path: readonly Value[];
}

/** A story's variable is 0 until it is set. */
export function read(name: string, { page, scope }: Frame): Value {
  if (name.startsWith("$")) return page.variables.get(name) ?? 0;
  return scope.find(name)?.value ?? fail(`The temporary variable ${name} has not been set here.`);
}

export function readPlace({ variable, path }: Place, frame: Frame): Value {
  return path.reduce<Value>((owner, key) => partOf(owner, key, frame), read(variable, frame));
}

/** `type` makes it a typed variable from now on. */
export function write({ variable, path }: Place, value: Value, frame: Frame, type?: Value): void {
  const put = (owner: Value, [key, ...rest]: readonly Value[]): Value => {
    if (key === undefined) return value;
    const part = rest.length === 0 ? value : put(partOf(owner, key, frame), rest);
    return withProperty(owner, key, part, frame);
  };
  store(
    variable,
    path.length === 0 ? value : bounded(put(read(variable, frame), path)),
    frame,
    type,
  );
}

export function remove({ variable, path }: Place, frame: Frame): void {
  const key = path.at(-1);
  if (key === undefined) {
    store(variable, undefined, frame, undefined);
    return;
  }
  const owner = { variable, path: path.slice(0, -1) };
  write(owner, withoutProperty(readPlace(owner, frame), key, frame), frame);
}

function partOf(owner: Value, key: Value, frame: Frame): Value {
  const part = propertyOf(owner, key, frame);
  return isDeterminer(part) ? fail(`${describe(key)} names no single part to change.`) : part;
}

function store(name: string, value: Value | undefined, frame: Frame, newType: Value | undefined) {
  const { page, scope } = frame;
  const isSaved = name.startsWith("$");
  const cell = isSaved ? page.variables.cell(name) : (scope.find(name) ?? scope.declare(name));
  if (cell.type !== undefined && newType !== undefined && !same(cell.type, newType, frame)) {
    fail(`${name} already has a type, and cannot be given another.`);
  }
  const type = cell.type ?? newType;
  if (is(type, "datatype") && type.name === "const") {
    if (cell.type !== undefined) fail(`${name} is a constant, so it cannot change.`);
  } else if (type !== undefined && value !== undefined && !matches(type, value, frame)) {
    fail(`${name} has a type that ${describe(value)} does not match.`);
  }

  if (isSaved) page.variables.makeRoom(name, cell, { value, type });
  if (cell.value !== value) page.changes++;
  page.trail.set(cell, "value", value);
  if (type !== cell.type) page.trail.set(cell, "type", type);
}
