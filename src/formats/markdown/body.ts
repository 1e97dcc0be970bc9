import {
  descendants,
  element,
  type Node,
  plainText,
  type Tag,
  type TextStyle,
} from "../../engine/node.js";
import type { Condition, ConditionalText } from "../../games/adventure/condition.js";
import { isPlainNode } from "../../games/adventure/condition.js";
import { parseValue } from "../../games/adventure/counters/values.js";
import { quote } from "../../text/format.js";
import { findFormulas } from "../../text/tex.js";
import { percentDecode } from "../source.js";
import {
  convertInlineTree,
  keepAsWords,
  linkAddressOf,
  parseInlineTree,
  readInlineMarkdown,
} from "./inline.js";
import type { MarkdownLine } from "./lines.js";
import type { MarkdownFile } from "./markdown-file.js";
import { buildTokenTree, type TokenNode, tokenizeBlocks } from "./parser.js";

export interface ParsedChoice {
  /** What follows the `#`. */
  readonly target: string;
  readonly label: string;
  readonly content: readonly Node[] | undefined;
  readonly when: Condition | undefined;
  readonly line: number;
}

export interface SectionBody {
  readonly text: readonly ConditionalText[];
  readonly choices: readonly ParsedChoice[];
  /** Every condition in the text and the choices. */
  readonly conditions: readonly { readonly when: Condition; readonly line: number }[];
}

const INDENTED = "This is indented, so it is shown as code. Remove the indent, or use a ``` fence.";

/** Turns a section's blocks into its text, and lifts its choices out. */
export function readSectionBody({ tree, lineNumbers }: Blocks, file: MarkdownFile): SectionBody {
  const choices: ParsedChoice[] = [];
  const conditions: { when: Condition; line: number }[] = [];
  let line = lineNumbers[0] ?? 1;

  const readBlock = (block: TokenNode, mayBeChoice = false): ConditionalText[] => {
    const { token, children } = block;
    if (token.map) line = lineNumbers[token.map[0]] ?? line;
    switch (token.type) {
      case "inline":
        return readInlineMarkdown(token.content, line, file);
      case "paragraph_open":
        return readParagraph(block, mayBeChoice);
      case "code_block":
        file.warning(line, INDENTED);
        return [toCodeBlock(block, file)];
      case "fence":
        return [toCodeBlock(block, file)];
      case "hr":
        return [element("hr")];
    }
    const isLoneItem = token.type === "list_item_open" && children.length === 1;
    const inside = children.flatMap((child) => readBlock(child, isLoneItem));
    return wrapInElement(block, inside);
  };

  const readParagraph = (
    { token, children }: TokenNode,
    mayBeChoice: boolean,
  ): ConditionalText[] => {
    const written = children[0]?.token.content ?? "";
    const { when, rest } = splitCondition(written, line, file);
    if (when) conditions.push({ when, line });
    // The text may begin on the line below its condition.
    line += written.slice(0, written.length - rest.length).split("\n").length - 1;
    const inline = parseInlineTree(rest, file);
    const link = mayBeChoice ? findOnlyLinkToPage(inline) : undefined;
    if (link) {
      const nodes = convertInlineTree(unwrapLink(inline, link), line, file);
      const label = plainText(nodes);
      const content = descendants(nodes).some(isMath) ? nodes : undefined;
      if (!label) file.error(line, "This choice has no words. Put some between the [ and ].");
      const target = percentDecode(linkAddressOf(link).slice(1)).trim();
      choices.push({ target, label, content, when, line });
      return [];
    }
    const nodes = convertInlineTree(inline, line, file);
    const shows: Node = { kind: "element", tag: "p", children: nodes };
    if (when) return [{ kind: "conditional", when, shows }];
    // The items of a tight list hold their words without a paragraph.
    return token.hidden ? nodes : [shows];
  };

  return { text: tree.flatMap((block) => readBlock(block)), choices, conditions };
}

function isMath(node: Node): boolean {
  return typeof node !== "string" && node.kind === "math";
}

function toCodeBlock({ token }: TokenNode, file: MarkdownFile): Node {
  return element("pre", element("code", keepAsWords(token.content.trimEnd(), file)));
}

const CELL_ALIGNMENTS = new Map<string, readonly TextStyle[]>([
  ["text-align:center", ["centre"]],
  ["text-align:right", ["right"]],
]);

