import { XmlElement, type XmlNode, XmlText } from "@rgrove/parse-xml";
import type { MathNode } from "../../engine/node.js";
import { MAX_UNWRAPPED_LENGTH, readTex } from "../../text/tex.js";
import { escapeHtml, htmlElement } from "./html.js";

/** The attributes that are left out. The page's policy forbids styles, and an author's ids could clash with ours. */
const DROPPED_ATTRIBUTES = new Set(["style", "id", "href"]);

/** A formula as MathML. It is plain text for a text browser, and as typed if it has a mistake. */
export function renderMath({ tex, display }: MathNode, asText = false): string {
  const { mathml, text } = readTex(tex);
  if (!mathml || asText) return escapeHtml(text);
  // On a line of its own, a sum has its limits above and below.
  const { children } = (display && readTex(`\\displaystyle ${tex}`).mathml) || mathml;
  const attributes = {
    display: display ? "block" : undefined,
    class: !display && text.length > MAX_UNWRAPPED_LENGTH ? "long" : undefined,
    dir: "ltr",
    alttext: text,
  };
  return htmlElement("math", attributes, children.map(writeMathMl).join(""));
}

function writeMathMl(node: XmlNode): string {
  if (node instanceof XmlText) return escapeHtml(node.text);
  if (!(node instanceof XmlElement)) return "";
  const inside = node.children.map(writeMathMl).join("");
  if (node.name === "a") return inside;
  const kept = Object.entries(node.attributes).filter(([name]) => !DROPPED_ATTRIBUTES.has(name));
  return htmlElement(node.name, { ...Object.fromEntries(kept), ...readStyle(node) }, inside);
}

/** Keeps the two styles that can carry a meaning: a colour, and the frame of `\\boxed`. */
function readStyle({ attributes: { style = "" } }: XmlElement) {
  const mathcolor = /(?:^|;)color:([#\w]+)/.exec(style)?.[1];
  return { mathcolor, ...(/(?:^|;)border:/.test(style) && { class: "boxed" }) };
}
