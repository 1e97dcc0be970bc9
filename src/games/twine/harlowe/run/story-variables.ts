import type { Trail } from "../page/trail.js";
import type { Entry } from "../progress.js";
import { fail } from "../story-error.js";
import { MAX_VALUE_SIZE, sizeOf } from "../values/size.js";
import type { Value } from "../values/value.js";
import type { Cell } from "./scope.js";

type Memory = Pick<Entry, "variables" | "types">;

/** The `$` variables: those that the seeker came in with, under those that the page has set. */
export class StoryVariables {
  readonly #entry: Memory;
  readonly #cells = new Map<string, Cell>();
  readonly #trail: Trail;
  /** Worked out at the first change. */
  #held: { size: number } | undefined;

  constructor(entry: Memory, trail: Trail) {
    this.#entry = entry;
    this.#trail = trail;
  }

  get(name: string): Value | undefined {
    const cell = this.#cells.get(name);
    return cell ? cell.value : this.#entry.variables[name];
  }

  cell(name: string): Cell {
    const { variables, types } = this.#entry;
    const cell = this.#cells.get(name) ?? { value: variables[name], type: types?.[name] };
    this.#cells.set(name, cell);
    return cell;
  }

  /** Fails if a cell cannot change like this without swelling the save. */
  makeRoom(name: string, before: Cell, after: Cell): void {
    const weigh = ({ value, type }: Cell) => weightOf(name, value) + weightOf(name, type);
    const growth = weigh(after) - weigh(before);
    this.#held ??= { size: sizeOfMemory(this.#entry) };
    const size = this.#held.size + growth;
    if (growth > 0 && size > MAX_VALUE_SIZE) {
      const most = MAX_VALUE_SIZE.toLocaleString("en");
      fail(`There is no room for ${name}: all variables together hold ${most} letters or items.`);
    }
    if (growth !== 0) this.#trail.set(this.#held, "size", size);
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
  return held.reduce((size, [name, value]) => size + weightOf(name, value), 0);
}

function weightOf(name: string, value: Value | undefined): number {
  return value === undefined ? 0 : name.length + sizeOf(value);
}
