import { formatList } from "../../text/format.js";
import type { MapCell, Mark } from "./map.js";

/** One mark of a map, and where it stands. */
export interface LegendLine {
  readonly mark: Mark;
  readonly words: string;
}

/** How many cells a long line names before it counts the rest. */
const MAX_NAMED = 4;

/** Explains a map's marks and says where they are, so that the words can stand in for the drawing. */
export function legendOf(cells: readonly MapCell[]): LegendLine[] {
  const lines: LegendLine[] = [];
  const tell = (mark: Mark, lead: string, names: readonly string[]) => {
    if (names.length > 0) lines.push({ mark, words: `${lead} ${abridge(names)}.` });
  };
  const where = (test: (cell: MapCell) => boolean) => cells.filter(test).map((cell) => cell.id);
  const marked = (mark: Mark) => where((cell) => cell.mark === mark);
  const starts = where((cell) => cell.start);
  const lessons = where((cell) => cell.lesson);
  const unfinished = where((cell) => !cell.here && cell.untried.length > 0);

  tell("here", "You are in", marked("here"));
  tell("goal", "You have reached the goal in", marked("goal"));
  tell("untried", "Untried from here:", cells.find((cell) => cell.here)?.untried ?? []);
  tell("untried", "Untried ways lead from", unfinished);
  tell("start", "The start is", starts);
  tell("trap", "Traps sprung:", marked("trap"));
  tell("lesson", "Lessons found:", lessons);
  return lines;
}

function abridge(names: readonly string[]): string {
  const rest = names.length - MAX_NAMED;
  return formatList(rest > 1 ? [...names.slice(0, MAX_NAMED), `${rest} more`] : names);
}
