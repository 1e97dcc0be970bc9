import { createRequire } from "node:module";
import { parseXml, XmlElement, type XmlNode, XmlText } from "@rgrove/parse-xml";
import { LRUCache } from "lru-cache";

/* Turns TeX into MathML, and into one line of plain text for labels and text browsers. */

/** The longest formula that is read. */
const MAX_TEX_LENGTH = 2000;

/** A formula that is longer than this may be wider than a phone. */
export const MAX_UNWRAPPED_LENGTH = 20;

/** The largest rule or space, in ems and in points. */
const MAX_SIZE: [number, number] = [30, 300];

interface Formula {
  /** The `math` element. There is none if the TeX has a mistake. */
  readonly mathml?: XmlElement | undefined;
  /** As one would type it, such as "(a+b)/2". TeX with a mistake stays as it was written. */
  readonly text: string;
  readonly mistake?: string;
}

const formulas = new LRUCache<string, Formula>({
  maxSize: 200_000,
  sizeCalculation: (_, tex) => tex.length + 10,
});

/** Most games have no maths, so no start-up should wait for this library. */
const loadTemml = (): typeof import("temml").default => require("temml");
const require = createRequire(import.meta.url);

export function readTex(tex: string): Formula {
  const formula = formulas.get(tex) ?? parseTex(tex);
  formulas.set(tex, formula);
  return formula;
}

function parseTex(tex: string): Formula {
  try {
    checkSize(tex);
    // Environments such as `align`, and tags, parse only in display mode. The page decides how it is shown.
    const displayMode = /\\(begin|tag)/.test(tex);
    // Temml writes into the macros that it is given.
    const macros = { ...MACROS };
    const limits = { maxExpand: 300, maxSize: MAX_SIZE };
    // A long formula is cut into rows after its signs, so that a page can wrap it.
    const wrap = tex.length > MAX_UNWRAPPED_LENGTH ? "tex" : "none";
    const options = { throwOnError: true, displayMode, macros, wrap, ...limits } as const;
    const mathml = parseXml(loadTemml().renderToString(tex, options)).root ?? undefined;
    return { mathml, text: lineOf(mathml).replace(/\s+/g, " ").trim() };
  } catch (error) {
    const [mistake = ""] = (error as Error).message.trim().split(/ at position |\n/);
    return { text: `$${tex}$`, mistake };
  }
}

/** With these, a few characters can expand until memory runs out, in few enough steps for `maxExpand`. */
const DEFINITIONS = "def gdef edef xdef let futurelet newcommand renewcommand providecommand";

const MACROS = {
  // A value that is not filled in, as in a map or a teacher's key, shows as it does in words.
  "\\value": "\\text{\\{#1\\}}",
  ...Object.fromEntries(DEFINITIONS.split(" ").map((name) => [`\\${name}`, refuseDefinition])),
};

function refuseDefinition(): never {
  throw new Error("A formula cannot define commands of its own");
}

/** `\begin`, unless its name is spelt out and any count of columns is small. Temml makes every column. */
const UNBOUNDED_BEGIN =
  /\\begin(?![a-z]|\s*\{(?:align(?:ed)?at\*?\}\s*\{\d\d?|(?!align(?:ed)?at)[a-zA-Z]+\*?)\})/;

function checkSize(tex: string): void {
  if (tex.length > MAX_TEX_LENGTH) throw new Error(`It is over ${MAX_TEX_LENGTH} characters`);
  if (UNBOUNDED_BEGIN.test(tex))
    throw new Error("\\begin takes a name in braces, and at most 99 columns");
}

/** Marks that say how symbols are joined, and show nothing. */
const INVISIBLE_OPERATORS = /[\u2061-\u2064\u200b]/g;

/** One number, one letter, or something that is all in brackets. */
const ONE_TERM = /^(?:[\d.,]+|\P{M}\p{M}*|\([^()]*\)|)$/u;

function lineOf(node: XmlNode | undefined): string {
  if (node instanceof XmlText) return node.text.replace(INVISIBLE_OPERATORS, "");
  if (!(node instanceof XmlElement)) return "";
  const parts = node.children.map(lineOf);
  const term = (text = "") => (ONE_TERM.test(text.trim()) ? text.trim() : `(${text.trim()})`);
  const [base = "", first, second] = parts;
  switch (node.name) {
    case "mfrac":
      if (node.attributes.linethickness === "0px") return `${base}; ${first}`;
      // The space keeps the whole number of 1½ apart from its fraction.
      return `${followsNumber(node) ? " " : ""}${term(base)}/${term(first)}`;
    case "msqrt":
      return `√${term(parts.join(""))}`;
    case "mroot":
      return `${term(base)}^(1/${term(first)})`;
    case "msup":
    case "mover":
      return /^[′″‴°]+$/.test(first ?? "") ? base + first : `${base}^${term(first)}`;
    case "msub":
    case "munder":
      return `${base}_${term(first)}`;
    case "msubsup":
    case "munderover":
      return `${base}_${term(first)}^${term(second)} `;
    case "menclose":
      return node.attributes.notation === "top" ? `‾${term(parts.join(""))}` : parts.join("");
    case "mtable":
      return parts.join("; ");
    case "mtr":
      return parts.join(" ");
    case "mspace":
      return node.attributes.width ? " " : "";
    case "mphantom":
      return "";
    default:
      return parts.join("");
  }
}

function followsNumber(node: XmlElement): boolean {
  const siblings = node.parent?.children ?? [];
  const before = siblings[siblings.indexOf(node) - 1];
  return before instanceof XmlElement && ["mn", "mfrac"].includes(before.name);
}

/** By Pandoc's rule: no space inside either single dollar, and no digit after the closing one. */
const DOLLAR_MATH =
  /\$\$((?:\\.|[^\\$]){1,4000})\$\$|\$(?!\s)((?:\\.|[^\\$]){1,4000})(?<!\s)\$(?!\d)/sy;

/** The formula between the dollars that open at this offset, if they open one. */
export function matchDollarMath(text: string, offset: number) {
  DOLLAR_MATH.lastIndex = offset;
  const [whole, displayed, inline] = DOLLAR_MATH.exec(text) ?? [];
  const tex = (displayed ?? inline)?.trim();
  return whole && tex ? { tex, display: displayed !== undefined, length: whole.length } : undefined;
}

/** The formulas in a text that is not Markdown, or has not been parsed yet. */
export function findFormulas(text: string) {
  const found: { tex: string; start: number; end: number }[] = [];
  for (const { index } of text.matchAll(/\\.|\$/gs)) {
    const math = index >= (found.at(-1)?.end ?? 0) && matchDollarMath(text, index);
    if (math) found.push({ tex: math.tex, start: index, end: index + math.length });
  }
  return found;
}
