import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { readTex } from "../../text/tex.js";

/* The MathML that equation editors write for school maths, as TeX. */

export const MATHML_TAG = /^(?:m[a-z]+|semantics|annotation)$/;

const COMMANDS = new Map<string, (parts: readonly string[]) => string>([
  ["mfrac", ([above, below]) => `\\frac{${above}}{${below}}`],
  ["msup", ([base, power]) => `{${base}}^{${power}}`],
  ["msub", ([base, index]) => `{${base}}_{${index}}`],
  ["msubsup", ([base, index, power]) => `{${base}}_{${index}}^{${power}}`],
  ["msqrt", (parts) => `\\sqrt{${parts.join("")}}`],
  ["mroot", ([base, degree]) => `\\sqrt[${degree}]{${base}}`],
  ["mrow", (parts) => parts.join("")],
  ["mstyle", (parts) => parts.join("")],
  ["mspace", () => "\\ "],
  ["semantics", ([shown = ""]) => shown],
  ["annotation", () => ""],
]);

/** Takes what a `math` element holds. There is no result if any part of it would be lost. */
export function parseMathMl(inside: string): string | undefined {
  try {
    const { root } = parseXml(`<mrow>${inside.replaceAll("&nbsp;", " ")}</mrow>`);
    const tex = root && toTex(root).trim();
    return tex && !readTex(tex).mistake ? tex : undefined;
  } catch {
    return undefined;
  }
}

function toTex({ name, children, text, attributes }: XmlElement): string {
  const escaped = () => text.replace(/\s/g, " ").replace(/[{}$&#_%]/g, "\\$&");
  if (name === "mtext" || (name === "mi" && text.length > 1)) return `\\text{${escaped()}}`;
  if (["mi", "mn", "mo"].includes(name)) return escaped();
  const elements = children.filter((child) => child instanceof XmlElement);
  const source = elements.find((child) => child.attributes.encoding === "application/x-tex");
  if (source) return source.text;
  const parts = elements.map(toTex);
  if (name === "mfenced") return `${attributes.open ?? "("}${parts}${attributes.close ?? ")"}`;
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`No TeX is known for <${name}>`);
  return command(parts);
}
