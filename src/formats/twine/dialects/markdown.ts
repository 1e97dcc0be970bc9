import MarkdownIt from "markdown-it";
import { withHtml } from "../../../games/twine/markup/html.js";
import type { Body, Item, Spot } from "../../../games/twine/markup/piece.js";
import type { Allowance } from "../../markdown/allowance.js";
import { metering } from "../../markdown/metering.js";
import { lineCounter } from "../line-counter.js";
import { linkTo, partsOf } from "./link.js";
import { anyOf, HTML_COMMENT, LINK, RAW_ELEMENT, TAG } from "./patterns.js";

// Indented HTML is far commoner in a story than indented code.
const markdown = new MarkdownIt({ html: false, maxNesting: 32 }).disable("code").use(metering);

// The sanitiser judges every address, and tells the author of those that it drops.
markdown.normalizeLink = (address) => address;
markdown.validateLink = () => true;

/**
 * Links and HTML cross markdown-it as numbers, behind a character that no text may hold.
 * They end in punctuation as they did, so that emphasis opens and closes beside them.
 */
const SLOT = /§\uFDD0(\d+)§/g;
const NOT_MARKDOWN = anyOf(HTML_COMMENT, RAW_ELEMENT, LINK, TAG, "\uFDD0");

/** Where a slot can only be the text that it stood for. */
const LITERAL = /<code[^<>]*>[^<]*|<[^<>]*>/g;

interface Slot {
  readonly written: string;
  readonly spot: Spot;
}

/** Reads Markdown with Twine's links and raw HTML in it, as Chapbook and Snowman have it. */
export function readMarkdownPassage(text: string, spot: Spot, allowance: Allowance): Body {
  return read(text, spot, allowance, "render");
}

function read(text: string, spot: Spot, allowance: Allowance, as: "render" | "renderInline"): Body {
  const lineAt = lineCounter(text, spot.line);
  const slots: Slot[] = [];
  const masked = text.replace(NOT_MARKDOWN, (written, offset: number) => {
    if (written.length === 1 || written.startsWith("<!--")) return "";
    allowance.spend();
    return `§\uFDD0${slots.push({ written, spot: { ...spot, line: lineAt(offset) } }) - 1}§`;
  });

  const asWritten = (_: string, index: string) =>
    markdown.utils.escapeHtml(slots[Number(index)]?.written ?? "");
  const html = markdown[as](masked, { allowance })
    .replace(LITERAL, (literal) => literal.replace(SLOT, asWritten))
    .replace(/(<\/?(?:p|h\d|[uo]l|li|blockquote|pre|hr|br|t[a-z]+)>)\n/g, "$1");

  const items = html.split(SLOT).map((part, index): Item => {
    const slot = index % 2 === 1 ? slots[Number(part)] : undefined;
    if (!slot?.written.startsWith("[[")) {
      return { kind: "html", html: slot?.written ?? part, spot: slot?.spot ?? spot };
    }
    const { label, to } = partsOf(slot.written);
    return linkTo(to, read(label, slot.spot, allowance, "renderInline"), slot.spot);
  });
  return withHtml(items);
}
