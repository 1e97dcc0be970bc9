import type { Outline, OutlinePlace } from "../engine/proof.js";
import { quote } from "../text/format.js";

/** What an author calls a way from one place to another. */
export function wayIn(outline: Outline | undefined): string {
  return outline?.noun === "passage" ? "link" : "choice";
}

export function nameOf({ id, title, plain }: OutlinePlace): string {
  return quote(plain || title === id ? id : `${id}: ${title}`);
}

/** Quotes a label, which in a story is often speech with quotation marks of its own. */
export function quoteLabel(label: string): string {
  return quote(label.replaceAll('"', "'"));
}
