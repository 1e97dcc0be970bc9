import { sanitiseHtml } from "../../markup/html.js";
import type {
  HookPiece,
  MarkupBody,
  MarkupPiece,
  PassageLocation,
  RawPiece,
} from "../../markup/piece.js";
import { type Expression, mistakeNode, normaliseName, operandsOf } from "./ast.js";
import { applyMarkupStyle, INLINE_STYLES, parseBlock } from "./blocks.js";
import { parseExpressionTokens } from "./expression-parser.js";
import { type HarloweToken, tokenizeHarlowe } from "./lexer.js";
import { EXPRESSION_TOO_DEEP, foreignMacroMistake, MAX_EXPRESSION_DEPTH } from "./mistakes.js";

/** Most of the strings that a story prints are a few words, with nothing in them to read. */
const PLAIN_TEXT = /^[\p{L}\d][\p{L}\d ,.!?:;"-]*$/u;

/** Reads Harlowe markup that begins at `spot`. What is malformed becomes text or a mistake. */
export function parseHarloweMarkup(text: string, spot?: PassageLocation): MarkupBody {
  if (!text.startsWith("0.") && PLAIN_TEXT.test(text)) return [{ kind: "words", text }];
  return parseBody(tokenizeHarlowe(text, "prose"), startContext(text, spot));
}

/** Reads what could be one value of a macro. What is malformed becomes a mistake. */
export function parseHarloweExpression(source: string): Expression {
  return parseCode(tokenizeHarlowe(source, "code"), startContext(source));
}

/** The text being read, and how much deeper its markup and its code may go. */
interface ParseContext {
  readonly text: string;
  readonly spot: PassageLocation | undefined;
  readonly markupRoom: number;
  readonly codeRoom: number;
}

function startContext(text: string, spot?: PassageLocation): ParseContext {
  return { text, spot, markupRoom: MAX_MARKUP_DEPTH, codeRoom: MAX_EXPRESSION_DEPTH };
}

/** A code hook's levels are added to all those around its macro, so few may nest. */
const CODE_HOOK_DEPTH = 12;

function parseBody(tokens: readonly HarloweToken[], context: ParseContext): MarkupBody {
  return limitMarkupDepth(
    context.markupRoom,
    sanitiseHtml(parseItems(tokens, context)),
    context.spot,
  );
}

function parseCode(tokens: readonly HarloweToken[], context: ParseContext): Expression {
  const hookOf = (token: HarloweToken, codeRoom: number) => {
    const markupRoom = context.markupRoom - CODE_HOOK_DEPTH;
    return closedHookNode(
      token,
      parseBody(token.children, { ...context, markupRoom, codeRoom }),
      context,
    );
  };
  const { text, codeRoom } = context;
  return limitExpressionDepth(codeRoom, parseExpressionTokens(tokens, { text, hookOf }, codeRoom));
}

function parseItems(tokens: readonly HarloweToken[], context: ParseContext): RawPiece[] {
  if (context.markupRoom < 0) return [markupTooDeep(spotOf(tokens[0], context))];
  const deeper = { ...context, markupRoom: context.markupRoom - 1 };
  const inside = (inner: readonly HarloweToken[]) => parseItems(inner, deeper);
  const items: RawPiece[] = [];
  let index = 0;
  for (let token = tokens[0]; token; token = tokens[index]) {
    if (token.kind === "endless hook" || token.kind === "endless collapsed") {
      const children = sanitiseHtml(inside(tokens.slice(index + 1)));
      const source = context.text.slice(token.end, tokens.at(-1)?.end);
      items.push(
        token.kind === "endless hook"
          ? { ...hookNode(token, source, children), endless: true }
          : { kind: "collapsed", children, endless: true },
      );
      break;
    }
    const block = parseBlock(tokens, index, inside);
    for (const item of block?.items ?? parseToken(token, context, inside)) appendItem(items, item);
    index = block?.end ?? index + 1;
  }
  return items;
}

function appendItem(items: RawPiece[], item: RawPiece): void {
  const last = items.at(-1);
  if (last?.kind === "words" && item.kind === "words" && !last.verbatim && !item.verbatim) {
    items[items.length - 1] = { kind: "words", text: last.text + item.text };
  } else {
    items.push(item);
  }
}

function parseToken(
  token: HarloweToken,
  context: ParseContext,
  inside: (tokens: readonly HarloweToken[]) => RawPiece[],
): RawPiece[] {
  const { kind, text, children } = token;
  const style = INLINE_STYLES[kind];
  if (style) return children.length > 0 ? applyMarkupStyle(style, inside(children)) : [];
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
      return applyMarkupStyle({ tag: "hr" }, []);
    case "verbatim":
      return parseVerbatim(text);
    case "html":
      return [{ kind: "html", html: closeTag(text), spot: spotOf(token, context) }];
    case "hook":
      return [closedHookNode(token, sanitiseHtml(inside(children)), context)];
    case "collapsed":
      return [{ kind: "collapsed", children: sanitiseHtml(inside(children)) }];
    case "foreign macro":
      return [
        { kind: "code", expression: foreignMacroMistake(text), spot: spotOf(token, context) },
      ];
    case "brackets":
    case "link":
    case "variable":
      return [
        { kind: "code", expression: parseCode([token], context), spot: spotOf(token, context) },
      ];
    default:
      return [{ kind: "words", text }];
  }
}

