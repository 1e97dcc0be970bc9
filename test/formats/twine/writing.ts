import type { Problem } from "../../../src/engine/problem.js";
import type { MarkupBody, MarkupPiece } from "../../../src/games/twine/markup/piece.js";

type Passages = Record<string, string>;

/** A Twee file. A key is a whole header, so it may have tags. */
export function twee(passages: Passages, data?: object): string {
  const all = data ? { StoryData: JSON.stringify(data), ...passages } : passages;
  return Object.entries(all)
    .map(([header, text]) => `:: ${header}\n${text}\n`)
    .join("\n");
}

/** The element that Twine writes for a story. It starts at its first passage. */
export function storyData(title: string, passages: Passages, more: Passages = {}): string {
  const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const attributes = Object.entries({ name: title, startnode: "1", format: "Harlowe", ...more })
    .map(([name, value]) => `${name}="${escaped(value)}"`)
    .join(" ");
  const elements = Object.entries(passages).map(
    ([name, text], index) =>
      `<tw-passagedata pid="${index + 1}" name="${escaped(name)}" tags="">${escaped(text)}</tw-passagedata>`,
  );
  return `<tw-storydata ${attributes} hidden>${elements.join("")}</tw-storydata>\n`;
}

/** The page that Twine publishes, whose engine speaks of the very elements that it reads. */
export function published(element: string, engineLines = 1): string {
  const engine = `if (a<b) $("<tw-storydata name='Decoy'><tw-passagedata>");\n`.repeat(engineLines);
  return `<!DOCTYPE html>\n<html><head><style>p{}</style></head><body>\n${element}<script>${engine}</script></body></html>`;
}

export function told(problems: readonly Problem[]): string[] {
  return problems.map(({ severity, code, line, message }) =>
    [severity, code, `${line}: ${message}`].filter(Boolean).join(" "),
  );
}

/** A body in brief: `strong(words)`, `→Passage(label)`, and `⏎` for a break. */
export function sketch(body: MarkupBody): string {
  return body.map(sketchOf).join("");
}

function sketchOf(piece: MarkupPiece): string {
  switch (piece.kind) {
    case "words":
      return piece.text;
    case "break":
      return "⏎";
    case "link":
      return `→${piece.to}(${sketch(piece.children)})`;
    case "styled":
      return `${piece.href ?? piece.looks?.[0] ?? piece.tag}(${sketch(piece.children)})`;
    case "picture":
      return `picture(${piece.src})`;
    default:
      return piece.kind;
  }
}
