export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export const COLOURS = {
  paper: "#fffaf0",
  card: "#ffffff",
  rule: "#e6dac3",
  rock: "#6f5d4a",
  muted: "#65523f",
  ink: "#2a1f16",
  route: "#b85c00",
  highlight: "#ffe2a8",
  good: "#1c6663",
  paleGood: "#d8efe8",
  paleGrey: "#e7e2da",
  bad: "#b3261e",
  paleBad: "#fbe0db",
  caution: "#f5c33b",
  blue: "#1f57a8",
  violet: "#6a3fa0",
} as const;

export const ENDING_TINTS = {
  win: COLOURS.paleGood,
  lose: COLOURS.paleGrey,
  end: COLOURS.paleGrey,
};

/** `children` are markup, so words must have been through `escaped`. */
export function element(
  name: string,
  attributes: Attributes,
  children?: readonly string[],
): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === "number" ? rounded(value) : escaped(value)}"`;
  }
  return children ? `<${tag}>${children.join("")}</${name}>` : `<${tag}/>`;
}

/** XML cannot hold control characters or half a surrogate pair, even as entities. */
export function escaped(words: string): string {
  return words
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `y` is the middle of the line, which is how marks are placed too. */
export function text(words: string, { x, y }: Point, size: number, style?: Attributes): string {
  return element("text", { x, y: y + size * 0.35, "font-size": size, ...style }, [escaped(words)]);
}

export function stroke(colour: string, width: number): Attributes {
  return { fill: "none", stroke: colour, "stroke-width": width };
}

export function pair({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

/** A triangle with its tip at `tip`, pointing away from `from`. */
export function arrowhead(from: Point, tip: Point, length: number): string {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const corner = (turn: number) =>
    pair({
      x: tip.x - length * Math.cos(angle + turn),
      y: tip.y - length * Math.sin(angle + turn),
    });
  return `M${pair(tip)}L${corner(0.45)} ${corner(-0.45)}z`;
}

function rounded(number: number): number {
  return Math.round(number * 100) / 100;
}
