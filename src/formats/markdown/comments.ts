import type { Draft } from "./draft.js";

const COMMENT_OR_CODE = /<!--|\\.|(`{1,3})(?!`).{1,200}?\1|`+/gs;

/** Takes the comments out of a file's lines, which it must be given in order. */
export class Comments {
  readonly #draft: Draft;
  /** The line where the comment began that is still open. */
  #open: number | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** What is left of a line, or nothing if it was all comment. */
  strip(text: string, line: number): string | undefined {
    if (this.#open === undefined && !text.includes("<!--")) return text;
    const ledByComment = this.#open !== undefined || text.trimStart().startsWith("<!--");
    let kept = "";
    for (let position = 0; position < text.length; ) {
      if (this.#open === undefined) {
        const opener = findOpener(text, position);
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
    const mend = "End it with -->, or write \\<!-- to show it.";
    this.#draft.error(this.#open, `This comment is never closed. ${mend}`);
  }

  /** Gives the position after the open comment, or the end of the line. */
  #skip(text: string, from: number, opened: number, line: number): number {
    const closer = text.indexOf("-->", from);
    const end = closer < 0 ? text.length : closer + "-->".length;
    // A comment left open borrows the end of the next one, and all between them would vanish.
    if (opened < line && text.slice(from, end).includes("<!--")) {
      const mend = "If it should end sooner, end it with -->.";
      this.#draft.warning(opened, `This comment runs into the one on line ${line}. ${mend}`);
    }
    if (closer >= 0) this.#open = undefined;
    return end;
  }
}

/** The next `<!--` that is neither escaped nor inside a code span, or else the end of the line. */
function findOpener(text: string, from: number): number {
  COMMENT_OR_CODE.lastIndex = from;
  for (let match = COMMENT_OR_CODE.exec(text); match; match = COMMENT_OR_CODE.exec(text)) {
    if (match[0] === "<!--") return match.index;
  }
  return text.length;
}
