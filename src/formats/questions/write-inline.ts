import type { MathNode, MediaNode, Node, PictureNode } from "../../engine/node.js";
import { matchDollarMath, readTex } from "../../text/tex.js";

/* Writes a run of text as the Markdown of one setting, such that the reader gives that text back. */

/** Tells the braces that show a value, as in `{a * b}`, from those that are text. */
export type ValueTest = (inside: string) => boolean;

/** Text that is still to be escaped, or Markdown that is ready. */
interface Piece {
  readonly kind: "text" | "code" | "markdown";
  readonly content: string;
  readonly em: boolean;
  readonly strong: boolean;
}

/** A line break in a setting's value. */
const LINE_BREAK = "\\\n";

/**
 * Whatever its strings hold, they stay text. Empty lines and the space at a line's ends
 * are dropped, a control character becomes a space, and a formula that does not parse is written as its source.
 */
export function writeInline(nodes: readonly Node[], isValue?: ValueTest): string {
  const lines = splitAtBreaks(flatten(nodes, { em: false, strong: false }, isValue));
  const written = lines.map((line) => addEmphasis(addEmphasis(line, "strong"), "em"));
  const filled = written.map(writeLine).filter((line) => line !== "");
  const text = filled
    .join(LINE_BREAK)
    .replace(BLOCK_START, escapeBlockStart)
    .replace(LIKE_RULE, "&#32;");
  // The reader takes the last backslash of what looks like a Windows path for part of that path.
  return filled.length > 1 ? text.replace(/(?<=^[a-z]):(?=\\)/i, "\\:") : text;
}

/** An answer that seekers type. The reader undoes its escapes, but leaves an entity as it is. */
export function writeTypedAnswer(answer: string, isValue?: ValueTest): string {
  const text = answer
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[\s\p{Cc}\p{Cs}\ufffd]+/gu, " ");
  const pieces = splitValues(text.trim(), { em: false, strong: false }, isValue);
  return pieces
    .map(({ kind, content }) => (kind === "text" ? escapeMarks(content) : content))
    .join("");
}

/** The words of a heading, where a closing hash or an anchor would be taken off. */
export function writeHeading(words: string): string {
  return writeInline([words]).replace(/\\.|(?<!&)#|#(?!\d+;)|(?<=\/)>/g, (mark) =>
    mark.padStart(2, "\\"),
  );
}

type Style = Pick<Piece, "em" | "strong">;

function flatten(
  nodes: readonly Node[],
  style: Style,
  isValue?: ValueTest,
  isCode = false,
): Piece[] {
  return nodes.flatMap((node): Piece[] => {
    if (typeof node === "string") {
      const content = node
        .replace(/(?!\t)[\p{Cc}\u2028\u2029]/gu, " ")
        .replace(/\p{Cs}/gu, "\ufffd");
      return isCode ? [{ kind: "code", content, ...style }] : splitValues(content, style, isValue);
    }
    if (node.kind === "math") {
      const content = writeMath(node, isValue !== undefined);
      if (content) return [{ kind: "markdown", content, ...style }];
      return flatten([`$${node.tex}$`], style);
    }
    if ("src" in node) return [{ kind: "markdown", content: writePicture(node), ...style }];
    if (node.kind === "field") return [];
    const tag = node.kind === "element" ? node.tag : undefined;
    if (tag === "br") return [{ kind: "markdown", content: LINE_BREAK, ...style }];
    const inner = { em: style.em || tag === "em", strong: style.strong || tag === "strong" };
    return flatten(node.children, inner, isValue, isCode || tag === "code");
  });
}

function splitValues(text: string, style: Style, isValue: ValueTest | undefined): Piece[] {
  if (!isValue) return [{ kind: "text", content: text, ...style }];
  return text.split(/(\{[^{}]{1,200}\})/).map((content, index) => {
    const kind = index % 2 === 1 && isValue(content.slice(1, -1)) ? "markdown" : "text";
    return { kind, content, ...style };
  });
}

function writeMath({ tex, display }: MathNode, showsValues: boolean): string | undefined {
  // TeX ignores these spaces, and without the second a formula could open a comment.
  const source = tex
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replaceAll("<!--", "< !--")
    .trim();
  const written = display ? `$$${source}$$` : `$${source}$`;
  const plain = showsValues ? source.replace(/\\value\{[^{}]*\}/g, "1") : source;
  const isWhole = matchDollarMath(written, 0)?.length === written.length;
  return isWhole && !plain.includes("\\value") && readTex(plain).mathml ? written : undefined;
}

