import { element, type Node, plainText, type Tag } from "../../engine/node.js";
import type { Condition } from "../../games/adventure/condition.js";
import { isNode, type Prose } from "../../games/adventure/prose.js";
import { decode } from "../address.js";
import type { Blocks } from "./blocks.js";
import { readCondition } from "./condition.js";
import type { Draft } from "./draft.js";
import { addressOf, inlineTree, nodesOf, readInline } from "./inline.js";
import type { Branch } from "./tree.js";

export interface WrittenChoice {
  /** What follows the `#`. */
  readonly target: string;
  readonly label: string;
  readonly when: Condition | undefined;
  readonly line: number;
}

export interface Body {
  readonly text: readonly Prose[];
  readonly choices: readonly WrittenChoice[];
  /** Every condition in the text and the choices. */
  readonly conditions: readonly { readonly when: Condition; readonly line: number }[];
}

const INDENTED = "This is indented, so it is shown as code. Remove the indent, or use a ``` fence.";

/** Turns a section's blocks into its text, and lifts its choices out. */
export function readBody({ tree, lineNumbers }: Blocks, draft: Draft): Body {
  const choices: WrittenChoice[] = [];
  const conditions: { when: Condition; line: number }[] = [];
  let line = lineNumbers[0] ?? 1;

  const readBlock = (block: Branch, mayBeChoice = false): Prose[] => {
    const { token, children } = block;
    if (token.map) line = lineNumbers[token.map[0]] ?? line;
    switch (token.type) {
      case "inline":
        return readInline(token.content, line, draft);
      case "paragraph_open":
        return readParagraph(block, mayBeChoice);
      case "code_block":
        draft.warning(line, INDENTED);
        return [codeOf(block)];
      case "fence":
        return [codeOf(block)];
      case "hr":
        return [element("hr")];
    }
    const isLoneItem = token.type === "list_item_open" && children.length === 1;
    const inside = children.flatMap((child) => readBlock(child, isLoneItem));
    return wrap(block, inside);
  };

  const readParagraph = ({ token, children }: Branch, mayBeChoice: boolean): Prose[] => {
    const written = children[0]?.token.content ?? "";
    const { when, rest } = readCondition(written, line, draft);
    if (when) conditions.push({ when, line });
    // The text may begin on the line below its condition.
    line += written.slice(0, written.length - rest.length).split("\n").length - 1;
    const inline = inlineTree(rest, draft);
    const link = mayBeChoice ? loneLinkToPage(inline) : undefined;
    if (link) {
      const label = plainText(nodesOf(link.children, line, draft));
      if (!label) draft.error(line, "This choice has no words. Put some between the [ and ].");
      choices.push({ target: decode(addressOf(link).slice(1)).trim(), label, when, line });
      return [];
    }
    const nodes = nodesOf(inline, line, draft);
    const shows: Node = { kind: "element", tag: "p", children: nodes };
    if (when) return [{ kind: "conditional", when, shows }];
    // The items of a tight list hold their words without a paragraph.
    return token.hidden ? nodes : [shows];
  };

  return { text: tree.flatMap((block) => readBlock(block)), choices, conditions };
}

function codeOf({ token }: Branch): Node {
  return element("pre", element("code", token.content.trimEnd()));
}

function wrap({ token }: Branch, children: Prose[]): Prose[] {
  const isCell = token.tag === "td" || token.tag === "th";
  if (children.length === 0 && !isCell) return [];
  // The page's title is its h1, so that "###", the first heading left to authors, is an h2.
  const level = /^h(\d)$/.exec(token.tag)?.[1];
  const tag = (level ? `h${Math.max(2, Number(level) - 1)}` : token.tag) as Tag;
  const start = token.attrGet("start");
  const shell = start === null ? { tag } : { tag, start: Number(start) };
  if (children.every(isNode)) return [{ kind: "element", ...shell, children }];
  return [{ kind: "container", ...shell, children }];
}

/** The link to a page that is all there is, perhaps in bold or italics. */
function loneLinkToPage(inline: readonly Branch[]): Branch | undefined {
  const [only, other] = inline.filter(({ token }) => token.type !== "text" || token.content !== "");
  if (!only || other) return undefined;
  if (only.token.type !== "link_open") return loneLinkToPage(only.children);
  return addressOf(only).startsWith("#") ? only : undefined;
}
