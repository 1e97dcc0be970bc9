import type { Token } from "markdown-it";
import { element, type Node, type PictureNode, plainText, type Tag } from "../../engine/node.js";
import { escapeValues, mapValuesInTex } from "../../games/adventure/counters/values.js";
import { quote } from "../../text/format.js";
import { findFormulas, matchDollarMath, readTex } from "../../text/tex.js";
import { mediaKindOf } from "../source.js";
import type { MarkdownFile } from "./markdown-file.js";
import { readPicture, readRecording } from "./media.js";
import { buildTokenTree, type TokenNode, tokenizeInline } from "./parser.js";
import type { SectionSetting } from "./settings.js";

const EXTERNAL_ADDRESS = /^(https?:\/\/|mailto:)/i;

export function parseInlineTree(text: string, file: MarkdownFile): TokenNode[] {
  return buildTokenTree(tokenizeInline(text, file));
}

/** Reads Markdown that stands within a line or a paragraph. */
export function readInlineMarkdown(text: string, line: number, file: MarkdownFile): Node[] {
  return convertInlineTree(parseInlineTree(text, file), line, file);
}

/** A typed answer without its escapes, emphasis and backticks. Links and entities stay as written. */
export function stripInlineMarks(text: string, file: MarkdownFile, line: number): string {
  const tokens = tokenizeInline(text, file);
  if (tokens.some(({ type }) => type === "link_open" || type === "image"))
    return keepAsWords(text, file);
  const parts = tokens.map((token) => {
    const { type, info, markup, content } = token;
    if (type === "value") return file.counters.readValue(content, line);
    if (type !== "math") return keepAsWords(info === "entity" ? markup : content, file);
    if (content.includes("\\value")) {
      file.error(line, "A typed answer cannot have a value inside maths. Write it as in: {a}/{b}");
    }
    return keepAsWords(plainText([readMath(token, line, file)]), file);
  });
  return parts.join("").trim() || text;
}

