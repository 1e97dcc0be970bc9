import type { Element, Root } from "hast";
import type { Schema } from "hast-util-sanitize";
import type { Look } from "../../../engine/look.js";
import type { Tag } from "../../../engine/node.js";

type Rendering = readonly [Tag, ...Look[]];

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
const STRIPPED =
  "script style textarea title template iframe noembed noframes xmp plaintext select";

/** What they would have shown or done is lost. Any other unknown tag only wraps its text. */
const MISSED = new Set([
  ...STRIPPED.split(" "),
  ..."audio video canvas svg object embed input button form link meter progress map".split(" "),
]);

export const ALLOW_LIST: Schema = {
  tagNames: [...KEPT.keys(), "img", "br"],
  // A style is only read, for the few looks that it names. It never reaches a page.
  attributes: {
    "*": ["style", "align", "hidden"],
    a: ["href"],
    img: ["src", "alt", "width"],
    font: ["color"],
  },
  protocols: { href: ["http", "https", "mailto"], src: ["http", "https", "data"] },
  strip: STRIPPED.split(" "),
  allowComments: true,
  ancestors: {},
  clobber: [],
  required: {},
};

export interface Drop {
  readonly what: string;
  /** Words to find it by, in the HTML as written. */
  readonly clue: string;
  readonly script?: string;
}

const MOST_DROPS = 20;

/** What the allow-list will take out that an author would miss. */
export function whatIsDropped(tree: Root): Drop[] {
  const drops: Drop[] = [];
  const visit = ({ children }: Root | Element) => {
    for (const child of children) {
      if (child.type !== "element" || drops.length >= MOST_DROPS) continue;
      drops.push(...dropsOf(child));
      visit(child);
    }
  };
  visit(tree);
  return drops;
}

function dropsOf({ tagName, properties, children }: Element): Drop[] {
  const clue = `<${tagName}`;
  if (MISSED.has(tagName)) {
    const inside = children.map((child) => ("value" in child ? child.value : "")).join("");
    return [
      { what: `The tag <${tagName}>`, clue, ...(tagName === "script" && { script: inside }) },
    ];
  }
  return Object.entries(properties).flatMap(([name, value]) => {
    const script = String(value);
    const runs = /^on/i.test(name) || (name === "href" && /^\s*javascript:/i.test(script));
    if (runs) return { what: `The script in ${name.toLowerCase()}`, clue, script };
    const isFileOrPlace = name === "href" && !/^\s*(https?:\/\/|mailto:)/i.test(script);
    if (isFileOrPlace) return { what: "A link that is not to a web address", clue };
    return name === "dataPassage" ? { what: "The link in data-passage", clue } : [];
  });
}
