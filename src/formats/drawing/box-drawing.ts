import { type DrawingLine, expandTabs } from "./lines.js";

const BOX_CHARACTER = /[\u2500-\u257f]/g;
const HORIZONTAL = /[─━═┄┅┈┉╌╍]/g;
const VERTICAL = /[│┃║┆┇┊┋╎╏]/g;

/** Whether the lines are a wall drawing in box-drawing characters, such as `┌───┐`. */
export function isBoxDrawing([top]: readonly DrawingLine[]): boolean {
  return top !== undefined && top.text.search(BOX_CHARACTER) >= 0;
}

/**
 * Redraws box-drawing characters as `+`, `-` and `|`. A straight wall shows no posts, so those are
 * put back at the spacing that the corners and the other walls have.
 */
export function convertBoxDrawing(drawn: readonly DrawingLine[]): DrawingLine[] {
  const lines = (expandTabs(drawn) ?? drawn).map(({ number, text }) => ({
    number,
    text: text.replace(HORIZONTAL, "-").replace(VERTICAL, "|").replace(BOX_CHARACTER, "+"),
  }));
  const rows = findSpacing(lines.flatMap(({ text }, row) => (/[-+]/.test(text) ? row : [])));
  const columns = findSpacing(findWallColumns(lines));
  if (!rows || !columns) return lines;
  return lines.map((line, row) => {
    if (!rows.includes(row)) return line;
    const text = line.text.replace(/[-| ]/g, (drawn, at) => (columns.includes(at) ? "+" : drawn));
    return { ...line, text };
  });
}

function* findWallColumns(lines: readonly DrawingLine[]): Generator<number> {
  for (const { text } of lines) for (const { index } of text.matchAll(/[+|]/g)) yield index;
}

/** The widest even spacing that takes in all these positions, if it leaves room for cells. */
function findSpacing(positions: Iterable<number>) {
  let [first, last, step] = [Infinity, -Infinity, 0];
  for (const position of positions) {
    [first, last] = [Math.min(first, position), Math.max(last, position)];
    step = greatestCommonDivisor(greatestCommonDivisor(step, position - first), last - position);
  }
  if (step < 2) return undefined;
  return { includes: (at: number) => at >= first && at <= last && (at - first) % step === 0 };
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
