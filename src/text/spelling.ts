import { distance } from "fastest-levenshtein";

/** Whether `written` is `word`, or one slip of the fingers away from it. */
export function isMisspelling(written: string, word: string): boolean {
  const sorted = (text: string) => [...text].sort().join("");
  const edits = distance(written, word);
  // Two letters swapped are two edits, and one slip.
  return edits <= 1 || (edits === 2 && (word.length > 6 || sorted(written) === sorted(word)));
}

/** What authors write when they remember a key's sense, and not its spelling. */
export const KEY_SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries({ needs: "requires", gives: "adds", end: "ending" }),
);
