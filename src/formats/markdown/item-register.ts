import { quote } from "../../text/format.js";
import type { Draft } from "./draft.js";
import { Names } from "./names.js";

export type ItemUse = "given" | "tested" | "named";

/** Every item that a file names, under the spelling that it first used. */
export class ItemRegister {
  readonly spellings = new Names();
  /** The first line that tests each item. */
  readonly tested = new Map<string, number>();
  readonly #given = new Set<string>();
  readonly #draft: Draft;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  note(written: string, line: number, use: ItemUse): string {
    this.#draft.allowance.spend();
    const name = written.trim().replace(/\s+/g, " ").normalize();
    if (/[<>=]| x\d+$/i.test(name)) {
      const rule = 'may not hold <, > or =, or end like " x3". Those are kept for counters.';
      this.#draft.error(line, `The item ${quote(name)} needs another name: a name ${rule}`);
    } else if (/\p{L},\p{L}|[;:，、]/u.test(name)) {
      const mend = "Put a comma and a space between items, and each setting on its own line.";
      this.#draft.warning(line, `${quote(name)} is read as one item. ${mend}`);
    }
    const item = this.spellings.claim(name, name);
    if (use === "given") this.#given.add(item);
    if (use === "tested" && !this.tested.has(item)) this.tested.set(item, line);
    return item;
  }

  /** "salt and pepper" may well be one item, so only the whole file can tell. */
  warnOfRunTogetherNames(): void {
    for (const [item, line] of this.tested) {
      if (this.#given.has(item) || !/^not | (and|or) /i.test(item)) continue;
      const mend = 'For "and", write a comma. "or" and "not" work only in a condition.';
      this.#draft.warning(line, `${quote(item)} is read as one item, which nothing gives. ${mend}`);
    }
  }
}
