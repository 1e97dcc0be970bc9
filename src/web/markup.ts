import ejs from "ejs";
import { type Node, paragraph, TAGS, type Tag } from "../engine/node.js";

const KNOWN_TAGS = new Set<Tag>(TAGS);
const EMPTY_TAGS = new Set<Tag>(["br", "hr"]);

/** Escaping does not stop `javascript:`, so an address must show that it is harmless. */
const SAFE_LINK = /^(https?:\/\/|mailto:|\/(?![/\\\s]))/i;
const SAFE_PICTURE = /^(https:\/\/|\/(?![/\\\s]))/i;

/** A game's text as HTML. Every word and address of a game passes through here. */
export function markup(nodes: readonly Node[]): string {
  return nodes.map(markupOf).join("");
}

/** The same for a run of paragraphs, where a bare string is one too. */
export function prose(nodes: readonly Node[]): string {
  const isBlock = (node: Node) => typeof node !== "string" && node.kind === "element";
  return nodes.map((node) => markupOf(isBlock(node) ? node : paragraph(node))).join("\n");
}

function markupOf(node: Node): string {
  if (typeof node === "string") return ejs.escapeXML(node);
  if (node.kind === "picture") {
    const alt = ejs.escapeXML(node.alt);
    return SAFE_PICTURE.test(node.src)
      ? `<img src="${ejs.escapeXML(node.src)}" alt="${alt}">`
      : alt;
  }
  if (node.kind === "field") return ejs.escapeXML(node.value);
  const inside = markup(node.children);
  if (node.kind === "move") return inside;
  if (node.kind === "link") {
    return SAFE_LINK.test(node.href)
      ? `<a href="${ejs.escapeXML(node.href)}">${inside}</a>`
      : inside;
  }
  if (!KNOWN_TAGS.has(node.tag)) return inside;
  if (EMPTY_TAGS.has(node.tag)) return `<${node.tag}>`;
  const start = node.tag === "ol" && Number.isInteger(node.start) ? ` start="${node.start}"` : "";
  return `<${node.tag}${start}>${inside}</${node.tag}>`;
}
