import { sanitiseHtml } from "../../../games/twine/markup/html.js";
import type {
  MarkupBody,
  MarkupPiece,
  PassageLocation,
  RawPiece,
} from "../../../games/twine/markup/piece.js";
import type { PassageRole } from "../../../games/twine/story-text.js";
import type { TokenBudget } from "../../markdown/parser.js";
import { createLineCounter } from "../../text.js";
import type { CodeUse, MarkupOnlyDialect } from "./dialect.js";
import {
  BLOCK_COMMENT,
  HTML_COMMENT,
  HTML_TAG,
  makeLinkPiece,
  matchAnyOf,
  patternBetween,
  SCRIPT_OR_STYLE,
  splitTwineLink,
  TWINE_LINK,
} from "./dialect.js";

const ROLES = new Map<string, PassageRole[]>([
  ["PassageHeader", ["header"]],
  ["PassageFooter", ["footer"]],
]);

const SPECIAL_NAME =
  /^(?:Passage(?:Done|Ready)|Story(?:Author|Banner|Caption|DisplayTitle|Init|Interface|Menu|Settings|Share|Subtitle))$/;

const SPECIAL_TAG = /^(?:init|widget|Twine\.\w+)$/;

export const SUGARCUBE: MarkupOnlyDialect = {
  name: "SugarCube",
  findCode,
  read: ({ name, tags, text, textLine }, budget) => {
    const keepsLines = !tags.includes("nobr");
    return readMarkup(text, { passage: name, line: textLine }, { budget, keepsLines });
  },
  rolesOf: ({ name }) => ROLES.get(name) ?? [],
  isSpecial: ({ name, tags }) =>
    SPECIAL_NAME.test(name) || tags.some((tag) => SPECIAL_TAG.test(tag)),
};

const COMMENT = [BLOCK_COMMENT, patternBetween("/%", "%/"), HTML_COMMENT].join("|");
const VERBATIM = [patternBetween('"""', '"""'), patternBetween("<nowiki>", "</nowiki>")].join("|");
const MONOSPACE = patternBetween(String.raw`\{\{\{`, String.raw`\}\}\}`);

/** `[img[source]]`, perhaps with a title before the source and a `[passage]` after it. */
const IMAGE = String.raw`\[[<>]?img(?:\[[^[\]\n]+\]){1,3}\]`;

const ADDRESS = String.raw`\bhttps?:\/\/[^\s'"<>]+`;

const VARIABLE = String.raw`(?:(?<!\$)\$[a-z_]|(?<![\p{L}\p{N}_$])_[a-z])\w{0,60}`;
const VARIABLES = new RegExp(VARIABLE, "giu");

const CODE_SCANNER = matchAnyOf(
  ...[COMMENT, VERBATIM, MONOSPACE, SCRIPT_OR_STYLE, ADDRESS],
  String.raw`<<(?<macro>\/?[a-z][\w-]{0,60}|[=-])`,
  `(?<link>${IMAGE}|${TWINE_LINK})`,
  `(?<tag>${HTML_TAG})`,
);

/** An attribute that SugarCube works out, or makes into a link. */
const DYNAMIC_ATTRIBUTE = /\s(data-passage|data-setter|(?:@|sc-eval:)[\w-]{1,30})\s*=/i;

