import type { PassageText } from "../../../games/twine/story-text.js";
import type { Report } from "../../report.js";
import { MAX_PASSAGES, TOO_MANY_PASSAGES } from "../limits.js";
import { lineCounter } from "../line-counter.js";
import { readHeader } from "./header.js";

/** A file of Twee. The files of a folder are numbered as if they were one. */
export interface TweeFile {
  readonly text: string;
  readonly firstLine: number;
}

const HEADER = /^::.*/gm;

export function passagesIn(files: readonly TweeFile[], report: Report): PassageText[] {
  const passages: PassageText[] = [];
  let room = MAX_PASSAGES;
  for (const file of files) {
    const headers: RegExpExecArray[] = [];
    for (const header of file.text.matchAll(HEADER)) {
      headers.push(header);
      if (--room >= 0) continue;
      report.error("limit", null, TOO_MANY_PASSAGES);
      return [];
    }
    passages.push(...passagesUnder(headers, file, report));
  }
  return passages;
}

function passagesUnder(
  headers: readonly RegExpExecArray[],
  { text, firstLine }: TweeFile,
  report: Report,
): PassageText[] {
  const lineAt = lineCounter(text, firstLine);
  const stray = text.slice(0, headers[0]?.index).search(/\S/);
  if (stray >= 0) {
    const mend = 'Put a line such as ":: Its name" above it, or remove it.';
    report.warning("stray", lineAt(stray), `This text is in no passage, and is ignored. ${mend}`);
  }

  return headers.flatMap(({ 0: written, index }, position) => {
    const line = lineAt(index);
    const { value: header, problems } = readHeader(written, line);
    for (const problem of problems) report.add(`header ${problem.severity}`, problem);

    const from = index + written.length + 1;
    const content = text.slice(from, headers[position + 1]?.index).trimEnd();
    const blank = content.lastIndexOf("\n", content.search(/\S/)) + 1;
    const body = content.slice(blank).replace(/^\\::/gm, "::");
    return header ? { ...header, text: body, line, textLine: lineAt(from + blank) } : [];
  });
}