/** An arrow, or else what hides one: an escape, code or maths. */
const ARROW = /(->)|\\.|(`+)(?!`).{1,2000}?(?<!`)\2(?!`)|`+|\$/gs;

/** Reads each side of `France -> Paris`. */
export function splitPair(text: string, line: number, file: MarkdownFile): Node[][] {
  return splitAtArrows(text).map((side) => readInlineMarkdown(side.trim(), line, file));
}

/** The Markdown on each side of a pair's arrow. */
export function splitAtArrows(text: string): string[] {
  const sides: string[] = [];
  let start = 0;
  for (let found = ARROW.exec(text); found; found = ARROW.exec(text)) {
    ARROW.lastIndex += (matchDollarMath(text, found.index)?.length ?? 1) - 1;
    if (!found[1]) continue;
    sides.push(text.slice(start, found.index));
    start = ARROW.lastIndex;
  }
  return [...sides, text.slice(start)];
}

export function convertInlineTree(
  tree: readonly TokenNode[],
  firstLine: number,
  file: MarkdownFile,
): Node[] {
  let line = firstLine;

  const convertAll = (branches: readonly TokenNode[]): Node[] => {
    const nodes: Node[] = [];
    for (const node of branches.flatMap(convert)) {
      const last = nodes.at(-1);
      if (typeof node === "string" && typeof last === "string") nodes[nodes.length - 1] += node;
      else if (node !== "") nodes.push(node);
    }
    return nodes;
  };

  const convert = (branch: TokenNode): Node | Node[] => {
    const { token, children } = branch;
    switch (token.type) {
      case "softbreak":
      case "hardbreak":
        line++;
        return token.type === "softbreak" ? " " : element("br");
      case "code_inline":
        return element("code", keepAsWords(token.content, file));
      case "value":
        warnAboutCommonMistakes(`{${token.content}}`, line, file);
        return file.counters.readValue(token.content, line);
      case "math": {
        const math = readMath(token, line, file);
        line += token.markup.split("\n").length - 1;
        return math;
      }
      case "em_open":
      case "strong_open":
      case "s_open":
        return { kind: "element", tag: token.tag as Tag, children: convertAll(children) };
      case "image": {
        const alt = flattenDescription(
          convertAll(buildTokenTree(token.children ?? [])),
          line,
          file,
        );
        const address = String(token.attrGet("src"));
        const kind = mediaKindOf(address);
        return kind && file.format >= 2
          ? readRecording(kind, address, alt, line, file)
          : readPicture(address, alt, line, file);
      }
      case "link_open":
        return readLink(linkAddressOf(branch), line, convertAll(children), file);
      default:
        warnAboutCommonMistakes(token.content, line, file);
        file.counters.warnAboutValueIn(token.content, line);
        return keepAsWords(token.content, file);
    }
  };

  return convertAll(tree);
}

/** The words of a picture or a recording, which are plain text. A formula's braces stay braces. */
function flattenDescription(nodes: readonly Node[], line: number, file: MarkdownFile): string {
  const flatten = (node: Node): Node => {
    if (typeof node === "string") return node;
    if ("children" in node) return { ...node, children: node.children.map(flatten) };
    if (node.kind !== "math") return node;
    if (node.tex.includes("\\value"))
      file.warning(
        line,
        "A value is not worked out in the maths of a description. Write it as in: {a}/{b}",
      );
    return keepAsWords(plainText([node]), file);
  };
  return plainText(nodes.map(flatten));
}

/** A setting that is plain text and no Markdown, with each formula as a line of text. */
export function readPlainSetting({ value, line }: SectionSetting, file: MarkdownFile): string {
  let [text, position] = ["", 0];
  for (const { tex, start, end } of file.format >= 2 ? findFormulas(value) : []) {
    const math = readMath({ content: tex, block: false }, line, file);
    text += value.slice(position, start) + plainText([math]);
    position = end;
  }
  return text + value.slice(position);
}

/** Where words can show values, a brace that is only text must be escaped. */
export function keepAsWords(text: string, { counters }: MarkdownFile): string {
  return counters.showsValues ? escapeValues(text) : text;
}

export function linkAddressOf(link: TokenNode): string {
  return String(link.token.attrGet("href"));
}

/** Turning TeX into MathML takes as long as reading this many tokens. */
const TOKENS_PER_FORMULA = 20;

/** TeX with a mistake is kept, and shows as it was typed. */
function readMath(
  { content: tex, block }: Pick<Token, "content" | "block">,
  line: number,
  file: MarkdownFile,
): Node {
  file.budget.spend(TOKENS_PER_FORMULA + tex.length);
  const withNumbers = mapValuesInTex(tex, (value) => {
    file.counters.checkValueInTex(value.slice(1, -1), line);
    return "1";
  });
  const { mistake } = readTex(withNumbers);
  if (mistake) {
    const fix = "If it is no maths, write each dollar sign as \\$.";
    file.warning(line, `The maths ${quote(tex)} is shown as typed. ${mistake}. ${fix}`);
  }
  return block ? { kind: "math", tex, display: true } : { kind: "math", tex };
}

function readLink(href: string, line: number, children: Node[], file: MarkdownFile): Node | Node[] {
  if (EXTERNAL_ADDRESS.test(href)) return { kind: "link", href, children };
  if (href.startsWith("#")) {
    const fix = "Make it a list item with no other link: - [Go on](#page)";
    file.error(line, `The link to ${quote(href)} is not a choice. ${fix}`);
  } else {
    const fix = "Start it with # for a page, or with https:// for a site.";
    file.warning(line, `The link to ${quote(href)} leads nowhere, and is shown as text. ${fix}`);
  }
  return children;
}

/** A setting that names a picture, bare or as `![words](name)`. `alt` describes a bare one. */
export function readPictureSetting(
  setting: SectionSetting | undefined,
  file: MarkdownFile,
  alt: string,
): PictureNode | undefined {
  if (!setting) return undefined;
  const { value, line } = setting;
  const [node] = value.startsWith("!")
    ? readInlineMarkdown(value, line, file)
    : [readPicture(value, alt, line, file)];
  if (typeof node === "object" && node.kind === "picture") return node;
  return file.warning(
    line,
    "This names no picture, so it is left out. Write a name such as hall.png.",
  );
}

/** Text that was most likely meant as something else, and what to tell its author. */
const COMMON_MISTAKES: readonly (readonly [RegExp, string])[] = [
  [
    /\{ ?if[\s(:]|\[if /i,
    "A condition works only in braces, at the start of a paragraph or a choice: {if lantern}",
  ],
  [
    /\{ ?(else|end|end ?if|\/if) ?\}/i,
    "A condition lasts to the end of its paragraph. For the other case, start one with {if not …}.",
  ],
  [
    /\[\[[^[\]]{1,200}\]\]|\]:? ?\(? ?#|\) ?\[#|[([{]#\p{L}/u,
    "This looks like a choice, but is text. Write: - [Go on](#page)",
  ],
  [
    /!\[[^[\]]{0,200}\] ?[([]|<img [^<>]{0,200}src=/,
    "This looks like a picture, but is text. Write: ![What it shows](picture.png)",
  ],
  [/%%[^%]{1,500}%%/, "This looks like a comment, but seekers will see it. Write: <!-- a note -->"],
  [
    /<![–—]/,
    "This looks like a comment, but seekers will see it. Use two plain hyphens: <!-- a note -->",
  ],
];

function warnAboutCommonMistakes(text: string, line: number, file: MarkdownFile): void {
  for (const [pattern, advice] of COMMON_MISTAKES)
    if (pattern.test(text)) file.warning(line, advice);
}
