export interface HtmlTag {
  /** In lower case, as the names of its attributes are. */
  readonly name: string;
  readonly closes: boolean;
  readonly attributes: ReadonlyMap<string, string>;
  /** What it holds up to its end tag, if it is one of those that are taken whole. */
  readonly inside: string | undefined;
  readonly start: number;
}

/** An HTML parser compares each attribute of a tag with every other. */
const MAX_ATTRIBUTES = 40;

/**
 * For each place in a text, where a tag that began there would end, or 0 if it never would. It
 * works from the right, since a tag that meets a quoted value ends as one begun after it would.
 */
export function findTagEnds(text: string): Int32Array {
  const ends = new Int32Array(text.length + 1);
  const pastNextQuote = { '"': 0, "'": 0 };
  const afterEquals = /(?<==\s*)/y;
  for (let index = text.length - 1; index >= 0; index--) {
    const character = text[index];
    let next = index + 1;
    if (character === '"' || character === "'") {
      afterEquals.lastIndex = index;
      if (afterEquals.test(text)) next = pastNextQuote[character] || next;
      pastNextQuote[character] = index + 1;
    }
    ends[index] = character === ">" ? next : (ends[next] ?? 0);
  }
  return ends;
}

/** Cuts HTML into tags and the text between, less its comments. What never ends is text. */
export function splitAtTags(html: string, takenWhole: readonly string[]): (HtmlTag | string)[] {
  const ends = findTagEnds(html);
  const pastNext = makeSearch(html);
  const parts: (HtmlTag | string)[] = [];
  const opening = /<(?:(\/?)([a-z][^\s/<>]*)|!--|!doctype|\?xml)/gi;
  let done = 0;
  for (let match = opening.exec(html); match; match = opening.exec(html)) {
    const { 0: mark, 1: slash, 2: written, index: start } = match;
    const end = mark === "<!--" ? pastNext("-->", start) : ends[start];
    if (!end) continue;
    parts.push(html.slice(done, start));
    done = end;
    if (written) {
      const [name, closes] = [written.toLowerCase(), slash === "/"];
      const attributes = attributesIn(html.slice(start + mark.length, end - 1));
      const whole = !closes && takenWhole.includes(name);
      done = (whole && pastNext(String.raw`</${name}\s*>`, end)) || end;
      const inside = whole ? html.slice(end, html.lastIndexOf("<", done - 1)) : undefined;
      parts.push({ name, closes, attributes, inside, start });
    }
    opening.lastIndex = done;
  }
  return [...parts, html.slice(done)];
}

/** Says where a pattern next ends, and never looks again for one that it has failed to find. */
function makeSearch(text: string): (pattern: string, from: number) => number | undefined {
  const absent = new Set<string>();
  return (pattern, from) => {
    const search = new RegExp(pattern, "gi");
    search.lastIndex = from;
    if (!absent.has(pattern) && search.test(text)) return search.lastIndex;
    absent.add(pattern);
    return undefined;
  };
}

const ATTRIBUTE = /([^\s"'<>/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

function attributesIn(text: string): Map<string, string> {
  const attributes = new Map<string, string>();
  for (const [, written = "", double, single, bare] of text.matchAll(ATTRIBUTE)) {
    const name = written.toLowerCase();
    if (!attributes.has(name)) attributes.set(name, normaliseValue(double ?? single ?? bare ?? ""));
    if (attributes.size === MAX_ATTRIBUTES) break;
  }
  return attributes;
}

/** A browser forgives spaces around an address and capitals in its scheme. The sanitiser does not. */
function normaliseValue(value: string): string {
  return value.trim().replace(/^(https?|mailto|data):/i, (scheme) => scheme.toLowerCase());
}
