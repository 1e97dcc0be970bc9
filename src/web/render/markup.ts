import { type Node, paragraph } from "../../engine/node.js";
import { isElement } from "./markup/descendants.js";
import { Writer } from "./markup/writer.js";

/** A game's text as HTML, outside any form. Moves and fields leave only their words. */
export function markup(nodes: readonly Node[]): string {
  return new Writer().write(nodes);
}

/** The same for a run of paragraphs. */
export function prose(nodes: readonly Node[]): string {
  return markup(asParagraphs(nodes));
}

/** Whatever stands outside an element, such as a bare string, is a paragraph of its own. */
export function asParagraphs(nodes: readonly Node[]): Node[] {
  return nodes.flatMap((node) => [isElement(node) ? node : paragraph(node), "\n"]).slice(0, -1);
}
