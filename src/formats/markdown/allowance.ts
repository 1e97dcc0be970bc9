/** Room for 150 on each of 20,000 pages. A paragraph takes about six, and a choice ten. */
export const MAX_PIECES = 3_000_000;

export class OverdrawnError extends Error {
  override readonly name = "OverdrawnError";
}

/**
 * Counts the lines, names and Markdown tokens of a file. Its size alone does not bound the memory
 * that it takes: one asterisk is a token, and a table of two kilobytes can have 60,000 cells.
 */
export class Allowance {
  #left = MAX_PIECES;

  /** Throws, since there is no other way to stop markdown-it part of the way through a text. */
  spend(pieces = 1): void {
    this.#left -= pieces;
    if (this.#left < 0) throw new OverdrawnError();
  }
}
