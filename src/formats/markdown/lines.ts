import { Comments } from "./comments.js";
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
  /** The backticks or tildes that open it. */
  readonly marks: string;
  /** How far it is indented. Its lines are indented as far, and that is no part of them. */
  readonly indent: number;
}

const FENCE = /^(\s*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
const UNBREAKING_SPACE = /[\u00a0\u2007\u202f]/g;

/** The lines of a text, without comments, trailing space or doubled blank lines. */
export function* linesOf(text: string, draft: Draft): Generator<Line> {
  const comments = new Comments(draft);
  let fence: Fence | undefined;
  let afterBlank = true;

  for (const { number, text: written } of numbered(text)) {
    draft.allowance.spend();
    if (fence) {
      yield { number, text: written, fence };
      if (closes(written, fence)) fence = undefined;
      else warnIfLeftOpen(fence, written, number, draft);
      continue;
    }
    const kept = comments.strip(written, number);
    if (kept === undefined || (kept === "" && afterBlank)) continue;
    afterBlank = kept === "";
    fence = fenceOpenedBy(kept, number);
    yield { number, text: kept, fence };
  }

  comments.finish();
  if (!fence) return;
  draft.error(fence.line, `This fence is never closed. End it with a line of ${fence.marks}.`);
}

export function closes(text: string, { marks }: Fence): boolean {
  const bare = text.trimStart();
  return bare.startsWith(marks) && /^(`+|~+)$/.test(bare);
}

/** Lazily, so that a file past a limit is refused without being split whole. */
function* numbered(text: string): Generator<Line> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const plain = text.slice(start, end).replace(INVISIBLE, "").replace(UNBREAKING_SPACE, " ");
    yield { number, text: plain.trimEnd() };
    start = end + 1;
  }
}

function fenceOpenedBy(text: string, line: number): Fence | undefined {
  const [, before = "", marks, language = ""] = FENCE.exec(text) ?? [];
  if (!marks) return undefined;
  return { line, language: language.toLowerCase(), marks, indent: before.length };
}

/** A fence left open, or a row of tildes meant as an ornament, would swallow pages unnoticed. */
function warnIfLeftOpen(fence: Fence, text: string, line: number, draft: Draft): void {
  const opensAnother = text.startsWith(fence.marks);
  const isOrnament = fence.marks.startsWith("~") && fence.language === "";
  if (!opensAnother && !(isOrnament && text.startsWith("## "))) return;
  const mend = "Close it before that line, or write --- if you meant a rule.";
  draft.warning(fence.line, `The fence that opens here shows line ${line} as code. ${mend}`);
}
