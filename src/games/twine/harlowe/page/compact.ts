import type { Page } from "./page.js";
import type { Box, Part } from "./parts.js";

/**
 * Joins up what a timer has added. Stories type their text out a letter at a tick, and without
 * this each tick would have to walk past all the letters before it.
 */
export function compact(box: Box, page: Page, kept: ReadonlySet<Box>): void {
  const joined: Part[] = [];
  const add = (part: Part): void => {
    const last = joined.at(-1);
    if (part.kind === "text" && last?.kind === "text") {
      joined[joined.length - 1] = { kind: "text", text: last.text + part.text, fixed: true };
    } else if (part.kind === "box" && isWrapping(part) && !kept.has(part)) {
      part.children.forEach(add);
    } else {
      if (part.kind === "box") compact(part, page, kept);
      joined.push(part);
    }
  };
  box.children.forEach(add);
  if (joined.length < box.children.length || joined.some((part, i) => part !== box.children[i])) {
    page.trail.set(box, "children", joined);
  }
}

function isWrapping(box: Box): boolean {
  const { tag, looks, hook, action, href, match, hidden, unseen, follow } = box;
  const hasRole = hook || action || href || match || hidden || unseen || follow;
  return tag === "span" && looks.length === 0 && !hasRole;
}