function wrapInElement({ token }: TokenNode, children: ConditionalText[]): ConditionalText[] {
  const isCell = token.tag === "td" || token.tag === "th";
  if (children.length === 0 && !isCell) return [];
  // The page's title is its h1, so that "###", the first heading left to authors, is an h2.
  const level = /^h(\d)$/.exec(token.tag)?.[1];
  const tag = (level ? `h${Math.max(2, Number(level) - 1)}` : token.tag) as Tag;
  const start = token.attrGet("start");
  const shell = start === null ? { tag } : { tag, start: Number(start) };
  const looks = CELL_ALIGNMENTS.get(String(token.attrGet("style")));
  if (children.every(isPlainNode))
    return [{ kind: "element", ...shell, ...(looks && { looks }), children }];
  return [{ kind: "container", ...shell, children }];
}

/** The link to a page, if there is no other link, and no picture outside it. */
function findOnlyLinkToPage(inline: readonly TokenNode[]): TokenNode | undefined {
  const linksAndPictures = (nodes: readonly TokenNode[]): TokenNode[] =>
    nodes.flatMap((node) =>
      ["link_open", "image"].includes(node.token.type) ? [node] : linksAndPictures(node.children),
    );
  const [only, other] = linksAndPictures(inline);
  return only && !other && linkAddressOf(only).startsWith("#") ? only : undefined;
}

/** The same text with the link's words in its place. Words beside a choice are part of its label. */
function unwrapLink(inline: readonly TokenNode[], link: TokenNode): TokenNode[] {
  return inline.flatMap((node) =>
    node === link ? node.children : { ...node, children: unwrapLink(node.children, link) },
  );
}

/** The prose of a section, parsed as far as its blocks. */
export interface Blocks {
  readonly tree: readonly TokenNode[];
  /** The line of the file for each line that the parser saw. */
  readonly lineNumbers: readonly number[];
}

