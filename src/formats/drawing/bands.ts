import { quote } from "../../text/format.js";
import { isBlank, type Line } from "./lines.js";
import { isPostLine } from "./posts.js";
import type { DrawingReport } from "./report.js";

/** One row of a wall drawing's cells, which may be several lines tall. */
export interface Band {
  readonly above: Line;
  readonly inside: readonly Line[];
  readonly below: Line;
}

export function findBands(lines: readonly Line[], report: DrawingReport): Band[] {
  const bands: Band[] = [];
  let above: Line | undefined;
  let between: Line[] = [];
  for (const line of lines) {
    if (!isPostLine(line)) {
      between.push(line);
      continue;
    }
    if (!above) reportOutside(between, "above", report);
    else if (between.length > 0) bands.push({ above, inside: drawnOf(between), below: line });
    else {
      const message = "Two lines of posts meet here. Put a line of cells between, or remove one.";
      report.error("no cells", line.number, message);
    }
    above = line;
    between = [];
  }
  reportOutside(between, "below", report);
  checkHeights(bands, report);
  return bands;
}

/** A blank line is only spacing, unless it is all there is of a row that has no walls. */
function drawnOf(lines: readonly Line[]): readonly Line[] {
  return lines.every(isBlank) ? lines.slice(0, 1) : lines.filter((line) => !isBlank(line));
}

function reportOutside(
  lines: readonly Line[],
  side: "above" | "below",
  report: DrawingReport,
): void {
  for (const { number, text } of lines.filter((line) => !isBlank(line))) {
    const mend = text.includes("|")
      ? `Close the maze with a line such as +---+ ${side} it.`
      : "Remove it, or move it into a cell if it is a mark.";
    report.error("outside", number, `${quote(text.trim())} is outside the maze. ${mend}`);
  }
}

/** A row taller than the rest is most likely two rows that have lost the posts between them. */
function checkHeights(bands: readonly Band[], report: DrawingReport): void {
  const height = bands.reduce((least, { inside }) => Math.min(least, inside.length), Infinity);
  for (const { inside } of bands) {
    const extra = inside[height];
    if (!extra) continue;
    const message = "This row is taller than others. Add a line of posts above this, or remove it.";
    report.error("height", extra.number, message);
  }
}
