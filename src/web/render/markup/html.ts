import ejs from "ejs";

/** One that is `true` is written bare. One that is `false` or undefined is left out. */
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

const EMPTY_TAGS = new Set(["br", "hr", "img", "input"]);

/** A parser drops a line break that comes straight after one of these. */
const SKIPS_A_BREAK = new Set(["pre", "textarea"]);

export function escaped(text: string): string {
  return ejs.escapeXML(text);
}

/** An element around `inside`, which is HTML already. */
export function html(tag: string, attributes: Attributes, inside = ""): string {
  let opening = tag;
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) opening += ` ${name}`;
    else if (value !== false && value !== undefined) opening += ` ${name}="${escaped(`${value}`)}"`;
  }
  if (EMPTY_TAGS.has(tag)) return `<${opening}>`;
  const spare = SKIPS_A_BREAK.has(tag) && inside.startsWith("\n") ? "\n" : "";
  return `<${opening}>${spare}${inside}</${tag}>`;
}
