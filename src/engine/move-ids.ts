import { slug } from "../text/names.js";

const LONGEST_SLUG = 40;

/**
 * Names moves after their labels, with a suffix where two clash. A destination would give the
 * story away, and a place in a list would change under a seeker's feet when the game is edited.
 */
export class MoveIds {
  readonly #taken = new Set<string>();
  readonly #suffixes = new Map<string, number>();

  next(label: string): string {
    const stem = shorten(slug(label)) || "go";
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
  if (letters.length <= LONGEST_SLUG) return words;
  const cut = letters.lastIndexOf("-", LONGEST_SLUG);
  return letters.slice(0, cut > 0 ? cut : LONGEST_SLUG).join("");
}
