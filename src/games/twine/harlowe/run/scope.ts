import type { Value } from "../values/value.js";

export interface Cell {
  value: Value | undefined;
  /** The pattern that a typed variable must match. */
  type: Value | undefined;
}

/** The temporary variables of a hook. It sees, and can change, those of the hooks around it. */
export class Scope {
  readonly #outer: Scope | undefined;
  #cells: Map<string, Cell> | undefined;

  constructor(outer?: Scope) {
    this.#outer = outer;
  }

  find(name: string): Cell | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.#outer) {
      const cell = scope.#cells?.get(name);
      if (cell?.value !== undefined) return cell;
    }
    return undefined;
  }

  /** Hides any variable of that name further out. */
  declare(name: string, value?: Value): Cell {
    const cell = { value, type: undefined };
    this.#cells ??= new Map();
    this.#cells.set(name, cell);
    return cell;
  }

  visible(): Map<string, Value> {
    const values = this.#outer?.visible() ?? new Map<string, Value>();
    for (const [name, { value }] of this.#cells ?? []) {
      if (value !== undefined) values.set(name, value);
    }
    return values;
  }
}
