import type { Schema } from "hast-util-sanitize";
import type { Tag, TextStyle } from "../../../engine/node.js";
import type { Dropped } from "./piece.js";
import type { HtmlTag } from "./tags.js";

type Rendering = readonly [Tag, ...TextStyle[]];

const as = (rendering: Rendering, names: string) =>
  names.split(" ").map((name) => [name, rendering] as const);

const AS_THEY_ARE: readonly Tag[] = [
  ...(["p", "div", "blockquote", "pre", "hr", "ul", "ol", "li", "span"] as const),
  ...(["table", "thead", "tbody", "tr", "th", "td", "sup", "sub"] as const),
];

/** The tags that a story may use, and what each becomes. The page has its own `h1`. */
export const KEPT: ReadonlyMap<string, Rendering> = new Map([
  ...AS_THEY_ARE.flatMap((tag) => as([tag], tag)),
  ...as(["h2"], "h1"),
  ...as(["h3"], "h2"),
  ...as(["h4"], "h3"),
  ...as(["h5"], "h4"),
  ...as(["h6"], "h5 h6"),
  ...as(["strong"], "b strong"),
  ...as(["em"], "i em cite dfn var q"),
  ...as(["s"], "s strike del"),
  ...as(["code"], "code kbd samp tt"),
  ...as(["span"], "a font"),
  ...as(["span", "underline"], "u ins"),
  ...as(["span", "marked"], "mark"),
  ...as(["span", "smaller"], "small"),
  ...as(["span", "larger"], "big"),
  ...as(["div", "centre"], "center caption figcaption"),
  ...as(["div", "bold"], "dt summary legend"),
  ...as(
    ["div"],
    "tw-align dl dd details figure fieldset section article aside header footer main nav",
  ),
  ...as(["tbody"], "tfoot"),
]);

/** Their insides are no part of the story's text. */
export const TAKEN_WHOLE = [
  ..."script style textarea select title template".split(" "),
  ..."iframe noscript noembed noframes xmp".split(" "),
];

/** What they would have shown or done is lost. Any other unknown tag only wraps its text. */
const MISSED = new Set([
  ...TAKEN_WHOLE,
  ..."audio video canvas svg object embed input button form link meter progress map".split(" "),
]);

export const ALLOW_LIST: Schema = {
  tagNames: [...KEPT.keys(), "img", "br"],
  // A style is only read, for the few looks that it names. It never reaches a page.
  attributes: {
    "*": ["style", "align", "hidden"],
    a: ["href"],
    img: ["src", "alt", "width", "dataStart"],
    font: ["color"],
  },
  protocols: { href: ["http", "https", "mailto"], src: ["http", "https", "data"] },
  strip: TAKEN_WHOLE,
  allowComments: true,
  ancestors: {},
  clobber: [],
  required: {},
};

/** Any other link would lead into this server, or nowhere. */
export const WEB_ADDRESS = /^(https?:\/\/|mailto:)/;

type Loss = Pick<Dropped, "what" | "script">;

/** What the allow-list will take out of a tag that an author would miss. */
export function lossesIn({ name, closes, attributes, inside }: HtmlTag): Loss[] {
  if (closes) return [];
  if (name === "script") return [{ what: "The tag <script>", script: inside }];
  const own = MISSED.has(name) ? [{ what: `The tag <${name}>` }] : [];
  return [...own, ...[...attributes].flatMap(([key, value]) => lossOf(name, key, value) ?? [])];
}

function lossOf(tag: string, attribute: string, value: string): Loss | undefined {
  const runs = attribute.startsWith("on") || (attribute === "href" && /^javascript:/i.test(value));
  if (runs) return { what: `The script in ${attribute}`, script: value };
  if (attribute === "data-passage") return { what: "The link in data-passage" };
  const isFileOrPlace = tag === "a" && attribute === "href" && !WEB_ADDRESS.test(value);
  return isFileOrPlace ? { what: "A link that is not to a web address" } : undefined;
}
