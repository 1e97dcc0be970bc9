import type { MarkdownFile } from "./markdown-file.js";

export interface MarkdownLine {
  readonly number: number;
  readonly text: string;
  /** Whether it ended in two spaces, which break the line. */
  readonly endsInBreak?: boolean;
  /** Set on the lines of a code fence, its opening and closing among them. */
  readonly fence?: CodeFence;
}

export interface CodeFence {
  readonly line: number;
  readonly language: string;
  /** The backticks or tildes that open it. */
  readonly marks: string;
  /** How far it is indented. Its lines are indented as far, and that is no part of them. */
  readonly indent: number;
}

const FENCE = /^(\s*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;

/** The lines of a text, without comments, trailing space or doubled blank lines. */
export function* scanLines(text: string, file: MarkdownFile): Generator<MarkdownLine> {
  const comments = new CommentStripper(file);
  let fence: CodeFence | undefined;
  let afterBlank = true;

  for (const { number, text: written, endsInBreak } of numberLines(text)) {
    file.budget.spend();
    if (fence) {
      yield { number, text: written, fence };
      if (closesFence(written, fence)) fence = undefined;
      else warnIfLeftOpen(fence, written, number, file);
      continue;
    }
    const kept = comments.strip(written, number);
    if (kept === undefined || (kept === "" && afterBlank)) continue;
    afterBlank = kept === "";
    fence = parseFenceOpening(kept, number);
    yield { number, text: kept, endsInBreak, fence };
  }

  comments.finish();
  if (!fence) return;
  file.error(fence.line, `This fence is never closed. End it with a line of ${fence.marks}.`);
}

export function closesFence(text: string, { marks }: CodeFence): boolean {
  const bare = text.trimStart();
  return bare.startsWith(marks) && /^(`+|~+)$/.test(bare);
}

/** Lazily, so that a file past a limit is refused without being split whole. */
function* numberLines(text: string): Generator<MarkdownLine> {
  // Spaces after every line, even the blank ones, are a program's padding and not an author's breaks.
  const isPadded = !/(?<! {2})\n/.test(text);
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const plain = text.slice(start, end).replace(INVISIBLE, "").replace(NO_BREAK_SPACE, " ");
    const endsInBreak = !isPadded && text.endsWith("  ", end);
    yield { number, text: plain.trimEnd(), endsInBreak };
    start = end + 1;
  }
}

function parseFenceOpening(text: string, line: number): CodeFence | undefined {
  const [, before = "", marks, language = ""] = FENCE.exec(text) ?? [];
  if (!marks) return undefined;
  return { line, language: language.toLowerCase(), marks, indent: before.length };
}

/** A fence left open, or a row of tildes meant as an ornament, would swallow pages unnoticed. */
function warnIfLeftOpen(fence: CodeFence, text: string, line: number, file: MarkdownFile): void {
  const opensAnother = text.startsWith(fence.marks);
  const isOrnament = fence.marks.startsWith("~") && fence.language === "";
  if (!opensAnother && !(isOrnament && text.startsWith("## "))) return;
  const fix = "Close it before that line, or write --- if you meant a rule.";
  file.warning(fence.line, `The fence that opens here shows line ${line} as code. ${fix}`);
}

const COMMENT_OR_CODE = /<!--|\\.|(`{1,3})(?!`).{1,200}?\1|`+/gs;

/** Takes the comments out of a file's lines, which it must be given in order. */
class CommentStripper {
  readonly #file: MarkdownFile;
  /** The line where the comment began that is still open. */
  #open: number | undefined;

  constructor(file: MarkdownFile) {
    this.#file = file;
  }

  /** What is left of a line, or nothing if it was all comment. */
  strip(text: string, line: number): string | undefined {
    if (this.#open === undefined && !text.includes("<!--")) return text;
    const ledByComment = this.#open !== undefined || text.trimStart().startsWith("<!--");
    let kept = "";
    for (let position = 0; position < text.length; ) {
      if (this.#open === undefined) {
        const opener = findCommentStart(text, position);
        kept += text.slice(position, opener);
        if (opener < text.length) this.#open = line;
        // The dashes of "<!-->" both open and close.
        position = opener + "<!".length;
      } else {
        position = this.#skip(text, position, this.#open, line);
      }
    }
    return (ledByComment ? kept.trim() : kept.trimEnd()) || undefined;
  }

  /** Call this at the end of the file. */
  finish(): void {
    if (this.#open === undefined) return;
    const fix = "End it with -->, or write \\<!-- to show it.";
    this.#file.error(this.#open, `This comment is never closed. ${fix}`);
  }

  /** Gives the position after the open comment, or the end of the line. */
  #skip(text: string, from: number, opened: number, line: number): number {
    const closer = text.indexOf("-->", from);
    const end = closer < 0 ? text.length : closer + "-->".length;
    // A comment left open borrows the end of the next one, and all between them would vanish.
    if (opened < line && text.slice(from, end).includes("<!--")) {
      const fix = "If it should end sooner, end it with -->.";
      this.#file.warning(opened, `This comment runs into the one on line ${line}. ${fix}`);
    }
    if (closer >= 0) this.#open = undefined;
    return end;
  }
}

/** The next `<!--` that is neither escaped nor inside a code span, or else the end of the line. */
function findCommentStart(text: string, from: number): number {
  COMMENT_OR_CODE.lastIndex = from;
  for (let match = COMMENT_OR_CODE.exec(text); match; match = COMMENT_OR_CODE.exec(text)) {
    if (match[0] === "<!--") return match.index;
  }
  return text.length;
}