/** The bullets that a word processor leaves in pasted text, and a dash that lacks its space. */
const BULLET = /^(\s*)(?:[•◦▪●·\uf0a7\uf0b7]\s*|o\t|-(?=[\p{L}[{]))/u;

/** Any bullet or number, however it is spaced or indented, before a link to a page. */
const CHOICE = /^\s*(?:[-*+–—]|\d{1,9}[.)])\s*((?:\{[^}]*\}\s*)?[*_]{0,3}\[.*\]) ?\( ?(<?#.*)/s;

/** A list item with words or an emoji before its link to a page. */
const CHOICE_AFTER_WORDS = /^\s*(?:[-*+]|\d{1,9}[.)])\s([^`]*(?:\]\(<?#|\[\[#).*)/s;

/** The line as a plain list item, if it is a choice. */
function normaliseChoice(text: string): string | undefined {
  const [, label, destination] = CHOICE.exec(text) ?? [];
  if (destination) return `- ${label}(${destination}`;
  const item = CHOICE_AFTER_WORDS.exec(text)?.[1];
  return item && `- ${item.trimStart()}`;
}

export function isChoiceLine({ text, fence }: MarkdownLine): boolean {
  return !fence && normaliseChoice(normaliseBullet(text)) !== undefined;
}

/** "[Guard]: Halt!" would define a link, and vanish. A real definition gives an address. */
const SPEECH = /^ {0,3}\[[^\]]+\]:\s*(?![\s#<]|$|\S*[.:/]\w)/;
const LINK_DEFINITION = /^ {0,3}\[[^\]]+\]:/;

/** A line that is indented this far goes on with its paragraph, whatever it begins with. */
const CONTINUATION = " ".repeat(8);

export function parseBlocks(prose: readonly MarkdownLine[], file: MarkdownFile): Blocks {
  const inFormulas = file.format >= 2 ? findDisplayedFormulas(prose) : undefined;
  const lines = prose.flatMap((line) =>
    inFormulas?.has(line) ? { ...line, text: CONTINUATION + line.text } : normaliseLine(line, file),
  );
  const tokens = tokenizeBlocks(lines.map(({ text }) => `${text}\n`).join(""), file);
  return { tree: buildTokenTree(tokens), lineNumbers: lines.map(({ number }) => number) };
}

/** The later lines of each `$$…$$` that begins and ends a line. There "- x" is TeX, and no list. */
function findDisplayedFormulas(prose: readonly MarkdownLine[]): Set<MarkdownLine> {
  const found = new Set<MarkdownLine>();
  let open: MarkdownLine[] | undefined;
  for (const line of prose) {
    if (line.fence || line.text === "") open = undefined;
    else if (!open) open = /^\s*\$\$[^$]*$/.test(line.text) ? [] : undefined;
    else if (!line.text.endsWith("$$")) open.push(line);
    else {
      for (const inside of [...open, line]) found.add(inside);
      open = undefined;
    }
  }
  return found;
}

/** Call this on every section before reading any: a link may be defined far below its use. */
export function collectLinkDefinitions(lines: readonly MarkdownLine[], file: MarkdownFile): void {
  for (const { text, fence } of lines) {
    if (!fence && LINK_DEFINITION.test(text) && !SPEECH.test(text)) tokenizeBlocks(text, file);
  }
}

/** Whether a line begins a block of its own, with no need of a blank line above it. */
export function startsBlock(text: string): boolean {
  return (
    /^\s*([-*+]\s|[-*_]{3}|1[.)]\s|>|#{3,6}\s)/.test(normaliseBullet(text)) || CHOICE.test(text)
  );
}

/** Rewrites a line as strict Markdown needs it, where its author's meaning is plain. */
function normaliseLine(line: MarkdownLine, file: MarkdownFile): MarkdownLine[] {
  if (line.fence) return [line];
  warnAboutBarInMaths(line, file);
  const text = normaliseBullet(line.text) + (line.endsInBreak ? "  " : "");
  const as = (...texts: string[]) => texts.map((text) => ({ number: line.number, text }));

  const choice = normaliseChoice(text);
  // The blank line keeps the text that follows a choice from being taken into it.
  if (choice) return as(choice, "");
  // A condition starts a paragraph of its own, or its text would show regardless.
  if (matchCondition(text.trimStart(), file)) return as("", text.trimStart());
  return as(SPEECH.test(text) ? text.replace("[", "\\[") : text);
}

/** A bar that is not escaped, unless it has a space on each side as between two cells. */
const BAR_IN_MATHS = /(?<![\\\s])\||(?<!\\)\|(?!\s)/;

/** A table is cut at its bars before any maths is read, and the cells left over would vanish. */
function warnAboutBarInMaths({ text, number }: MarkdownLine, file: MarkdownFile): void {
  if (file.format < 2 || !text.startsWith("|")) return;
  if (!findFormulas(text).some(({ tex }) => BAR_IN_MATHS.test(tex))) return;
  file.warning(number, "A bar ends a table's cell, even inside maths. Write \\vert there.");
}

function normaliseBullet(text: string): string {
  return text.replace(BULLET, "$1- ");
}

/** A brace and a word. "{1, 2}" and "{a, b}" are mathematics, and stay prose. */
const CONDITION_START = /^\{\s*(if(?!\p{L})|\p{L}+(?=[\s}:]))/iu;

/** In format 2, a paragraph may also begin with a value. */
function matchCondition(text: string, { counters }: MarkdownFile): RegExpExecArray | null {
  const match = CONDITION_START.exec(text);
  const isValue =
    match &&
    counters.showsValues &&
    match[1]?.toLowerCase() !== "if" &&
    parseValue(text.slice(1, Math.min(text.indexOf("}"), 201)));
  return isValue ? null : match;
}

interface ConditionAndText {
  readonly when: Condition | undefined;
  readonly rest: string;
}

/** Splits the condition, if there is one, from the front of a paragraph. */
function splitCondition(text: string, line: number, file: MarkdownFile): ConditionAndText {
  const [opener, word] = matchCondition(text, file) ?? [];
  if (!opener || !word) return { when: undefined, rest: text };
  const close = text.indexOf("}");
  const rest = text.slice(close < 0 ? opener.length : close + 1).trimStart();
  const fail = (message: string) => ({ when: file.error(line, message), rest });

  if (word.toLowerCase() !== "if") {
    const fix = "Write {if …} or {if not …}, or put a backslash before a brace that is text.";
    return fail(`${quote(`{${word}`)} is not a condition. ${fix}`);
  }
  if (close < 0) return fail("This condition is never closed. End it with }.");

  const when = file.counters.readCondition(
    text.slice(opener.length, close).replace(/^\s*:/, ""),
    line,
  );
  if (when && rest === "")
    return fail("Nothing follows this condition. Put its text on the same line.");
  return { when, rest };
}
