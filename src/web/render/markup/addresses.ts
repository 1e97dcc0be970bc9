import type { PictureNode } from "../../../engine/node.js";
import { escaped, html } from "./html.js";

/** Escaping does not stop `javascript:`, so an address must show that it is harmless. */
const SAFE_LINK = /^(https?:\/\/|mailto:|\/(?![/\\\s]))/i;
/** A browser runs no script in a picture that `<img>` shows, not even in an SVG. */
const SAFE_PICTURE = /^(https:\/\/|data:image\/|\/(?![/\\\s]))/i;

export function isSafeLink(href: string): boolean {
  return SAFE_LINK.test(href);
}

export function pictureMarkup({ src, alt, width = 0 }: PictureNode): string {
  if (!SAFE_PICTURE.test(src)) return escaped(alt);
  return html("img", { src, alt, width: width >= 1 && Math.round(width) });
}
