import { MAX_HEADER_CHARACTERS } from "../limits.js";
import { lineCounter } from "../line-counter.js";

/** One of the few elements that matter. A story's own tags come singly, around what it holds. */
export interface Found {
  readonly name: string;
  readonly line: number;
  readonly tag: string;
  /** As written. It is missing if the element, or its opening tag, never ends. */
  readonly content: string | undefined;
  readonly contentLine: number;
}

const OPENING = /<!--|<(script|style|tw-passagedata|\/?tw-storydata)(?=[\s/>])/gi;

const CLOSINGS = new Map([
  ["script", /<\/script[\s/>]/gi],
  ["style", /<\/style[\s/>]/gi],
  // Stopping at the next passage too keeps one lost tag from swallowing it.
  ["tw-passagedata", /<\/?tw-(?:passage|story)data[\s/>]/gi],
]);

/**
 * Finds a story's elements, and steps over all else. No tree is built, so neither an engine's
 * megabytes of script nor any depth of nesting reaches the HTML parser.
 */
export function* elementsIn(html: string): Generator<Found> {
  const lineAt = lineCounter(html);
  let at = 0;
  for (let found = next(OPENING, html, at); found; found = next(OPENING, html, at)) {
    const name = found[1]?.toLowerCase();
    if (name === undefined) {
      at = next(/-->/g, html, found.index)?.index ?? html.length;
      continue;
    }
    const tag = tagAt(html, found.index);
    const from = found.index + tag.length;
    const closing = CLOSINGS.get(name);
    const to = closing ? next(closing, html, from)?.index : from;
    const content = tag === "" || to === undefined ? undefined : html.slice(from, to);
    yield { name, line: lineAt(found.index), tag, content, contentLine: lineAt(from) };
    at = content === undefined ? html.length : from + content.length;
  }
}

/** The tag that opens here, up to the first `>` outside its values. Empty if there is none. */
function tagAt(html: string, start: number): string {
  const head = html.slice(start, start + MAX_HEADER_CHARACTERS);
  for (const { 0: mark, index } of head.matchAll(/=\s*(?:"[^"]*"|'[^']*')|>/g)) {
    if (mark === ">") return head.slice(0, index + 1);
  }
  return "";
}

function next(pattern: RegExp, html: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(html);
}
