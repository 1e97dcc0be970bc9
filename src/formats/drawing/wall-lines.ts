import { quote } from "../../text/format.js";
import type { Line } from "./lines.js";
import { isPost } from "./posts.js";
import type { DrawingReport } from "./report.js";
import { MARK_ADVICE, type Mark, parseMark } from "./symbols.js";

/** What is drawn on one side of a cell. A mark is a gap with a letter in it. */
export type Side = "wall" | "open" | Mark;

export interface CellLine {
  /** From the west border to the east border: one more than there are cells. */
  readonly sides: readonly Side[];
  readonly marks: readonly (Mark | undefined)[];
}

const LINE_UP = "Line it up with the posts of the other lines.";

/** Reads the lines of a wall drawing against its columns of posts, with one problem a line at most. */
export class WallLines {
  readonly #posts: readonly number[];
  readonly #report: DrawingReport;
  readonly #notePost: (symbol: string, line: number) => void;
  readonly #faulted = new Set<Line>();

  constructor(posts: readonly number[], report: DrawingReport) {
    this.#posts = posts;
    this.#report = report;
    this.#notePost = report.mixture("posts");
  }

  /** The side that lies between each post and the next. Only the border may hold marks. */
  readPosts(line: Line, isBorder: boolean): Side[] {
    for (const at of this.#posts) {
      const corner = line.text.charAt(at);
      if (isPost(corner)) this.#notePost(corner.toLowerCase(), line.number);
      else if (!"-| ".includes(corner)) this.#fault(line, at, corner, "is no post. Write + there.");
    }
    const sides = this.#spans(line).map(({ at, span, width }): Side => {
      const drawn = span.trim();
      if (drawn === "" || drawn === ".") return "open";
      const mark = parseMark(drawn);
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

  readCells(line: Line): CellLine {
    const marks = this.#spans(line).map(({ at, span }) => {
      // Dots often trace a solution, and are floor in the other forms too.
      const drawn = span.replaceAll(".", " ").trim();
      const mark = parseMark(drawn);
      if (drawn.includes("|")) this.#fault(line, at, span, `has a wall out of line. ${LINE_UP}`);
      else if (drawn && !mark) this.#fault(line, at, span, `is no mark. Write ${MARK_ADVICE}.`);
      return mark;
    });
    const sides = this.#posts.map((at, index): Side => {
      const drawn = line.text.charAt(at);
      if (" .".includes(drawn)) return "open";
      const mark = parseMark(drawn);
      if (mark && (index === 0 || index === marks.length)) return mark;
      if (drawn !== "|") {
        this.#fault(line, at, drawn, "is between cells. Write | or a space, and marks in a cell.");
      }
      return "wall";
    });
    this.#checkMargins(line);
    return { sides, marks };
  }

  #spans({ text }: Line): { at: number; span: string; width: number }[] {
    return this.#posts.slice(1).map((end, index) => {
      const at = (this.#posts[index] ?? 0) + 1;
      return { at, span: text.slice(at, end), width: end - at };
    });
  }

  #checkMargins(line: Line): void {
    const end = (this.#posts.at(-1) ?? 0) + 1;
    const before = line.text.slice(0, this.#posts[0]).trim();
    const outside = before || line.text.slice(end).trim();
    if (!outside) return;
    const at = line.text.indexOf(outside.charAt(0), before ? 0 : end);
    this.#fault(line, at, outside, "is outside the maze. Move it inside the border, or remove it.");
  }

  /** A line that has lost its end or its indentation still reads, but as another maze. */
  #checkLength(line: Line): void {
    const ends = [this.#posts[0], this.#posts.at(-1)].map((at = 0) => line.text.charAt(at).trim());
    if (ends.every(Boolean) || this.#faulted.has(line)) return;
    this.#faulted.add(line);
    const what = "This line of posts stops short of the border, and the rest is read as open.";
    this.#report.warning("short", line.number, `${what} Make all the lines start and end alike.`);
  }

  #fault(line: Line, at: number, drawn: string, complaint: string): void {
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