function spotOf(
  token: HarloweToken | undefined,
  { spot }: ParseContext,
): PassageLocation | undefined {
  return spot && { passage: spot.passage, line: spot.line + (token?.line ?? 0) };
}

function closedHookNode(
  token: HarloweToken,
  children: MarkupBody,
  { text }: ParseContext,
): HookPiece {
  const source = text.slice(token.start + token.text.length, token.end - token.closer.length);
  return hookNode(token, source, children);
}

/** A hook's tag may stand before it or after it, and a round bracket in the tag hides it. */
function hookNode({ text, closer }: HarloweToken, source: string, children: MarkupBody): HookPiece {
  const tag = text.startsWith("|") ? text.slice(0, text.indexOf("[")) : closer.slice(1);
  const name = tag ? normaliseName(tag.slice(1, -1)) : undefined;
  return { kind: "hook", name, hidden: /[()]/.test(tag), source, children };
}

function parseVerbatim(marked: string): MarkupPiece[] {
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
function closeTag(tag: string): string {
  if (!tag.endsWith(">")) return `${tag}>`;
  const name = tag.endsWith("/>") && tag.match(/^<(?!br\b)([\w-]+)/i)?.[1];
  return name ? `${tag}</${name}>` : tag;
}

/** Whatever reads these trees recurses, so their depth must stay far from the stack's. */
export const MAX_MARKUP_DEPTH = 150;

function markupTooDeep(spot: PassageLocation | undefined): MarkupPiece {
  const message = `This markup is nested more than ${MAX_MARKUP_DEPTH} deep. Move a part of it to another passage.`;
  return { kind: "code", expression: mistakeNode(message), spot };
}

/** A chain such as `1 + 1 + 1` is read without recursion, but its tree is as deep as it is long. */
function limitExpressionDepth(room: number, expression: Expression): Expression {
  return fitsDepth(room, expression) ? expression : EXPRESSION_TOO_DEEP;
}

function fitsDepth(room: number, expression: Expression): boolean {
  return room > 0 && operandsOf(expression).every((operand) => fitsDepth(room - 1, operand));
}

/** HTML and lists add levels that are known only once the pieces are put together. */
function limitMarkupDepth(
  room: number,
  body: MarkupBody,
  spot: PassageLocation | undefined,
): MarkupBody {
  return body.map((piece) => {
    if (!("children" in piece)) return piece;
    if (room <= 0) return markupTooDeep(spot);
    return { ...piece, children: limitMarkupDepth(room - 1, piece.children, spot) };
  });
}
