import { nameKey } from "../../text/names.js";

/** A lookup by any way of writing a name. */
export class Names<T = string> {
  readonly #values = new Map<string, T>();

  get(name: string): T | undefined {
    return this.#values.get(nameKey(name));
  }

  /** The first value given for a name is kept, and is what this gives back. */
  claim(name: string, value: T): T {
    const key = nameKey(name);
    const first = this.#values.get(key) ?? value;
    this.#values.set(key, first);
    return first;
  }
}
