import { element, type Node, plainText, type Tag } from "../../engine/node.js";
import { quote } from "../../text/format.js";
import type { Draft } from "./draft.js";
import { parseInline } from "./parser.js";
import { readPicture } from "./picture.js";
import { warnOfSlips } from "./slips.js";
import { type Branch, treeOf } from "./tree.js";

const OUTSIDE = /^(https?:\/\/|mailto:)/i;

export function inlineTree(text: string, draft: Draft): Branch[] {
  return treeOf(parseInline(text, draft));
}

/** Reads Markdown that stands within a line or a paragraph. */
export function readInline(text: string, line: number, draft: Draft): Node[] {
  return nodesOf(inlineTree(text, draft), line, draft);
}

export function nodesOf(tree: readonly Branch[], firstLine: number, draft: Draft): Node[] {
  let line = firstLine;

  const convertAll = (branches: readonly Branch[]): Node[] => {
    const nodes: Node[] = [];
    for (const node of branches.flatMap(convert)) {
      const last = nodes.at(-1);
      if (typeof node === "string" && typeof last === "string") nodes[nodes.length - 1] += node;
      else if (node !== "") nodes.push(node);
    }
    return nodes;
  };

  const convert = (branch: Branch): Node | Node[] => {
    const { token, children } = branch;
    switch (token.type) {
      case "softbreak":
      case "hardbreak":
        line++;
        return token.type === "softbreak" ? " " : element("br");
      case "code_inline":
        return element("code", token.content);
      case "em_open":
      case "strong_open":
      case "s_open":
        return { kind: "element", tag: token.tag as Tag, children: convertAll(children) };
      case "image": {
        const alt = plainText(convertAll(treeOf(token.children ?? [])));
        return readPicture(String(token.attrGet("src")), alt, line, draft);
      }
      case "link_open":
        return readLink(addressOf(branch), line, convertAll(children), draft);
      default:
        warnOfSlips(token.content, line, draft);
        return token.content;
    }
  };

  return convertAll(tree);
}

export function addressOf(link: Branch): string {
  return String(link.token.attrGet("href"));
}

function readLink(href: string, line: number, children: Node[], draft: Draft): Node | Node[] {
  if (OUTSIDE.test(href)) return { kind: "link", href, children };
  if (href.startsWith("#")) {
    const mend = "Make it a list item that holds nothing else: - [Go on](#page)";
    draft.error(line, `The link to ${quote(href)} is not a choice. ${mend}`);
  } else {
    const mend = "Start it with # for a page, or with https:// for a site.";
    draft.warning(line, `The link to ${quote(href)} leads nowhere, and is shown as text. ${mend}`);
  }
  return children;
}
