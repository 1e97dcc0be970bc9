import { asPlain } from "../values/typed-text.js";
import type { HookName } from "../values/value.js";
import type { Page } from "./page.js";
import { type Box, boxFor, eachPart, type Part, type Text } from "./parts.js";

/** The hooks of a name, or every place where some words stand. */
export type Target = HookName | string;

export function boxesOf(target: Target, page: Page): Box[] {
  if (typeof target === "string") return boxesAround(asPlain(target), page);
  const boxes = target.names.flatMap(({ name, only }) => {
    const named = boxesNamed(name, page);
    if (typeof only === "number") return named.at(only > 0 ? only - 1 : only) ?? [];
    return only === "links" ? named.flatMap((box) => linksIn(box, page)) : named;
  });
  return [...new Set(boxes)];
}

function boxesNamed(name: string, page: Page): Box[] {
  if (name === "link") return linksIn(page.root, page);
  const named = boxesWhere(({ hook }) => hook?.name === name, page.root, page);
  if (name === "page" || name === "passage") return [page.passageBox, ...named];
  return name === "sidebar" ? [page.sidebar, ...named] : named;
}

function linksIn(box: Box, page: Page): Box[] {
  return boxesWhere(({ action }) => action !== undefined, box, page);
}

function boxesWhere(test: (box: Box) => boolean, within: Box, page: Page): Box[] {
  const found: Box[] = [];
  let seen = 0;
  eachPart(within, (part) => {
    seen++;
    if (part.kind === "box" && test(part)) found.push(part);
  });
  page.fuel.spend(seen / 10);
  return found;
}

interface Leaf {
  readonly part: Text;
  readonly parent: Box;
  readonly start: number;
}

/** Puts a box around each occurrence. One that spans several parts is gathered where it starts. */
function boxesAround(words: string, page: Page): Box[] {
  const leaves: Leaf[] = [];
  let text = "";
  let seen = 0;
  eachPart(page.root, (part, parent) => {
    seen++;
    if (part.kind !== "text") return;
    leaves.push({ part, parent, start: text.length });
    text += part.text;
  });
  page.fuel.spend(seen / 10 + text.length / 100);
  const starts = occurrences(words, asPlain(text));
  page.fuel.spend(starts.length);

  const boxes: Box[] = [];
  const replacements = new Map<Part, Part[]>();
  const parents = new Set<Box>();
  let next = 0;
  for (const { part, parent, start } of leaves) {
    const end = start + part.text.length;
    if ((starts[next] ?? end) >= end) continue;
    if (parent.match && parent.children.length === 1 && asPlain(part.text) === words) {
      if (starts[next] === start && ++next) boxes.push(parent);
      continue;
    }
    const slice = (from: number, to: number): Part[] =>
      to > from ? [{ ...part, text: text.slice(from, to) }] : [];
    const pieces: Part[] = [];
    let done = start;
    for (let from = starts[next]; from !== undefined && from < end; from = starts[++next]) {
      const to = from + words.length;
      if (from >= start) {
        const box = boxFor(parent, { match: true, children: slice(from, to) });
        pieces.push(...slice(done, from), box);
        boxes.push(box);
      }
      done = to;
      if (to > end) break;
    }
    replacements.set(part, [...pieces, ...slice(done, end)]);
    parents.add(parent);
  }
  for (const parent of parents) {
    const children = parent.children.flatMap((part) => replacements.get(part) ?? part);
    page.trail.set(parent, "children", children);
  }
  return boxes;
}

function occurrences(words: string, text: string): number[] {
  const starts: number[] = [];
  if (words === "") return starts;
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + words.length)) {
    starts.push(at);
  }
  return starts;
}
