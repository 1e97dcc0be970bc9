import { fold } from "../../engine/fold.js";

/** Names in a file match whatever their case or Unicode form, with a space and a hyphen alike. */
export function nameKey(name: string): string {
  return fold(name).replace(/[- ‐‑]+/g, " ");
}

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
