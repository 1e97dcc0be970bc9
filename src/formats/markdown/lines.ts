import type { Draft } from "./draft.js";

export interface Line {
  readonly number: number;
  readonly text: string;
  /** Set on the lines of a code fence, its opening and closing among them. */
  readonly fence?: Fence;
}

export interface Fence {
  readonly line: number;
  readonly language: string;
}

const FENCE = /^\s*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?!.*`)|~{3,})\s*([^\s`]*)/;
const COMMENT_OR_CODE = /<!--|\\.|`+/g;

/** The lines of a text, without comments, trailing space or doubled blank lines. */
export function* linesOf(text: string, draft: Draft): Generator<Line> {
  let open: { fence: Fence; marks: string } | undefined;
  let commentLine: number | undefined;
  let afterBlank = true;

  for (const [number, raw] of numbered(text)) {
    if (open) {
      yield { number, text: raw, fence: open.fence };
      if (closes(raw.trim(), open.marks)) open = undefined;
      continue;
    }
    const { kept, inComment } = withoutComments(raw, commentLine !== undefined);
    // A line that was all comment must not end a paragraph.
    const dropped = kept === "" && (afterBlank || raw !== "" || inComment);
    commentLine = inComment ? (raw.includes("<!--") ? number : commentLine) : undefined;
    if (dropped) continue;
    afterBlank = kept === "";

    const [, marks, language = ""] = FENCE.exec(kept) ?? [];
    if (marks) open = { marks, fence: { line: number, language: language.toLowerCase() } };
    yield { number, text: kept, fence: open?.fence };
  }

  if (open) {
    draft.error(
      open.fence.line,
      `This fence is never closed. End it with a line of ${open.marks}.`,
    );
  }
  if (commentLine) {
    draft.error(
      commentLine,
      "This comment is never closed. End it with -->, or write \\<!-- to show it.",
    );
  }
}

/** Lazily, so that a file past a limit is refused without being split whole. */
function* numbered(text: string): Generator<[number, string]> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    yield [
      number,
      text
        .slice(start, end)
        .replace(/[\u00a0\u202f]/g, " ")
        .trimEnd(),
    ];
    start = end + 1;
  }
}

function closes(text: string, marks: string): boolean {
  return text.startsWith(marks) && /^(`+|~+)$/.test(text);
}

function withoutComments(line: string, inside: boolean): { kept: string; inComment: boolean } {
  if (!inside && !line.includes("<!--")) return { kept: line, inComment: false };
  let kept = "";
  let position = 0;
  let inComment = inside;
  while (position < line.length) {
    const next = inComment ? line.indexOf("-->", position) : findOpener(line, position);
    const end = next < 0 ? line.length : next;
    if (!inComment) kept += line.slice(position, end);
    if (next < 0) break;
    // The dashes of "<!-->" both open and close.
    position = end + (inComment ? "-->" : "<!").length;
    inComment = !inComment;
  }
  const led = inside || line.trimStart().startsWith("<!--");
  return { kept: led ? kept.trim() : kept.trimEnd(), inComment };
}

/** The next `<!--` that is neither escaped nor inside a code span. */
function findOpener(line: string, from: number): number {
  COMMENT_OR_CODE.lastIndex = from;
  for (let match = COMMENT_OR_CODE.exec(line); match; match = COMMENT_OR_CODE.exec(line)) {
    const [found] = match;
    if (found === "<!--") return match.index;
    const close = found.startsWith("`") ? line.indexOf(found, COMMENT_OR_CODE.lastIndex) : -1;
    if (close >= 0) COMMENT_OR_CODE.lastIndex = close + found.length;
  }
  return -1;
}
