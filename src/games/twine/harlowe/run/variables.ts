import type { UndoLog } from "../page/undo-log.js";
import type { PassageEntry } from "../progress.js";
import { fail } from "../story-error.js";
import { describeValue } from "../values/describe.js";
import { matchesPattern } from "../values/matches.js";
import { meteredEquals } from "../values/operators.js";
import { getProperty, withoutProperty, withProperty } from "../values/property.js";
import { enforceValueLimits, MAX_VALUE_SIZE, sizeOfValue } from "../values/runtime.js";
import { hasType, isDeterminer, type Value } from "../values/value.js";
import type { Frame } from "./frame.js";

/** A variable, or a part of one. */
export interface VariablePath {
  readonly variable: string;
  readonly path: readonly Value[];
}

/** A story's variable is 0 until it is set. */
export function readVariable(name: string, { page, scope }: Frame): Value {
  if (name.startsWith("$")) return page.variables.get(name) ?? 0;
  return scope.find(name)?.value ?? fail(`The temporary variable ${name} has not been set here.`);
}

export function readVariablePath({ variable, path }: VariablePath, frame: Frame): Value {
  return path.reduce<Value>(
    (owner, key) => partOf(owner, key, frame),
    readVariable(variable, frame),
  );
}

/** `type` makes it a typed variable from now on. */
export function writeVariablePath(
  { variable, path }: VariablePath,
  value: Value,
  frame: Frame,
  type?: Value,
): void {
  const put = (owner: Value, [key, ...rest]: readonly Value[]): Value => {
    if (key === undefined) return value;
    const part = rest.length === 0 ? value : put(partOf(owner, key, frame), rest);
    return withProperty(owner, key, part, frame);
  };
  const whole =
    path.length === 0 ? value : enforceValueLimits(put(readVariable(variable, frame), path));
  store(variable, whole, frame, type);
}

export function removeVariablePath({ variable, path }: VariablePath, frame: Frame): void {
  const key = path.at(-1);
  if (key === undefined) {
    store(variable, undefined, frame, undefined);
    return;
  }
  const owner = { variable, path: path.slice(0, -1) };
  writeVariablePath(owner, withoutProperty(readVariablePath(owner, frame), key, frame), frame);
}

function partOf(owner: Value, key: Value, frame: Frame): Value {
  const part = getProperty(owner, key, frame);
  return isDeterminer(part) ? fail(`${describeValue(key)} names no single part to change.`) : part;
}

function store(name: string, value: Value | undefined, frame: Frame, newType: Value | undefined) {
  const { page, scope } = frame;
  const isSaved = name.startsWith("$");
  const cell = isSaved ? page.variables.cell(name) : (scope.find(name) ?? scope.declare(name));
  if (
    cell.type !== undefined &&
    newType !== undefined &&
    !meteredEquals(cell.type, newType, frame)
  ) {
    fail(`${name} already has a type, and cannot be given another.`);
  }
  const type = cell.type ?? newType;
  if (hasType(type, "datatype") && type.name === "const") {
    if (cell.type !== undefined) fail(`${name} is a constant, so it cannot change.`);
  } else if (type !== undefined && value !== undefined && !matchesPattern(type, value, frame)) {
    fail(`${name} has a type that ${describeValue(value)} does not match.`);
  }

  if (isSaved) page.variables.reserveSpace(name, cell, { value, type });
  if (cell.value !== value) page.changes++;
  page.undoLog.set(cell, "value", value);
  if (type !== cell.type) page.undoLog.set(cell, "type", type);
}

export interface VariableCell {
  value: Value | undefined;
  /** The pattern that a typed variable must match. */
  type: Value | undefined;
}

/** The temporary variables of a hook. It sees, and can change, those of the hooks around it. */
export class VariableScope {
  readonly #outer: VariableScope | undefined;
  #cells: Map<string, VariableCell> | undefined;

  constructor(outer?: VariableScope) {
    this.#outer = outer;
  }

  find(name: string): VariableCell | undefined {
    for (let scope: VariableScope | undefined = this; scope; scope = scope.#outer) {
      const cell = scope.#cells?.get(name);
      if (cell?.value !== undefined) return cell;
    }
    return undefined;
  }

  /** Hides any variable of that name further out. */
  declare(name: string, value?: Value): VariableCell {
    const cell = { value, type: undefined };
    this.#cells ??= new Map();
    this.#cells.set(name, cell);
    return cell;
  }

  /** One scope with the same variables, for a scope whose hooks have all finished running. */
  flattened(): VariableScope {
    const flat = new VariableScope();
    for (let scope: VariableScope | undefined = this; scope; scope = scope.#outer) {
      const cells = [...(scope.#cells ?? [])].filter(([, { value }]) => value !== undefined);
      if (cells.length > 0) flat.#cells = new Map([...cells, ...(flat.#cells ?? [])]);
    }
    return flat;
  }

  visible(): Map<string, Value> {
    const values = this.#outer?.visible() ?? new Map<string, Value>();
    for (const [name, { value }] of this.#cells ?? []) {
      if (value !== undefined) values.set(name, value);
    }
    return values;
  }
}

type Memory = Pick<PassageEntry, "variables" | "types">;

/** The `$` variables: those that the seeker came in with, under those that the page has set. */
export class StoryVariables {
  readonly #entry: Memory;
  readonly #cells = new Map<string, VariableCell>();
  readonly #undoLog: UndoLog;
  /** The size of all the variables, which is worked out at the first change. */
  #held: { size: number } | undefined;

  constructor(entry: Memory, undoLog: UndoLog) {
    this.#entry = entry;
    this.#undoLog = undoLog;
  }

  get(name: string): Value | undefined {
    const cell = this.#cells.get(name);
    return cell ? cell.value : this.#entry.variables[name];
  }

  cell(name: string): VariableCell {
    const { variables, types } = this.#entry;
    const cell = this.#cells.get(name) ?? { value: variables[name], type: types?.[name] };
    this.#cells.set(name, cell);
    return cell;
  }

  /** Counts a change to a cell, and fails if that would make the save too large. */
  reserveSpace(name: string, before: VariableCell, after: VariableCell): void {
    const sizeOfCell = ({ value, type }: VariableCell) =>
      sizeOfVariable(name, value) + sizeOfVariable(name, type);
    const growth = sizeOfCell(after) - sizeOfCell(before);
    this.#held ??= { size: sizeOfMemory(this.#entry) };
    const size = this.#held.size + growth;
    if (growth > 0 && size > MAX_VALUE_SIZE) {
      const most = MAX_VALUE_SIZE.toLocaleString("en");
      fail(`There is no room for ${name}: all variables together hold ${most} letters or items.`);
    }
    if (growth !== 0) this.#undoLog.set(this.#held, "size", size);
  }

  memory(): Memory {
    const variables = { ...this.#entry.variables };
    let { types } = this.#entry;
    for (const [name, { value, type }] of this.#cells) {
      if (value === undefined) delete variables[name];
      else variables[name] = value;
      if (type !== undefined && type !== types?.[name]) types = { ...types, [name]: type };
    }
    return types ? { variables, types } : { variables };
  }
}

export function sizeOfMemory({ variables, types = {} }: Memory): number {
  const held = [...Object.entries(variables), ...Object.entries(types)];
  return held.reduce((size, [name, value]) => size + sizeOfVariable(name, value), 0);
}

function sizeOfVariable(name: string, value: Value | undefined): number {
  return value === undefined ? 0 : name.length + sizeOfValue(value);
}
