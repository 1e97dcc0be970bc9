import { element, type MathNode, type Node } from "../../engine/node.js";
import { matchDollarMath, readTex } from "../../text/tex.js";
import type { QuizText } from "./quiz.js";

/** Control characters, and the invisible ones that come along when text is copied from the web. */
export const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\u00ad\u200b\ufeff]/gu;

export const LINE_BREAK = element("br");

/**
 * Reads text as a teacher types it. Formulas and line breaks are all that it can hold: asterisks,
 * braces and tags stay as they are.
 *
 * @example parseQuizText("Is $x^2$ *odd*?") // ["Is ", { kind: "math", tex: "x^2" }, " *odd*?"]
 */
export function parseQuizText(typed: string): QuizText {
  const text = typed.replace(/\r\n?|[\v\u2028\u2029]/g, "\n").replace(UNPRINTABLE, "");
  return splitAtFormulas(text.trim()).flatMap((part) =>
    typeof part === "string" ? splitAtLineEnds(part) : part,
  );
}

function splitAtLineEnds(text: string): Node[] {
  const lines = text.split("\n");
  return lines.flatMap((line, index) => {
    const isLast = index === lines.length - 1;
    const words = isLast ? line : line.trimEnd();
    const shown = (index > 0 ? keepIndent(words) : words).replace(/[ \t]+/g, " ");
    return [...(shown ? [shown] : []), ...(isLast || (index > 0 && !shown) ? [] : [LINE_BREAK])];
  });
}

/** A page would drop the spaces that start a line, and in code they mean something. */
export function keepIndent(line: string): string {
  return line.replace(/^[ \t]{2,}|^\t/, (indent) =>
    "\u00a0".repeat(indent.replaceAll("\t", "    ").length),
  );
}

/** Cuts a text into its formulas and the strings between them. */
export function splitAtFormulas(text: string): (string | MathNode)[] {
  const parts: (string | MathNode)[] = [];
  const opener = /\\[([$]|\$/g;
  let end = 0;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const formula = matchFormula(text, match.index);
    if (!formula) continue;
    const tex = formula.tex.replace(/\s+/g, " ").trim();
    parts.push(text.slice(end, match.index));
    parts.push(formula.display ? { kind: "math", tex, display: true } : { kind: "math", tex });
    end = match.index + formula.length;
    opener.lastIndex = end;
  }
  return [...parts, text.slice(end)].filter((part) => part !== "");
}

/** It stops at the next opening bracket, so that a text of them is still read in linear time. */
const BRACKET_MATH = /\\\(((?:[^\\]|\\[^()]){1,4000})\\\)|\\\[((?:[^\\]|\\[^[\]]){1,4000})\\\]/y;

function matchFormula(text: string, offset: number) {
  if (text[offset] === "\\") {
    BRACKET_MATH.lastIndex = offset;
    const [whole, inline, displayed] = BRACKET_MATH.exec(text) ?? [];
    const tex = inline ?? displayed;
    return whole && tex?.trim() ? { tex, display: !inline, length: whole.length } : undefined;
  }
  const formula = matchDollarMath(text, offset);
  if (!formula || formula.display) return formula;
  // Single dollars are also prices, and the variables of PHP and the shell.
  const neighbours = text.charAt(offset - 1) + text.charAt(offset + formula.length);
  return /[\p{L}\p{N}]/u.test(neighbours) || readTex(formula.tex).mistake ? undefined : formula;
}
