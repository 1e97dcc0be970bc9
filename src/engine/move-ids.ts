import { slugify } from "../text/names.js";

const MAX_ID_LENGTH = 40;

/**
 * Makes the ids of moves from their labels, with a suffix where two clash. An id made from the
 * destination would give the story away, and a number in a list would change with an edit.
 */
export class MoveIds {
  readonly #taken = new Set<string>();
  readonly #suffixes = new Map<string, number>();

  next(label: string): string {
    const stem = shorten(slugify(label)) || "go";
    let suffix = this.#suffixes.get(stem) ?? 1;
    let id = stem;
    while (this.#taken.has(id)) id = `${stem}-${++suffix}`;
    this.#suffixes.set(stem, suffix);
    this.#taken.add(id);
    return id;
  }
}

/** Cuts at the end of a word, where the script has them. */
function shorten(words: string): string {
  const letters = [...words];
  if (letters.length <= MAX_ID_LENGTH) return words;
  const cut = letters.lastIndexOf("-", MAX_ID_LENGTH);
  return letters.slice(0, cut > 0 ? cut : MAX_ID_LENGTH).join("");
}
