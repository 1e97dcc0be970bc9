import { MAX_CELLS } from "../limits.js";
import { isBlank, type Line, singleSpaced, widthOf } from "./lines.js";
import type { Plan } from "./plan.js";
import type { DrawingReport } from "./report.js";
import { readTiles } from "./tiles.js";

export function readBlockGrid(drawn: readonly Line[], report: DrawingReport): Plan | undefined {
  const lines = withoutTabIndent(singleSpaced(drawn));
  const top = lines[0]?.number ?? 1;
  // Spacing can at best halve the width, so this refuses a huge grid without looking inside it.
  if (Math.floor(widthOf(lines) / 2) * lines.length > MAX_CELLS) return report.tooLarge(top);

  const parity = parityOfSymbols(lines);
  const rows = lines.map((line) => {
    const characters = [...line.text].filter((_, i) => parity === undefined || i % 2 === parity);
    return { line, tiles: characters.map((character) => (character === " " ? "" : character)) };
  });
  if (rows.some(({ tiles }) => tiles.length * rows.length > MAX_CELLS)) return report.tooLarge(top);
  return readTiles(rows, report);
}

/** A leading space is floor, but tabs before every row can only be indentation. */
function withoutTabIndent(lines: readonly Line[]): readonly Line[] {
  const depth = lines
    .filter((line) => !isBlank(line))
    .reduce((least, { text }) => Math.min(least, text.search(/[^\t]/)), Infinity);
  return lines.map((line) => ({ ...line, text: line.text.slice(depth) }));
}

/** With a space after every character, all the symbols stand in even columns, or all in odd. */
function parityOfSymbols(lines: readonly Line[]): number | undefined {
  const parities = new Set<number>();
  for (const { text } of lines) {
    for (const [index, character] of [...text].entries()) {
      if (character !== " ") parities.add(index % 2);
    }
    if (parities.size > 1) return undefined;
  }
  return [...parities][0];
}
