import { MAX_CELLS } from "../limits.js";
import type { Line } from "./lines.js";

/** The most corners that a maze can have, which is when its cells stand in one row. */
const MAX_POSTS = 2 * (MAX_CELLS + 1);

export function isPost(character: string): boolean {
  return character === "+" || character === "o" || character === "O";
}

/** A line of posts and level walls, as opposed to a line of cells. */
export function isPostLine({ text }: Line): boolean {
  return /\+|o-|^ *o|^[ |]*-/i.test(text);
}

/** The places in a line where posts belong, or nothing if they are too many for any maze. */
export function findPostColumns(lines: readonly Line[]): number[] | undefined {
  const rows: number[][] = [];
  let total = 0;
  for (const { text } of lines) {
    const row: number[] = [];
    for (let index = 0; index < text.length; index++) {
      if (!isPost(text.charAt(index))) continue;
      if (++total > MAX_POSTS) return undefined;
      row.push(index);
    }
    rows.push(row);
  }
  const [first = []] = rows;
  const pattern = first.join();
  // Where every line agrees, columns may differ in width.
  return rows.every((row) => row.join() === pattern) ? first : evenColumns(rows);
}

/** Lines disagree where posts are left out or have slipped, and then the majority decides. */
function evenColumns(rows: readonly (readonly number[])[]): number[] | undefined {
  const pitch = commonest(rows.flatMap((row) => row.slice(1).map((at, i) => at - (row[i] ?? 0))));
  if (pitch === undefined) return [];
  const posts = rows.flat();
  const phase = commonest(posts.map((at) => at % pitch));
  const aligned = posts.filter((at) => at % pitch === phase);
  const left = aligned.reduce((a, b) => Math.min(a, b));
  const right = aligned.reduce((a, b) => Math.max(a, b));
  const length = (right - left) / pitch + 1;
  return length > MAX_POSTS ? undefined : Array.from({ length }, (_, i) => left + i * pitch);
}

/** The smallest, if there is a tie. */
function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b)[0]?.[0];
}
