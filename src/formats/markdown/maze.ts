import { plainText } from "../../engine/node.js";
import type { CellOptions } from "../../games/maze/cell-state.js";
import { quote } from "../../text/format.js";
import type { MazeDrawing } from "../drawing/drawing.js";
import { readDrawing } from "../drawing/read-drawing.js";
import { type MazeData, mazeDataOf } from "../game-data.js";
import { readInlineMarkdown, readPictureSetting } from "./inline.js";
import type { MarkdownFile } from "./markdown-file.js";
import { readPlaceSection, registerFormerNames } from "./place.js";
import type { MarkdownSection, MarkdownSections } from "./sections.js";
import { readKeyword, type SectionSettings, YES_OR_NO } from "./settings.js";
import type { TitleSection } from "./title-section.js";

/** A cell and its title. "B1-B3" is a range, and no cell with the title "B3". */
const CELL_HEADING = /^([a-z]{1,4}\d{1,6})(?:\s*(?::|[–—-](?!\s*[a-z]{1,4}\d+\b))\s*(.*))?$/is;

export function readMarkdownMaze(
  fence: NonNullable<MarkdownSections["maze"]>,
  sections: readonly MarkdownSection[],
  titleSection: TitleSection,
  file: MarkdownFile,
): MazeData | undefined {
  const { value: drawing, problems } = readDrawing(fence.text, {
    fenced: true,
    firstLine: fence.line,
    start: titleSection.settings.one("start")?.value.toUpperCase(),
    goals: titleSection.settings.values("goal").map((goal) => goal.toUpperCase()),
  });
  for (const problem of problems) file.add(problem);

  const { language } = titleSection.options;
  const descriptions = new Map<string, CellOptions & { trap: boolean }>();
  for (const section of sections) {
    const { heading, line } = section;
    const { options, settings, choices } = readPlaceSection(section, "cell", language, file);
    for (const { line } of choices) {
      file.error(line, "A maze has no choices: seekers move by the compass. Remove this one.");
    }
    const [, cell, title = ""] = CELL_HEADING.exec(heading) ?? [];
    const id = cell?.toUpperCase() ?? "";
    const earlier = descriptions.get(id);
    if (!cell) {
      file.error(line, `${quote(heading)} names no cell. Write it as "## B1: The guard room".`);
    } else if (earlier) {
      file.error(line, `${id} is already described on line ${earlier.line}. Keep one of them.`);
    } else if (drawing && !drawing.cells.has(id)) {
      const fix = "A1 is top left, and B1 is to its east.";
      file.error(line, `${id} is a wall, or outside the maze. ${fix}`);
    } else if (drawing) {
      const trap = readTrap(id, settings, drawing, file);
      const words = plainText(readInlineMarkdown(title, line, file));
      const picture = readPictureSetting(settings.one("picture"), file, words || id);
      descriptions.set(id, { ...options, trap, title: words, picture });
      for (const { value } of settings.all("was")) {
        if (drawing.cells.has(value.toUpperCase())) file.places.claim(value, value.toUpperCase());
      }
      registerFormerNames(id, settings, file);
    }
  }
  return drawing && mazeDataOf(drawing, titleSection.options, descriptions);
}

function readTrap(id: string, settings: SectionSettings, drawing: MazeDrawing, file: MarkdownFile) {
  const setting = settings.one("trap");
  const trap = readKeyword(setting, YES_OR_NO, file);
  if (!setting || trap === undefined) return false;
  const drawn = id === drawing.start ? "start" : drawing.cells.get(id)?.kind;
  if (drawn === "room" || trap === (drawn === "trap")) return trap;
  const fix = "Change the drawing, or remove this line.";
  file.error(setting.line, `${id} is drawn as a ${drawn}. ${fix}`);
  return false;
}
