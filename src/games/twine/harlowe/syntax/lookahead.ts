import { tagEnds } from "../../markup/tags.js";

/**
 * Finds the far ends of marks. It remembers what it has searched, so that a text full of marks
 * with no end is still read in one pass. It must be asked from left to right.
 */
export class Lookahead {
  readonly text: string;
  readonly #found = new Map<RegExp, number>();
  #tagEnds: Int32Array | undefined;
  #commentEnds: Map<number, number> | undefined;
  #verbatimEnds: Map<number, number> | undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** Where a global pattern next matches, or Infinity. */
  next(pattern: RegExp, from: number): number {
    const known = this.#found.get(pattern);
    if (known !== undefined && known >= from) return known;
    pattern.lastIndex = from;
    const index = pattern.exec(this.text)?.index ?? Infinity;
    this.#found.set(pattern, index);
    return index;
  }

  /** Just past the first `>` that is not in a quoted value. */
  endOfTag(start: number): number | undefined {
    this.#tagEnds ??= tagEnds(this.text);
    return this.#tagEnds[start] || undefined;
  }

  endOfComment(start: number): number | undefined {
    this.#commentEnds ??= commentEnds(this.text);
    return this.#commentEnds.get(start);
  }

  /** Just past the next run of as many backticks. */
  endOfVerbatim(start: number): number | undefined {
    this.#verbatimEnds ??= verbatimEnds(this.text);
    return this.#verbatimEnds.get(start);
  }
}

/** Comments nest. One that is left without an end of its own shares the first that follows. */
function commentEnds(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  let endless: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/<!--|--!?>/g)) {
    if (mark === "<!--") {
      open.push(index);
      endless.push(index);
      continue;
    }
    for (const start of [...endless, ...open.splice(-1)]) ends.set(start, index + mark.length);
    endless = [];
  }
  return ends;
}

function verbatimEnds(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const latest = new Map<number, number>();
  for (const { 0: run, index } of text.matchAll(/`+/g)) {
    const start = latest.get(run.length);
    if (start !== undefined) ends.set(start, index + run.length);
    latest.set(run.length, index);
  }
  return ends;
}
