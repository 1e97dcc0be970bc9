export interface SvgPoint {
  readonly x: number;
  readonly y: number;
}

export interface SvgSize {
  readonly width: number;
  readonly height: number;
}

export type SvgAttributes = Readonly<Record<string, string | number | undefined>>;

export const MAP_COLOURS = {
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
  win: MAP_COLOURS.paleGood,
  lose: MAP_COLOURS.paleGrey,
  end: MAP_COLOURS.paleGrey,
};

/** Writes an SVG element. `children` are markup, so any text in them must be escaped already. */
export function svgElement(name: string, attributes: SvgAttributes, children?: readonly string[]) {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === "number" ? round(value) : escapeXml(value)}"`;
  }
  return children ? `<${tag}>${children.join("")}</${name}>` : `<${tag}/>`;
}

/** Control characters and lone surrogates are replaced, as XML cannot hold them at all. */
export function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Writes a line of text. `y` is the middle of the line, as it is for a mark. */
export function textElement(text: string, { x, y }: SvgPoint, size: number, style?: SvgAttributes) {
  return svgElement("text", { x, y: y + size * 0.35, "font-size": size, ...style }, [
    escapeXml(text),
  ]);
}

export function stroke(colour: string, width: number): SvgAttributes {
  return { fill: "none", stroke: colour, "stroke-width": width };
}

export function formatPoint({ x, y }: SvgPoint): string {
  return `${round(x)} ${round(y)}`;
}

/** A triangle with its tip at `tip`, pointing away from `from`. */
export function arrowhead(from: SvgPoint, tip: SvgPoint, length: number): string {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const corner = (turn: number) =>
    formatPoint({
      x: tip.x - length * Math.cos(angle + turn),
      y: tip.y - length * Math.sin(angle + turn),
    });
  return `M${formatPoint(tip)}L${corner(0.45)} ${corner(-0.45)}z`;
}

function round(number: number): number {
  return Math.round(number * 100) / 100;
}
