import type { Element, ElementContent } from "hast";
import { fromParse5 } from "hast-util-from-parse5";
import { sanitize } from "hast-util-sanitize";
import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parseFragment } from "parse5";
import { ALLOW_LIST } from "./allow-list.js";

type Parent = DefaultTreeAdapterTypes.ParentNode;

const DEEPEST = 24;

/** An element weighs this much, and one more for each character of its attributes. */
const ELEMENT_WEIGHT = 100;
const ELEMENTS_PER_TAG = 20;

class TooManyElements extends Error {}

/**
 * Nests HTML as a browser would, and keeps what the allow-list names. A browser reopens unclosed
 * styles in each new paragraph, so a few tags can make many elements. Then this gives up.
 */
export function cleanTree(html: string, tags: number): ElementContent[] | undefined {
  const most = (tags + 1) * ELEMENTS_PER_TAG * ELEMENT_WEIGHT + 2 * html.length;
  try {
    const fragment = parseFragment(html, { treeAdapter: thriftyAdapter(most) });
    flatten(fragment, 0);
    return (sanitize(fromParse5(fragment), ALLOW_LIST) as Element).children;
  } catch (error) {
    if (error instanceof TooManyElements) return undefined;
    throw error;
  }
}

function thriftyAdapter(most: number): typeof defaultTreeAdapter {
  let weight = 0;
  return {
    ...defaultTreeAdapter,
    createElement(name, namespace, attributes) {
      weight += attributes.reduce((sum, { value }) => sum + value.length, ELEMENT_WEIGHT);
      if (weight > most) throw new TooManyElements();
      return defaultTreeAdapter.createElement(name, namespace, attributes);
    },
    // Stray words are moved before their table one by one, and the table is at the far end.
    insertTextBefore(parent, text, table) {
      const before = parent.childNodes[parent.childNodes.lastIndexOf(table) - 1];
      if (before && defaultTreeAdapter.isTextNode(before)) before.value += text;
      else defaultTreeAdapter.insertTextBefore(parent, text, table);
    },
  };
}

/** Below a certain depth, each element is followed by what it held. */
function flatten(parent: Parent, depth: number): void {
  if (depth < DEEPEST) {
    for (const child of parent.childNodes) if ("childNodes" in child) flatten(child, depth + 1);
    return;
  }
  const waiting = parent.childNodes.toReversed();
  parent.childNodes = [];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    parent.childNodes.push(node);
    if (!("childNodes" in node)) continue;
    for (const child of node.childNodes.splice(0).reverse()) waiting.push(child);
  }
}
