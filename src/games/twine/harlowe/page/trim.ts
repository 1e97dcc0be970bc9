import type { Box } from "./parts.js";

/** A browser joins the spaces between words, so collapsing has only those at either end to remove. */
export function trim(box: Box): void {
  trimSide(box, (text) => text.trimStart(), 1);
  trimSide(box, (text) => text.trimEnd(), -1);
}

/** Says whether it came to something that shows. */
function trimSide({ children }: Box, cut: (text: string) => string, step: 1 | -1): boolean {
  for (let index = step > 0 ? 0 : children.length - 1; ; index += step) {
    const part = children[index];
    if (!part) return false;
    if (part.kind === "box") {
      if (trimSide(part, cut, step)) return true;
      continue;
    }
    if (part.kind !== "text" || part.fixed) return true;
    const text = cut(part.text);
    children[index] = { kind: "text", text };
    if (text !== "") return true;
  }
}
