import type { TextStyle } from "../../../../engine/node.js";
import { unescapeInput } from "../values/text.js";
import type { HookName } from "../values/value.js";
import type { StoryPage } from "./page.js";
import type { ClickAction, PageBox, PagePart, TextPart } from "./parts.js";
import { createBox, forEachPart } from "./parts.js";

/** The hooks of a name, or every place where some words stand. */
export type MacroTarget = HookName | string;

export function findTargetBoxes(target: MacroTarget, page: StoryPage): PageBox[] {
  if (typeof target === "string") return wrapOccurrences(unescapeInput(target), page);
  const boxes = target.names.flatMap(({ name, only }) => {
    const named = boxesNamed(name, page);
    if (typeof only === "number") return named.at(only > 0 ? only - 1 : only) ?? [];
    return only === "links" ? named.flatMap((box) => linksIn(box, page)) : named;
  });
  return [...new Set(boxes)];
}

function boxesNamed(name: string, page: StoryPage): PageBox[] {
  if (name === "link") return linksIn(page.root, page);
  const named = boxesWhere(({ hook }) => hook?.name === name, page.root, page);
  if (name === "page" || name === "passage") return [page.passageBox, ...named];
  return name === "sidebar" ? [page.sidebar, ...named] : named;
}

function linksIn(box: PageBox, page: StoryPage): PageBox[] {
  return boxesWhere(({ action }) => action !== undefined, box, page);
}

function boxesWhere(test: (box: PageBox) => boolean, within: PageBox, page: StoryPage): PageBox[] {
  const found: PageBox[] = [];
  let seen = 0;
  forEachPart(within, (part) => {
    seen++;
    if (part.kind === "box" && test(part)) found.push(part);
  });
  page.budget.spend(seen / 10);
  return found;
}

interface Leaf {
  readonly part: TextPart;
  readonly parent: PageBox;
  readonly start: number;
}

/** Puts a box around each occurrence. One that spans several parts is gathered where it starts. */
function wrapOccurrences(words: string, page: StoryPage): PageBox[] {
  const leaves: Leaf[] = [];
  let text = "";
  let seen = 0;
  forEachPart(page.root, (part, parent) => {
    seen++;
    if (part.kind !== "text") return;
    leaves.push({ part, parent, start: text.length });
    text += part.text;
  });
  page.budget.spend(seen / 10 + text.length / 100);
  const starts = findOccurrences(words, unescapeInput(text));
  page.budget.spend(starts.length);

  const boxes: PageBox[] = [];
  const replacements = new Map<PagePart, PagePart[]>();
  const parents = new Set<PageBox>();
  let next = 0;
  for (const { part, parent, start } of leaves) {
    const end = start + part.text.length;
    if ((starts[next] ?? end) >= end) continue;
    if (parent.match && parent.children.length === 1 && unescapeInput(part.text) === words) {
      // An earlier search has boxed these words already.
      if (starts[next] === start) {
        boxes.push(parent);
        next++;
      }
      continue;
    }
    const slice = (from: number, to: number): PagePart[] =>
      to > from ? [{ ...part, text: text.slice(from, to) }] : [];
    const pieces: PagePart[] = [];
    let done = start;
    for (let from = starts[next]; from !== undefined && from < end; from = starts[++next]) {
      const to = from + words.length;
      if (from >= start) {
        const box = createBox(parent, { match: true, children: slice(from, to) });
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
    page.undoLog.set(parent, "children", children);
  }
  return boxes;
}

function findOccurrences(words: string, text: string): number[] {
  const starts: number[] = [];
  if (words === "") return starts;
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + words.length)) {
    starts.push(at);
  }
  return starts;
}

/** Styles its target or makes a link of it, and goes on doing so as more of the page appears. */
export interface Enchantment {
  readonly target: MacroTarget;
  readonly looks: readonly TextStyle[];
  readonly unseen?: boolean | undefined;
  readonly action?: ClickAction;
  readonly href?: string | undefined;
  /** It ends when it is clicked. */
  readonly once?: boolean;
}

export interface PageEnchantment extends Enchantment {
  /** The same for equal targets. */
  readonly targetKey: string;
}

export type EnchantmentEffect = Pick<Enchantment, "looks" | "action" | "href">;

/** Whether an older enchantment does all that a newer one would, and always will. */
export function covers(older: PageEnchantment, newer: PageEnchantment): boolean {
  if (older.targetKey !== newer.targetKey || older.once) return false;
  const hasLink = ({ action, href }: Enchantment) => Boolean(action ?? href);
  return (
    (hasLink(older) || !hasLink(newer)) &&
    (older.unseen || !newer.unseen) &&
    newer.looks.every((look) => older.looks.includes(look))
  );
}

/** What the enchantments do to each box as the page stands. Of two links, the older is on top. */
export function applyEnchantments(page: StoryPage): Map<PageBox, EnchantmentEffect> {
  const effects = new Map<PageBox, EnchantmentEffect>();
  const found = new Map<string, PageBox[]>();
  for (const { target, targetKey, unseen, ...effect } of page.enchantments) {
    const boxes = found.get(targetKey) ?? findTargetBoxes(target, page);
    // Boxes that were found before cost no search, but each still takes its effect.
    if (found.has(targetKey)) page.budget.spend(boxes.length / 10);
    found.set(targetKey, boxes);
    for (const box of boxes) {
      if (unseen && box !== page.passageBox) page.undoLog.set(box, "unseen", true);
      const older = effects.get(box);
      // The whole page takes no style: its colours were chosen for a background that is not shown.
      const looks = box === page.passageBox ? [] : [...(older?.looks ?? []), ...effect.looks];
      effects.set(box, { ...(older?.action || older?.href ? older : effect), looks });
    }
  }
  return effects;
}
