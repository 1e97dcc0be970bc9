import ejs from "ejs";
import { type FieldNode, MAX_FIELD_LENGTH, type PictureNode, TICKED } from "../../engine/node.js";

/** One that is `true` is written bare. One that is `false` or undefined is left out. */
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

const EMPTY_TAGS = new Set(["br", "hr", "img", "input"]);

/** A parser drops a line break that comes straight after one of these. */
const SKIPS_A_BREAK = new Set(["pre", "textarea"]);

/** Most strings need no escape, and testing one is far cheaper than replacing nothing in it. */
export function escapeHtml(text: string): string {
  return /[&<>'"]/.test(text) ? ejs.escapeXML(text) : text;
}

/** Attributes as they follow a tag's name, each with a space before it. */
export function htmlAttributes(attributes: Attributes): string {
  let html = "";
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) html += ` ${name}`;
    else if (value !== false && value !== undefined) html += ` ${name}="${escapeHtml(`${value}`)}"`;
  }
  return html;
}

/** An element around `inside`, which is HTML already. */
export function htmlElement(tag: string, attributes: Attributes, inside = ""): string {
  const opening = tag + htmlAttributes(attributes);
  if (EMPTY_TAGS.has(tag)) return `<${opening}>`;
  const spare = SKIPS_A_BREAK.has(tag) && inside.startsWith("\n") ? "\n" : "";
  return `<${opening}>${spare}${inside}</${tag}>`;
}

/** Escaping does not stop `javascript:`, so an address must show that it is harmless. */
const SAFE_LINK = /^(https?:\/\/|mailto:|\/(?![/\\\s]))/i;
/** A browser runs no script in a picture that `<img>` shows, not even in an SVG. */
const SAFE_PICTURE = /^(https:\/\/|data:image\/|\/(?![/\\\s]))/i;

export function isSafeLink(href: string): boolean {
  return SAFE_LINK.test(href);
}

export function isSafeSource(src: string): boolean {
  return SAFE_PICTURE.test(src);
}

export function renderPicture({ src, alt, width = 0 }: PictureNode): string {
  if (!isSafeSource(src)) return escapeHtml(alt);
  return htmlElement("img", { src, alt, width: width >= 1 && Math.round(width) });
}

export function renderField(field: FieldNode, faulty: boolean): string {
  const { name, control, label, value, options = [] } = field;
  const id = `field-${name}`;
  const named = { id, name, "aria-label": label, "aria-invalid": faulty && "true" };
  const typed = { ...named, maxlength: MAX_FIELD_LENGTH, autocomplete: "off", dir: "auto" };
  switch (control) {
    case "line":
      return htmlElement("input", { type: "text", ...typed, value });
    case "lines":
      return htmlElement("textarea", { ...typed, rows: 4, cols: 60 }, escapeHtml(value));
    case "list":
      return htmlElement("select", named, renderOptions(options, value));
    case "box": {
      const checked = value === TICKED;
      return htmlElement("input", { type: "checkbox", ...named, value: TICKED, checked });
    }
  }
}

function renderOptions(options: readonly string[], picked: string): string {
  const place = options.indexOf(picked);
  return options
    .map((value, index) =>
      htmlElement("option", { value, selected: index === place }, escapeHtml(value)),
    )
    .join("");
}