function writePicture(node: PictureNode | MediaNode): string {
  const words = writeInline([node.kind === "picture" ? node.alt : node.transcript]);
  const address = node.src.replace(/[\s\p{Cc}()<>\\`$"]|&(?=#?\w+;)/gu, (mark) =>
    [...new TextEncoder().encode(mark)]
      .map((byte) => `%${byte.toString(16).padStart(2, "0")}`)
      .join(""),
  );
  return `![${words.replace(/\\.|\]/g, (mark) => mark.padStart(2, "\\"))}](${address})`;
}

/** Each line's pieces, with like neighbours joined. */
function splitAtBreaks(pieces: readonly Piece[]): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const piece of pieces) {
    if (piece.content === LINE_BREAK) lines.push([]);
    else lines.at(-1)?.push(piece);
  }
  return lines.map((line) => joinAlike(joinAlike(line).map(writeCode)));
}

function joinAlike(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces.filter(({ content }) => content !== "")) {
    const last = joined.at(-1);
    const isAlike =
      last?.kind === piece.kind && last.em === piece.em && last.strong === piece.strong;
    if (!last || !isAlike || piece.kind === "markdown") joined.push(piece);
    else joined[joined.length - 1] = { ...last, content: last.content + piece.content };
  }
  return joined;
}

/** The reader drops or changes these, unless they are written as entities. */
const NEEDS_ENTITY = /[\u00a0\u2007\u202f\u200b\u2060\ufeff\ufffd]/g;

/** The reader looks for comments before it reads code, and knows only short, plain spans as code. */
const SHORT_CODE = /^[^`]{1,190}$/;

/** Nothing can be escaped in code, so what would not survive there is written as plain text. */
function writeCode(piece: Piece): Piece {
  if (piece.kind !== "code") return piece;
  const code = piece.content.replaceAll("\u00a0", " ");
  const isUnsafe =
    code.search(NEEDS_ENTITY) >= 0 || (code.includes("<!--") && !SHORT_CODE.test(code));
  if (isUnsafe || code.trim() === "") return { ...piece, kind: "text" };
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, gap] = ["`".repeat(longest + 1), /^[ `]|[ `]$/.test(code) ? " " : ""];
  return { ...piece, kind: "markdown", content: fence + gap + code + gap + fence };
}

/** Each kind has a mark of its own, so that no mark can close the other kind. */
const EMPHASIS_MARKS = { em: "_", strong: "**" };

/** Puts marks around each run of this style. Markdown wants the spaces at its ends outside them. */
function addEmphasis(pieces: readonly Piece[], style: keyof Style): Piece[] {
  const none = { em: false, strong: false };
  const mark: Piece = { kind: "markdown", content: EMPHASIS_MARKS[style], ...none };
  const runs: Piece[][] = [];
  for (const piece of pieces) {
    if (runs.at(-1)?.[0]?.[style] === piece[style]) runs.at(-1)?.push(piece);
    else runs.push([piece]);
  }
  return runs.flatMap((run) => {
    if (!run[0]?.[style]) return run;
    const parts = run.flatMap(splitEdgeSpace);
    const isWord = ({ content }: Piece) => content.trim() !== "";
    const [start, end] = [parts.findIndex(isWord), parts.findLastIndex(isWord) + 1];
    if (start < 0) return run;
    return [...parts.slice(0, start), mark, ...parts.slice(start, end), mark, ...parts.slice(end)];
  });
}

function splitEdgeSpace(piece: Piece): Piece[] {
  const { content } = piece;
  const start = content.length - content.trimStart().length;
  const end = Math.max(start, content.trimEnd().length);
  const parts = [content.slice(0, start), content.slice(start, end), content.slice(end)];
  return parts.filter((part) => part !== "").map((content) => ({ ...piece, content }));
}

function writeLine(styled: readonly Piece[]): string {
  const pieces = joinAlike(styled.map((piece) => ({ ...piece, em: false, strong: false })));
  const open = new Set<string>();
  // Whether each piece opens or closes emphasis. Only the marks do either.
  const roles = pieces.map(({ kind, content }) => {
    if (kind === "text" || !Object.values(EMPHASIS_MARKS).includes(content)) return undefined;
    return open.delete(content) ? "closes" : open.add(content) && "opens";
  });
  const written = pieces.map(({ kind, content }, index) => {
    if (kind !== "text") return content;
    let text = content;
    // An indent of no-break spaces is kept, since in code it means something.
    if (index === 0) text = text.replace(/^[^\S\u00a0]+/, "");
    if (index === pieces.length - 1) text = text.trimEnd();
    // Emphasis does not count inside a word, and no digit may follow a formula's closing dollar.
    const afterMath = pieces[index - 1]?.content.endsWith("$") ? /^\d/ : undefined;
    const head =
      (roles[index - 1] === "closes" ? /^[^\s\p{P}]/u : afterMath)?.exec(text)?.[0] ?? "";
    const rest = text.slice(head.length);
    const tail = (roles[index + 1] === "opens" ? /[^\s\p{P}]$|\\$/u : /\\$/).exec(rest)?.[0] ?? "";
    const middle = escapeMarks(rest.slice(0, rest.length - tail.length));
    return toEntity(head) + middle.replace(NEEDS_ENTITY, toEntity) + toEntity(tail);
  });
  return written.join("");
}

function toEntity(character: string): string {
  if (character === "\u00a0") return "&nbsp;";
  return character && `&#${character.codePointAt(0)};`;
}

/** What the reader would take for a mark, or warn of as a mistyped one. The first group is harmless. */
const MARKS = new RegExp(
  [
    /((?<= )(?:\*+|_+)(?= )|(?<=[\p{L}\p{N}])_+(?=[\p{L}\p{N}])|<(?==? ))/u,
    /[\\`*_[{<$]/,
    /&(?=#?\w+;)|~(?=~)|(?<=~)~|(?<=%)%|(?<=[([{]|\]:? ?\(? ?)#/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

function escapeMarks(text: string): string {
  return text.replace(MARKS, (mark, harmless) => (harmless ? mark : `\\${mark}`));
}

/** What would begin a list, a heading, a quotation or a rule on a line after the first. */
const BLOCK_START = /(?<=\n)(?:[-+>#•◦▪●·–—\uf0a7\uf0b7]|o(?=\t)|\d(?=\d*[.)]))/g;

/** Marks of emphasis, three of which at the start of a line would be taken for a rule. */
const LIKE_RULE = /(?<=\n)(?=[-*_]{3})/g;

function escapeBlockStart(mark: string): string {
  return /[-+>#]/.test(mark) ? `\\${mark}` : toEntity(mark);
}
