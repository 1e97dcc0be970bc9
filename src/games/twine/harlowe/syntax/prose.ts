import { withHtml } from "../../markup/html.js";
import type { Body, Hook, Item, Piece, Spot } from "../../markup/piece.js";
import { blockAt } from "./blocks.js";
import { expressionOf } from "./code.js";
import { codeWithin, markupTooDeep, markupWithin } from "./depth.js";
import { type Expression, looseName } from "./expression.js";
import { foreignMacro } from "./mistakes.js";
import { INLINE_STYLES, styled } from "./styles.js";
import type { Token } from "./token.js";

/** The text being read, and how much deeper its markup and its code may go. */
export interface Reading {
  readonly text: string;
  readonly spot: Spot | undefined;
  readonly markupRoom: number;
  readonly codeRoom: number;
}

/** A code hook's levels are added to all those around its macro, so few may nest. */
const CODE_HOOK_LEVELS = 12;

export function bodyOf(tokens: readonly Token[], reading: Reading): Body {
  return markupWithin(reading.markupRoom, withHtml(itemsOf(tokens, reading)), reading.spot);
}

export function codeOf(tokens: readonly Token[], reading: Reading): Expression {
  const hookOf = (token: Token, codeRoom: number) => {
    const markupRoom = reading.markupRoom - CODE_HOOK_LEVELS;
    return closedHook(token, bodyOf(token.children, { ...reading, markupRoom, codeRoom }), reading);
  };
  const { text, codeRoom } = reading;
  return codeWithin(codeRoom, expressionOf(tokens, { text, hookOf }, codeRoom));
}

function itemsOf(tokens: readonly Token[], reading: Reading): Item[] {
  if (reading.markupRoom < 0) return [markupTooDeep(spotOf(tokens[0], reading))];
  const deeper = { ...reading, markupRoom: reading.markupRoom - 1 };
  const inside = (inner: readonly Token[]) => itemsOf(inner, deeper);
  const items: Item[] = [];
  let index = 0;
  for (let token = tokens[0]; token; token = tokens[index]) {
    if (token.kind === "endless hook" || token.kind === "endless collapsed") {
      const children = withHtml(inside(tokens.slice(index + 1)));
      const source = reading.text.slice(token.end, tokens.at(-1)?.end);
      items.push(
        token.kind === "endless hook"
          ? { ...hook(token, source, children), endless: true }
          : { kind: "collapsed", children, endless: true },
      );
      break;
    }
    const block = blockAt(tokens, index, inside);
    for (const item of block?.items ?? itemsOfToken(token, reading, inside)) append(items, item);
    index = block?.end ?? index + 1;
  }
  return items;
}

function append(items: Item[], item: Item): void {
  const last = items.at(-1);
  if (last?.kind === "words" && item.kind === "words" && !last.verbatim && !item.verbatim) {
    items[items.length - 1] = { kind: "words", text: last.text + item.text };
  } else {
    items.push(item);
  }
}

function itemsOfToken(
  token: Token,
  reading: Reading,
  inside: (tokens: readonly Token[]) => Item[],
): Item[] {
  const { kind, text, children } = token;
  const style = INLINE_STYLES[kind];
  if (style) return children.length > 0 ? styled(style, inside(children)) : [];
  // Plain brackets and strings reach here only from a macro that is never closed.
  if (kind === "brackets" && text === "(") return inside(children);
  switch (kind) {
    case "string":
      return [{ kind: "words", text: text.slice(1, -1) }];
    case "comment":
    case "escaped break":
      return [];
    case "break":
      return [{ kind: "break" }];
    case "rule":
      return styled({ tag: "hr" }, []);
    case "verbatim":
      return verbatim(text);
    case "html":
      return [{ kind: "html", html: closed(text), spot: spotOf(token, reading) }];
    case "hook":
      return [closedHook(token, withHtml(inside(children)), reading)];
    case "collapsed":
      return [{ kind: "collapsed", children: withHtml(inside(children)) }];
    case "foreign macro":
      return [{ kind: "code", expression: foreignMacro(text), spot: spotOf(token, reading) }];
    case "brackets":
    case "link":
    case "variable":
      return [{ kind: "code", expression: codeOf([token], reading), spot: spotOf(token, reading) }];
    default:
      return [{ kind: "words", text }];
  }
}

function spotOf(token: Token | undefined, { spot }: Reading): Spot | undefined {
  return spot && { passage: spot.passage, line: spot.line + (token?.line ?? 0) };
}

function closedHook(token: Token, children: Body, { text }: Reading): Hook {
  const source = text.slice(token.start + token.text.length, token.end - token.closer.length);
  return hook(token, source, children);
}

/** A hook's tag may stand before it or after it, and a round bracket in the tag hides it. */
function hook({ text, closer }: Token, source: string, children: Body): Hook {
  const tag = text.startsWith("|") ? text.slice(0, text.indexOf("[")) : closer.slice(1);
  const name = tag ? looseName(tag.slice(1, -1)) : undefined;
  return { kind: "hook", name, hidden: /[()]/.test(tag), source, children };
}

function verbatim(marked: string): Piece[] {
  const ticks = marked.search(/[^`]/);
  return marked
    .slice(ticks, -ticks)
    .split(/(\n)/)
    .filter((text) => text !== "")
    .map((text) =>
      text === "\n" ? { kind: "break", hard: true } : { kind: "words", text, verbatim: true },
    );
}

/** Harlowe lets any tag close itself, as in `<div/>`. A browser would take `</br>` for a break. */
function closed(tag: string): string {
  if (!tag.endsWith(">")) return `${tag}>`;
  const name = tag.endsWith("/>") && tag.match(/^<(?!br\b)([\w-]+)/i)?.[1];
  return name ? `${tag}</${name}>` : tag;
}
