import { quote } from "../../text/format.js";
import { MAX_CELLS } from "../limits.js";
import { CELL_MARK_ADVICE, type CellMark, type DrawingReport, parseCellMark } from "./drawing.js";
import type { DrawingLine } from "./lines.js";

/** What is drawn on one side of a cell. A mark is a gap with a letter in it. */
export type CellSide = "wall" | "open" | CellMark;

export interface LineOfCells {
  /** From the west border to the east border: one more than there are cells. */
  readonly sides: readonly CellSide[];
  readonly marks: readonly (CellMark | undefined)[];
}

const LINE_UP = "Line it up with the posts of the other lines.";

/** Reads the lines of a wall drawing against its columns of posts, with one problem a line at most. */
export class WallLineReader {
  readonly #posts: readonly number[];
  readonly #report: DrawingReport;
  readonly #notePost: (symbol: string, line: number) => void;
  readonly #faulted = new Set<DrawingLine>();

  constructor(posts: readonly number[], report: DrawingReport) {
    this.#posts = posts;
    this.#report = report;
    this.#notePost = report.watchMixedSymbols("posts");
  }

  /** The side that lies between each post and the next. Only the border may hold marks. */
  readPosts(line: DrawingLine, isBorder: boolean): CellSide[] {
    for (const at of this.#posts) {
      const corner = line.text.charAt(at);
      if (isPost(corner)) this.#notePost(corner.toLowerCase(), line.number);
      else if (!"-| ".includes(corner)) this.#fault(line, at, corner, "is no post. Write + there.");
    }
    const sides = this.#spans(line).map(({ at, span, width }): CellSide => {
      const drawn = span.trim();
      if (drawn === "" || drawn === ".") return "open";
      const mark = parseCellMark(drawn);
      if (mark && isBorder) return mark;
      if (/[+o|]/i.test(drawn)) this.#fault(line, at, span, `is out of line. ${LINE_UP}`);
      else if (!isWholeWall(span, width)) {
        this.#fault(line, at, span, "is neither wall nor gap. Write only dashes, or only spaces.");
      }
      return "wall";
    });
    this.#checkMargins(line);
    this.#checkLength(line);
    return sides;
  }

  readCells(line: DrawingLine): LineOfCells {
    const marks = this.#spans(line).map(({ at, span }) => {
      // Dots often trace a solution, and are floor in the other forms too.
      const drawn = span.replaceAll(".", " ").trim();
      const mark = parseCellMark(drawn);
      if (drawn.includes("|")) this.#fault(line, at, span, `has a wall out of line. ${LINE_UP}`);
      else if (drawn && !mark)
        this.#fault(line, at, span, `is no mark. Write ${CELL_MARK_ADVICE}.`);
      return mark;
    });
    const sides = this.#posts.map((at, index): CellSide => {
      const drawn = line.text.charAt(at);
      if (" .".includes(drawn)) return "open";
      const mark = parseCellMark(drawn);
      if (mark && (index === 0 || index === marks.length)) return mark;
      if (drawn !== "|") {
        this.#fault(line, at, drawn, "is between cells. Write | or a space, and marks in a cell.");
      }
      return "wall";
    });
    this.#checkMargins(line);
    return { sides, marks };
  }

  #spans({ text }: DrawingLine): { at: number; span: string; width: number }[] {
    return this.#posts.slice(1).map((end, index) => {
      const at = (this.#posts[index] ?? 0) + 1;
      return { at, span: text.slice(at, end), width: end - at };
    });
  }

  #checkMargins(line: DrawingLine): void {
    const end = (this.#posts.at(-1) ?? 0) + 1;
    const before = line.text.slice(0, this.#posts[0]).trim();
    const outside = before || line.text.slice(end).trim();
    if (!outside) return;
    const at = line.text.indexOf(outside.charAt(0), before ? 0 : end);
    this.#fault(line, at, outside, "is outside the maze. Move it inside the border, or remove it.");
  }

  /** A line that has lost its end or its indentation still reads, but as another maze. */
  #checkLength(line: DrawingLine): void {
    const ends = [this.#posts[0], this.#posts.at(-1)].map((at = 0) => line.text.charAt(at).trim());
    if (ends.every(Boolean) || this.#faulted.has(line)) return;
    this.#faulted.add(line);
    const what = "This line of posts stops short of the border, and the rest is read as open.";
    this.#report.warning("short", line.number, `${what} Make all the lines start and end alike.`);
  }

  #fault(line: DrawingLine, at: number, drawn: string, complaint: string): void {
    if (this.#faulted.has(line)) return;
    this.#faulted.add(line);
    const message = `${quote(drawn)} at character ${at + 1} ${complaint}`;
    this.#report.error(complaint, line.number, message);
  }
}

/** Some people pad a wall, as in "+ - +". A lopsided or broken one might be a door. */
function isWholeWall(span: string, width: number): boolean {
  const dashes = span.trim();
  return !/[^-]/.test(dashes) && dashes.length + 2 * span.indexOf("-") === width;
}

/** The most corners that a maze can have, which is when its cells stand in one row. */
const MAX_POSTS = 2 * (MAX_CELLS + 1);

function isPost(character: string): boolean {
  return character === "+" || character === "o" || character === "O";
}

/** A line of posts and level walls, as opposed to a line of cells. */
export function isPostLine({ text }: DrawingLine): boolean {
  return /\+|o-|^ *o|^[ |]*-/i.test(text);
}

/** The places in a line where posts belong, or nothing if they are too many for any maze. */
export function findPostColumns(lines: readonly DrawingLine[]): number[] | undefined {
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
  return rows.every((row) => row.join() === pattern) ? first : guessEvenColumns(rows);
}

/** Lines disagree where posts are left out or have slipped, and then the majority decides. */
function guessEvenColumns(rows: readonly (readonly number[])[]): number[] | undefined {
  const pitch = mostCommon(rows.flatMap((row) => row.slice(1).map((at, i) => at - (row[i] ?? 0))));
  if (pitch === undefined) return [];
  const posts = rows.flat();
  const phase = mostCommon(posts.map((at) => at % pitch));
  const aligned = posts.filter((at) => at % pitch === phase);
  const left = aligned.reduce((a, b) => Math.min(a, b));
  const right = aligned.reduce((a, b) => Math.max(a, b));
  const length = (right - left) / pitch + 1;
  return length > MAX_POSTS ? undefined : Array.from({ length }, (_, i) => left + i * pitch);
}

/** The smallest, if there is a tie. */
function mostCommon(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b)[0]?.[0];
}
