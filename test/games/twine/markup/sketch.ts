import { type Expression, operandsOf } from "../../../../src/games/twine/harlowe/syntax/ast.js";
import type { MarkupBody, MarkupPiece } from "../../../../src/games/twine/markup/piece.js";

/** A body on one line: `tag.look«inside»` for an element, `⏎` for a break and `↵` for a hard one. */
export function sketch(body: MarkupBody): string {
  return body.map(sketchPiece).join("");
}

function sketchPiece(piece: MarkupPiece): string {
  switch (piece.kind) {
    case "words":
      return piece.verbatim ? `raw«${piece.text}»` : piece.text;
    case "break":
      return piece.hard ? "↵" : "⏎";
    case "styled": {
      const marks = [piece.tag, ...(piece.looks ?? []), piece.unseen && "unseen", piece.href];
      return `${marks.filter(Boolean).join(".")}«${sketch(piece.children)}»`;
    }
    case "hook":
      return `${[piece.hidden ? "hidden" : "hook", piece.name].filter(Boolean).join(".")}«${sketch(piece.children)}»`;
    case "picture":
      return `picture«${piece.src}»`;
    case "dropped":
      return `dropped«${piece.what}»`;
    case "code":
      return `⟦${sketchCode(piece.expression)}⟧`;
    default:
      return `${piece.kind}«${sketch(piece.children)}»`;
  }
}

/** An expression with each operator first, and brackets around every step. */
export function sketchCode(code: Expression): string {
  if (code.kind === "mistake") return "mistake";
  if (code.kind === "literal") return JSON.stringify(code.value);
  if (code.kind === "keyword" || code.kind === "variable") return code.name;
  if (code.kind === "hook") return sketchPiece(code.hook);
  return `(${[headOf(code), ...operandsOf(code).map(sketchCode)].join(" ")})`;
}

function headOf(code: Expression): string {
  switch (code.kind) {
    case "call":
      return `${code.name}:`;
    case "compare":
      return `${code.negated ? "!" : ""}${code.operator}`;
    case "assignment":
      return code.word;
    case "bind":
      return code.twoWay ? "2bind" : "bind";
    case "lambda": {
      const clauses = (["where", "when", "via"] as const).filter((word) => code[word]);
      return ["lambda", code.parameter, code.making, ...clauses].filter(Boolean).join(".");
    }
    default:
      return "operator" in code ? code.operator : code.kind;
  }
}
