import type { CheckOptions } from "../../src/checker/check.js";
import { check, type Report } from "../../src/index.js";
import { gameOf } from "../support/games.js";

/** The report on a book whose pages begin on line 2. */
export function checkBook(pages: string, options?: CheckOptions): Promise<Report> {
  return check(gameOf(`# Book${unindent(pages)}`), options);
}

/** The report on a maze drawn as a block grid, whose first row is on line 3. */
export function checkMaze(rows: string[], cells = "", options?: CheckOptions): Promise<Report> {
  return check(gameOf(["# Maze", "```maze", ...rows, "```"].join("\n") + unindent(cells)), options);
}

/** Each finding in a few words, such as "soft-lock at Pit by walk jump". */
export function summariseFindings({ findings }: Report): string[] {
  return findings.map(({ code, state, route }) =>
    route.length > 0 ? `${code} at ${state} by ${moveIdsOf(route)}` : `${code} at ${state}`,
  );
}

export function findingWithCode({ findings }: Report, code: string) {
  return findings.find((finding) => finding.code === code);
}

export function moveIdsOf(route: Report["shortest"]): string | undefined {
  return route?.map(({ move }) => move).join(" ");
}

/** One text for each number from 1 up to `count`. */
export function times(count: number, write: (number: number) => string): string {
  return Array.from({ length: count }, (_, index) => write(index + 1)).join("");
}

function unindent(text: string): string {
  return text.replace(/^ +/gm, "");
}
