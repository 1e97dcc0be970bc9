// What the editor shows beside a text: findings with their lines, and the differences in a conflict.

import { structuredPatch } from "diff";
import { locateStoryLine, type StoryFileStart } from "../../catalogue/story-folder.js";
import type { Finding } from "../../checker/report.js";

/** These keep a page light, however large the file and however many its faults. */
const MAX_FINDINGS = 50;
const MAX_LINE_LENGTH = 200;
const MAX_ROUTE_STEPS = 12;

/**
 * The gravest findings, grouped by line, each group with that line of the text and its neighbours.
 * `more` counts the findings left out. `parts` are the files of a story that is a folder.
 */
export function makeExcerpts(
  all: readonly Finding[],
  text = "",
  parts?: readonly StoryFileStart[],
) {
  const shown = all.slice(0, MAX_FINDINGS);
  const numbers = [...new Set(shown.map(({ line }) => line))].sort((a, b) => (a ?? 0) - (b ?? 0));
  const lines = text.split(/\r\n?|[\n\u0085\u2028\u2029]/, (numbers.at(-1) ?? 0) + 1);
  const fileOf = (line: number | null) => locateStoryLine(parts, line)?.name;
  const numberInFile = (line: number) => locateStoryLine(parts, line)?.line ?? line;
  const textOf = (line: number) => lines[line - 1]?.slice(0, MAX_LINE_LENGTH) ?? "";
  const linesAround = (line: number) =>
    [line - 1, line, line + 1]
      .filter((near) => fileOf(near) === fileOf(line) && textOf(near).trim() !== "")
      .map((near) => ({ number: numberInFile(near), text: textOf(near) }));

  const excerpts = numbers.map((line) => ({
    file: fileOf(line),
    line: line && numberInFile(line),
    lines: line === null ? [] : linesAround(line),
    findings: shown
      .filter((finding) => finding.line === line)
      .map((finding) => ({ ...finding, route: formatRoute(finding.route) })),
  }));
  return { excerpts, more: all.length - shown.length };
}

function formatRoute(route: Finding["route"]): string {
  const labels = route.slice(-MAX_ROUTE_STEPS).map(({ label }) => label);
  return (route.length > MAX_ROUTE_STEPS ? ["…", ...labels] : labels).join(" › ");
}

/** Texts that differ in more lines than this are shown whole, and not compared. */
const MAX_CHANGED_LINES = 400;

/** The lines that differ between the saved text and the typed one, each run with its neighbours. */
export function findDifferences(saved: string, typed: string) {
  const options = { context: 1, stripTrailingCr: true, maxEditLength: MAX_CHANGED_LINES };
  const [before = "", after = ""] = [saved, typed].map((text) => `${text.trimEnd()}\r\n`);
  return structuredPatch("", "", before, after, "", "", options)?.hunks.map(
    ({ newStart, lines }) => ({
      line: newStart,
      lines: lines.map((line) => ({ sign: line[0], text: line.slice(1, MAX_LINE_LENGTH) })),
    }),
  );
}
