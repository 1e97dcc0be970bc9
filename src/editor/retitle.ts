import { looksLikeDrawing } from "../formats/drawing/read-drawing.js";
import { writeHeading } from "../formats/questions/write-inline.js";
import { detectTwineContainer } from "../formats/twine/read-twine.js";
import type { Book } from "../games/book/book.js";

/**
 * A game's text with another title. Its file and its id stay, so saves, links and courses are not
 * affected. The caller must read the result, because not every kind of file can hold a title.
 */
export function withTitle(text: string, title: string): string {
  const twine = detectTwineContainer(text);
  if (twine?.isCertain && twine.kind === "html") {
    const name = title.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
    return text.replace(/(<tw-storydata\b[^>]*?\sname=")[^"]*/i, (_, start) => start + name);
  }
  if (twine?.isCertain) {
    const passage = /^(::\s*StoryTitle\b.*\r?\n\s*)(?!::).*/m;
    return passage.test(text)
      ? text.replace(passage, (_, start) => start + title)
      : `:: StoryTitle\n${title}\n\n${text}`;
  }

  const heading = `# ${writeHeading(title)}`;
  if (looksLikeDrawing(text) && !/^(?:```|~~~|## )/m.test(text))
    return `${heading}\n\n\`\`\`maze\n${text.trimEnd()}\n\`\`\`\n`;
  const old = /^ {0,3}#[ \t]+[^\s#].*/m;
  return old.test(text) ? text.replace(old, () => heading) : `${heading}\n${text}`;
}

/** Whether a choice led to the page under the title by its name, and now leads nowhere. */
export function hasChoiceBrokenByTitle(before: Book, after: Book): boolean {
  const countBroken = ({ places }: Book) =>
    [...places.values()].flatMap((page) => page.writtenWays()).filter(({ to }) => !places.has(to))
      .length;
  return countBroken(after) > countBroken(before);
}
