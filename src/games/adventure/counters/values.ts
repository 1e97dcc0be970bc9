import { LRUCache } from "lru-cache";
import type { Node } from "../../../engine/node.js";
import type { AdventureProgress } from "../progress.js";
import type { ExactNumber, NamedValues, NumberExpression } from "./expression.js";
import { CounterError, evaluate, parseExpression } from "./expression.js";

/* Shows values in an author's words: `{gold}`, `{a * b}` and `{hero}`. `{{` is a plain brace. */

const VALUE = /\{\{|\{([^{}]{1,200})\}/g;

/** Keeps a text from being read as values. */
export function escapeValues(text: string): string {
  return text.replaceAll("{", "{{");
}

const parsed = new LRUCache<string, { expression: NumberExpression | undefined }>({ max: 10_000 });

/** What stands between braces, if it is an expression. */
export function parseValue(text: string): NumberExpression | undefined {
  const known = parsed.get(text);
  if (known) return known.expression;
  try {
    parsed.set(text, { expression: parseExpression(text) });
  } catch (error) {
    if (!(error instanceof CounterError)) throw error;
    parsed.set(text, { expression: undefined });
  }
  return parsed.get(text)?.expression;
}

/** The expressions that a text shows. */
export function valuesIn(text: string): NumberExpression[] {
  return [...text.matchAll(VALUE)].flatMap(([, inside]) => (inside && parseValue(inside)) || []);
}

/** The expressions that some nodes show. The braces of a formula are none. */
export function valuesInNodes(nodes: readonly Node[]): NumberExpression[] {
  const values: NumberExpression[] = [];
  mapWords(nodes, (words) => {
    for (const value of valuesIn(words)) values.push(value);
    return words;
  });
  return values;
}

export function showValues(
  text: string,
  progress: AdventureProgress,
  language: string | undefined,
): string {
  if (!text.includes("{")) return text;
  return text.replace(VALUE, (whole, inside?: string) => {
    if (inside === undefined) return "{";
    const expression = parseValue(inside);
    if (!expression) return whole;
    if (expression.kind !== "name" || isNumberNamed(progress, expression.name)) {
      return formatValue(evaluate(expression, progress), language);
    }
    const { texts = {} } = progress;
    return (Object.hasOwn(texts, expression.name) && texts[expression.name]) || "";
  });
}

function isNumberNamed({ counters = {}, rolls = {} }: NamedValues, name: string): boolean {
  return Object.hasOwn(counters, name) || Object.hasOwn(rolls, name);
}

const MAX_DECIMALS = 4;

function formatValue(value: ExactNumber, language = "en"): string {
  if (typeof value === "number") return String(value);
  const options = {
    maximumFractionDigits: MAX_DECIMALS,
    useGrouping: false,
    numberingSystem: "latn",
  };
  return (Number(value[0]) / Number(value[1])).toLocaleString(language, options);
}

/** For a text that is one value and nothing else, its fraction in lowest terms, unless it is whole. */
export function exactValueOf(text: string, values: NamedValues): string | undefined {
  const inside = /^\{([^{}]+)\}$/.exec(text)?.[1];
  const expression = inside && parseValue(inside);
  const value = expression ? evaluate(expression, values) : 0;
  if (typeof value === "number") return undefined;
  const [numerator, denominator] = value;
  const divisor = greatestCommonDivisor(numerator < 0n ? -numerator : numerator, denominator);
  return `${numerator / divisor}/${denominator / divisor}`;
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestCommonDivisor(b, a % b);
}

/** In a formula braces are TeX's own, so a value is written `\value{a * b}`. */
const VALUE_IN_TEX = /\\value\s*\{([^{}]{1,200})\}/g;

/** Replaces each value in a formula. `change` gets it as it would stand in words: `{a * b}`. */
export function mapValuesInTex(tex: string, change: (words: string) => string): string {
  // TeX would put a space after a bare decimal comma.
  return tex.replace(VALUE_IN_TEX, (_, inside) => `{${change(`{${inside}}`).replace(",", "{,}")}}`);
}

/** Changes every string that a seeker reads in these nodes. */
export function mapWords(nodes: readonly Node[], change: (words: string) => string): Node[] {
  return nodes.map((node) => {
    if (typeof node === "string") return change(node);
    if (node.kind === "picture") return { ...node, alt: change(node.alt) };
    if (node.kind === "math") return { ...node, tex: mapValuesInTex(node.tex, change) };
    if ("transcript" in node) return { ...node, transcript: change(node.transcript) };
    return "children" in node ? { ...node, children: mapWords(node.children, change) } : node;
  });
}