/** A link's passage may be a call, such as `previous()`. */
const CALL = /^\s*(?:previous|passage|either|random|tags|(?:setup|State|Story)\.[\w.]+)\(/;

/** The macros, variables and setters of a passage, in the order written. */
function* findCode(text: string): Generator<CodeUse> {
  let at = 0;
  for (const { 0: found, groups = {}, index } of text.matchAll(CODE_SCANNER)) {
    yield* findVariables(text.slice(at, index), at);
    at = index + found.length;
    const what = describeCode(groups);
    if (what) yield { what, offset: index };
    if (groups.link) yield* findVariables(found, index);
  }
  yield* findVariables(text.slice(at), at);
}

function describeCode({ macro, link, tag }: Partial<Record<string, string>>): string | undefined {
  if (macro) return macro.startsWith("/") ? undefined : `the macro <<${macro}>>`;
  const attribute = tag && DYNAMIC_ATTRIBUTE.exec(tag)?.[1];
  if (attribute) return `the attribute ${attribute}`;
  if (!link) return undefined;
  const isImage = !link.startsWith("[[");
  if (link.split("][").length > (isImage ? 2 : 1)) return "a link that sets a variable";
  return CALL.test(splitTwineLink(link).to) ? "a link that works out its passage" : undefined;
}

function* findVariables(text: string, offset: number): Generator<CodeUse> {
  for (const { 0: name, index } of text.matchAll(VARIABLES)) {
    yield { what: `the variable ${name}`, offset: offset + index };
  }
}

interface MarkupOptions {
  readonly budget: TokenBudget;
  /** Whether the end of a line is a break. If not, it is a space. */
  readonly keepsLines: boolean;
}

/** Each kind of markup, in the order tried. */
const PATTERNS = {
  nothing: String.raw`${COMMENT}|\\[ \t]*\n|\n[ \t]*\\`,
  verbatim: VERBATIM,
  monospace: MONOSPACE,
  image: IMAGE,
  link: TWINE_LINK,
  address: ADDRESS,
  html: `${SCRIPT_OR_STYLE}|${HTML_TAG}`,
  rule: String.raw`^-{4,}$\n?`,
  table: String.raw`^\|(?=.*\|[fhck]?$)`,
  block: "^(?:!{1,6}|[*#]+|>+)",
  style: String.raw`''|\/\/|__|==|\^\^|~~|@@(?:[.#][\w.#-]{1,99};|[\w-]{1,40}:[^;|\n@]{1,99};){0,20}`,
  dash: "--",
  dollar: String.raw`\$\$`,
  lineEnd: String.raw`\n`,
};

type MarkupKind = keyof typeof PATTERNS;

const KINDS = Object.keys(PATTERNS) as MarkupKind[];
const MARKUP = matchAnyOf(...KINDS.map((kind) => `(${PATTERNS[kind]})`));

/** Reads SugarCube's links, pictures and text markup, with raw HTML among them. */
function readMarkup(text: string, start: PassageLocation, options: MarkupOptions): MarkupBody {
  const lineAt = createLineCounter(text, start.line);
  const marks = new OpenTags();
  const items: RawPiece[] = [];
  let at = 0;
  for (const match of text.matchAll(MARKUP)) {
    options.budget.spend();
    const { 0: written, index } = match;
    const kind = KINDS[match.indexOf(written, 1) - 1] ?? "nothing";
    if (index > at) items.push({ kind: "words", text: text.slice(at, index) });
    const spot = { ...start, line: lineAt(index) };
    at = index + written.length;
    items.push(...convertMarkup(kind, written, { ...options, spot, marks, next: text.charAt(at) }));
  }
  if (at < text.length) items.push({ kind: "words", text: text.slice(at) });
  return sanitiseHtml(items);
}

interface MarkupPosition extends MarkupOptions {
  readonly spot: PassageLocation;
  readonly marks: OpenTags;
  /** The character that follows. */
  readonly next: string;
}

function convertMarkup(kind: MarkupKind, written: string, place: MarkupPosition): RawPiece[] {
  const { spot, marks } = place;
  const html = (html: string): RawPiece[] => [{ kind: "html", html, spot }];
  switch (kind) {
    case "nothing":
      return [];
    case "verbatim":
      return [verbatim(written.replace(/^(?:"""|<nowiki>)|(?:"""|<\/nowiki>)$/gi, ""))];
    case "monospace": {
      const code = written.slice("{{{".length, -"}}}".length);
      const tag = code.startsWith("\n") ? "pre" : "code";
      return [{ kind: "styled", tag, children: [verbatim(code.replace(/^\n/, ""))] }];
    }
    case "image":
      return [readImage(written, spot)];
    case "link": {
      const { label, to } = splitTwineLink(written);
      return [makeLinkPiece(to.trim(), readLabel(label.trim(), place), spot)];
    }
    case "address":
      return [makeLinkPiece(written, [verbatim(written)], spot)];
    case "html":
      return html(written);
    case "rule":
      return html("<hr>");
    case "table":
      return [verbatim(written), { kind: "dropped", what: "The layout of a table", spot }];
    case "block":
      return html(marks.beginBlock(written));
    case "style":
      return html(marks.toggle(written));
    case "dash":
      return [verbatim("—")];
    case "dollar":
      return [verbatim("$")];
    case "lineEnd": {
      const closing = marks.endLine(place.next);
      if (closing) return html(closing);
      return [place.keepsLines ? { kind: "break" } : { kind: "words", text: " " }];
    }
  }
}

/** A label such as "#1" starts no list, and an address in a label is no second link. */
function readLabel(label: string, { spot, ...options }: MarkupPosition): MarkupBody {
  const isPlain = /^[!*#>|-]|https?:\/\//i.test(label);
  return isPlain ? [{ kind: "words", text: label }] : readMarkup(label, spot, options);
}

function readImage(written: string, spot: PassageLocation): MarkupPiece {
  const [shown = "", to] = written.slice(written.indexOf("[", 1) + 1, -"]]".length).split("][");
  const bar = shown.indexOf("|");
  const alt = bar < 0 ? undefined : shown.slice(0, bar).trim();
  const src = shown.slice(bar + 1).trim();
  const picture: MarkupPiece = { kind: "picture", src, alt, width: undefined, spot };
  return to === undefined ? picture : makeLinkPiece(to.trim(), [picture], spot);
}

function verbatim(text: string): MarkupPiece {
  return { kind: "words", text, verbatim: true };
}

const STYLE_TAGS = new Map(
  Object.entries({ "''": "b", "//": "i", __: "u", "==": "s", "^^": "sup", "~~": "sub" }),
);

const LIST_TAGS = new Map(Object.entries({ "*": "ul", "#": "ol" }));

/** Turns SugarCube's marks into HTML tags, minding which of them are open. */
class OpenTags {
  readonly #styles = new Set<string>();
  /** The mark that began this line, if one did. */
  #block: string | undefined;
  #isInList = false;

  /** The same mark opens a style and closes it. `@@` may have CSS after it. */
  toggle(written: string): string {
    const [mark, css] = [written.slice(0, 2), written.slice(2)];
    const tag = STYLE_TAGS.get(mark) ?? "span";
    if (this.#styles.delete(mark)) return `</${tag}>`;
    this.#styles.add(mark);
    return `<${tag} style="${css.replaceAll('"', "&quot;")}">`;
  }

  /** Begins a heading, a quotation or an item. A list within a list joins the outer one. */
  beginBlock(written: string): string {
    this.#block = written;
    const list = LIST_TAGS.get(written.charAt(0));
    if (!list) return `<${blockTagOf(written)}>`;
    return this.#isInList ? "<li>" : `<${list}><li>`;
  }

  /** Closes what the line began, if anything. `next` is how the line below begins. */
  endLine(next: string): string | undefined {
    const block = this.#block;
    this.#block = undefined;
    if (block === undefined) return undefined;
    const list = LIST_TAGS.get(block.charAt(0));
    if (!list) return `</${blockTagOf(block)}>`;
    this.#isInList = next === block.charAt(0);
    return this.#isInList ? "</li>" : `</li></${list}>`;
  }
}

function blockTagOf(block: string): string {
  return block.startsWith("!") ? `h${block.length}` : "blockquote";
}
