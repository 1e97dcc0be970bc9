import type { Deed } from "./objective.js";

/** Tells at once whether it holds a deed. A file's quests may name 20,000. */
export class DeedSet {
  readonly #typesByTarget = new Map<string, string[]>();

  constructor(deeds: Iterable<Deed> = []) {
    for (const deed of deeds) this.add(deed);
  }

  add(deed: Deed): void {
    if (this.has(deed)) return;
    const { type, target } = deed;
    this.#typesByTarget.set(target, [...(this.#typesByTarget.get(target) ?? []), type]);
  }

  has({ type, target }: Deed): boolean {
    return this.#typesByTarget.get(target)?.includes(type) ?? false;
  }

  *[Symbol.iterator](): Generator<Deed> {
    for (const [target, types] of this.#typesByTarget) {
      for (const type of types) yield { type, target };
    }
  }
}
