import type { StoryPage } from "./page.js";
import { MAX_BREAKS, type PageBox, type PagePart } from "./parts.js";
import type { PageEnchantment } from "./targets.js";

/** How many copies of one `(click:)` still wait after redraws have removed their hooks. */
const MAX_DETACHED_CLICKS = 5;

/** Removes what redraws have left behind, which every later click would have to walk past. */
export function cleanUpPage(page: StoryPage): void {
  const { clock, undoLog } = page;
  const attached = boxesIn(page.root);
  const timers = clock.timers.filter(
    ({ state, options }) => state !== "stopped" && attached.has(options.frame.box),
  );
  undoLog.set(clock, "timers", timers);
  undoLog.set(page, "enchantments", withoutSurplusClicks(page.enchantments, attached));
  compactPage(page);
}

/** A `(click:)` outlasts its hook, as in Harlowe, so each redraw adds a copy of those not used. */
function withoutSurplusClicks(all: readonly PageEnchantment[], attached: ReadonlySet<PageBox>) {
  const counts = new Map<string, number>();
  return all.filter(({ targetKey, action }) => {
    const { box, content } = action?.origin ?? {};
    if (!box || attached.has(box)) return true;
    const key = targetKey + content?.source;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count <= MAX_DETACHED_CLICKS;
  });
}

/** Joins up text, and unwraps the boxes that have no more to do. The page looks the same after. */
export function compactPage(page: StoryPage): void {
  const { root, passageBox, sidebar, main, fresh, enchantments, clock, undoLog } = page;
  const inUse = new Set([
    passageBox,
    sidebar,
    main,
    ...fresh,
    ...[...boxesIn(root), ...enchantments].map(({ action }) => action?.origin.box),
    ...clock.timers.map(({ state, options }) => state !== "stopped" && options.frame.box),
  ]);

  const compact = (box: PageBox): void => {
    const joined: PagePart[] = [];
    const add = (part: PagePart): void => {
      if (part.kind !== "box") append(joined, part);
      else if (inUse.has(part) || canChange(part)) keep(part);
      else if (part.hidden) return;
      else if (isPlain(part)) part.children.forEach(add);
      else {
        keep(part);
        if (part.tag === "span" && part.children.length === 0) joined.pop();
      }
    };
    const keep = (part: PageBox): void => {
      if (part.depth !== box.depth + 1) undoLog.set(part, "depth", box.depth + 1);
      compact(part);
      joined.push(part);
    };
    box.children.forEach(add);
    if (joined.length < box.children.length || joined.some((part, i) => part !== box.children[i])) {
      undoLog.set(box, "children", joined);
    }
  };
  compact(root);
}

/** Every box that is on the page, or that `(show:)` can bring back. */
function boxesIn(box: PageBox, found = new Set<PageBox>()): Set<PageBox> {
  found.add(box);
  for (const part of box.children) if (part.kind === "box") boxesIn(part, found);
  for (const part of box.withheld ?? []) if (part.kind === "box") boxesIn(part, found);
  return found;
}

function canChange({ hook, action, follow, withheld }: PageBox): boolean {
  return hook?.name !== undefined || Boolean(action ?? follow ?? withheld);
}

function isPlain({ tag, looks, href, unseen }: PageBox): boolean {
  return tag === "span" && looks.length === 0 && !href && !unseen;
}

function append(parts: PagePart[], part: PagePart): void {
  const last = parts.at(-1);
  if (part.kind === "text" && last?.kind === "text") {
    parts[parts.length - 1] = { kind: "text", text: last.text + part.text, fixed: true };
  } else if (part.kind !== "break" || countLastBreaks(parts) < MAX_BREAKS) {
    parts.push(part);
  }
}

function countLastBreaks(parts: readonly PagePart[]): number {
  const shows = (part: PagePart) =>
    part.kind === "text" ? part.text.trim() !== "" : part.kind !== "break";
  return parts.slice(parts.findLastIndex(shows) + 1).filter(({ kind }) => kind === "break").length;
}
