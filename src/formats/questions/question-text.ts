import type { MediaNode, Node, PictureNode } from "../../engine/node.js";
import { pictureAddress } from "../../engine/state.js";
import { namesIn } from "../../games/adventure/counters/expression.js";
import { parseValue } from "../../games/adventure/counters/values.js";
import { foldName } from "../../text/names.js";
import { readTex } from "../../text/tex.js";
import { readInlineMarkdown, stripInlineMarks } from "../markdown/inline.js";
import { MarkdownFile } from "../markdown/markdown-file.js";
import { parseQuizText } from "../quiz/quiz-text.js";
import { type ValueTest, writeInline } from "./write-inline.js";
import { textsOf, type WrittenQuestion } from "./written-question.js";

/* One text of a question, as Markdown, as nodes, and as what a teacher types in a form. */

const NO_GAME = { id: "-", title: "" };

function fileOfFormat(format: number): MarkdownFile {
  return Object.assign(new MarkdownFile(NO_GAME), { format });
}

/** Values stay in their braces. `addressOf` gives the address of a picture from beside the game. */
export function readText(
  markdown: string,
  format: number,
  addressOf = (name: string) => name,
): Node[] {
  const own = pictureAddress(NO_GAME.id, "");
  const relocate = (node: Node): Node => {
    if (typeof node === "string") return node;
    if ("children" in node) return { ...node, children: node.children.map(relocate) };
    return "src" in node && node.src.startsWith(own)
      ? { ...node, src: addressOf(node.src.slice(own.length)) }
      : node;
  };
  return readInlineMarkdown(markdown, 1, fileOfFormat(format)).map(relocate);
}

/** What a seeker must type for this answer. */
export function readTypedAnswer(markdown: string, format: number): string {
  return stripInlineMarks(markdown, fileOfFormat(format), 1);
}

/** The text without its elements: words, formulas, pictures, and "\n" for each line break. */
function leavesOf(nodes: readonly Node[]): Node[] {
  return nodes.flatMap((node) => {
    if (typeof node === "string" || !("children" in node)) return node;
    return node.kind === "element" && node.tag === "br" ? "\n" : leavesOf(node.children);
  });
}

function isPictureOrRecording(node: Node): node is PictureNode | MediaNode {
  return typeof node !== "string" && "src" in node;
}

export function picturesIn(nodes: readonly Node[]): (PictureNode | MediaNode)[] {
  return leavesOf(nodes).filter(isPictureOrRecording);
}

/** The words and formulas of a text, as a teacher would type them. */
export function toTypedText(nodes: readonly Node[]): string {
  const leaves = leavesOf(nodes);
  const parts = leaves.map((node, index) => {
    if (typeof node === "string") return node;
    if (node.kind !== "math") return "";
    if (node.display) return `$$${node.tex}$$`;
    const [before, after] = [leaves[index - 1], leaves[index + 1]].map((one) =>
      typeof one === "string" ? one : "",
    );
    // Next to a letter or a digit, or around a value, typed dollars would not count as maths.
    const isPlain =
      !/[\p{L}\p{N}]/u.test(`${before?.slice(-1)}${after?.charAt(0)}`) && readTex(node.tex).mathml;
    return isPlain ? `$${node.tex}$` : `\\(${node.tex}\\)`;
  });
  return parts.join("").trim();
}

export interface Retyping {
  readonly typed: string;
  readonly keepsPictures: boolean;
  readonly isValue: ValueTest | undefined;
}

/** The Markdown for a text that came back from a form. If its words are the same, so is all of it. */
export function retypeText(
  markdown: string,
  format: number,
  { typed, keepsPictures, isValue }: Retyping,
): string {
  const nodes = readText(markdown, format);
  const leaves = leavesOf(nodes);
  const pictures = keepsPictures ? picturesIn(nodes) : [];
  const isSame = typed.replace(/\r\n?/g, "\n").trim() === toTypedText(nodes);
  if (isSame && keepsPictures) return markdown;
  // A picture that stood before all the words stays in front. The others follow the words.
  const firstWords = leaves.findIndex(
    (node) => !isPictureOrRecording(node) && node !== " " && node !== "\n",
  );
  const inFront = pictures.filter((picture) => leaves.indexOf(picture) < firstWords);
  const behind = pictures.slice(inFront.length);
  const spaced = [
    ...inFront.flatMap((one) => [one, " "]),
    ...parseQuizText(typed),
    ...behind.flatMap((one) => [" ", one]),
  ];
  return writeInline(spaced, isValue);
}

/** Braces, unless they are escaped, or are TeX's own. */
const VALUE_OR_NOT = /\\value\{([^{}]+)\}|\\.|\{([^{}]+)\}/g;
const FORMULA = /(?<!\\)\$(?:\\.|[^\\$])+\$/g;

/** In what a teacher types, braces are a value only if they use the numbers that this question has. */
export function valueTestOf(question: WrittenQuestion, format: number): ValueTest | undefined {
  const namesOf = (inside: string | undefined) => {
    const expression = inside && parseValue(inside);
    return expression ? namesIn(expression) : [];
  };
  const shown = (format < 2 ? [] : textsOf(question))
    .map((text) => text.replace(FORMULA, (tex) => tex.match(/\\value\{[^{}]+\}/g)?.join(" ") ?? ""))
    .flatMap((text) =>
      [...text.matchAll(VALUE_OR_NOT)].flatMap(([, inTex, inWords]) => namesOf(inTex ?? inWords)),
    );
  const drawn = question.draws.map((draw) => foldName(draw.split("=")[0] ?? ""));
  const known = new Set([...drawn, ...shown]);
  if (known.size === 0) return undefined;
  return (inside) => namesOf(inside).length > 0 && namesOf(inside).every((name) => known.has(name));
}
