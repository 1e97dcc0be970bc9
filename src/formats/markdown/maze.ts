import { plainText } from "../../engine/node.js";
import { decimalMarkOf } from "../../games/adventure/number.js";
import type { Maze } from "../../games/maze/maze.js";
import { quote } from "../../text/format.js";
import type { Drawing } from "../drawing/drawing.js";
import { readDrawing } from "../drawing/read-drawing.js";
import { type Description, makeMaze } from "../maze.js";
import type { WrittenCover } from "./cover.js";
import type { Draft } from "./draft.js";
import { readInline } from "./inline.js";
import { claimEarlierNames, readPlace } from "./place.js";
import type { Outline, Section } from "./sections.js";
import { oneOf, type Settings, YES_OR_NO } from "./settings.js";

/** A cell and its title. "B1-B3" is a range, and no cell with the title "B3". */
const CELL_HEADING = /^([a-z]{1,4}\d{1,6})(?:\s*(?::|[–—-](?!\s*[a-z]{1,4}\d+\b))\s*(.*))?$/is;

export function readMaze(
  fence: NonNullable<Outline["maze"]>,
  sections: readonly Section[],
  cover: WrittenCover,
  draft: Draft,
): Maze | undefined {
  const { value: drawing, problems } = readDrawing(fence.text, {
    fenced: true,
    firstLine: fence.line,
    start: cover.settings.one("start")?.value.toUpperCase(),
    goals: cover.settings.values("goal").map((goal) => goal.toUpperCase()),
  });
  for (const problem of problems) draft.add(problem);

  const decimalMark = decimalMarkOf(cover.options.language);
  const descriptions = new Map<string, Description>();
  for (const section of sections) {
    const { heading, line } = section;
    const { options, settings, choices } = readPlace(section, "cell", decimalMark, draft);
    for (const { line } of choices) {
      draft.error(line, "A maze has no choices: seekers move by the compass. Remove this one.");
    }
    const [, cell, title = ""] = CELL_HEADING.exec(heading) ?? [];
    const id = cell?.toUpperCase() ?? "";
    const earlier = descriptions.get(id);
    if (!cell) {
      draft.error(line, `${quote(heading)} names no cell. Write it as "## B1: The guard room".`);
    } else if (earlier) {
      draft.error(line, `${id} is already described on line ${earlier.line}. Keep one of them.`);
    } else if (drawing && !drawing.cells.has(id)) {
      const mend = "A1 is top left, and B1 is to its east.";
      draft.error(line, `${id} is a wall, or outside the maze. ${mend}`);
    } else if (drawing) {
      const trap = readTrap(id, settings, drawing, draft);
      descriptions.set(id, { ...options, trap, title: plainText(readInline(title, line, draft)) });
      for (const { value } of settings.all("was")) {
        if (drawing.cells.has(value.toUpperCase())) draft.places.claim(value, value.toUpperCase());
      }
      claimEarlierNames(id, settings, draft);
    }
  }
  return drawing && makeMaze(drawing, cover.options, descriptions);
}

function readTrap(id: string, settings: Settings, drawing: Drawing, draft: Draft): boolean {
  const setting = settings.one("trap");
  const trap = oneOf(setting, YES_OR_NO, draft);
  if (!setting || trap === undefined) return false;
  const drawn = id === drawing.start ? "start" : drawing.cells.get(id)?.kind;
  if (drawn === "room" || trap === (drawn === "trap")) return trap;
  const mend = "Change the drawing, or remove this line.";
  draft.error(setting.line, `${id} is drawn as a ${drawn}. ${mend}`);
  return false;
}
