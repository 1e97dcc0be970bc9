import { hash } from "node:crypto";
import { error } from "../../engine/problem.js";
import { quote } from "../../text/format.js";
import { slug } from "../../text/names.js";
import type { Entry } from "../content.js";
import type { Source } from "../source.js";
import type { ContainerKind } from "./container.js";
import { type HtmlStory, readHtml } from "./html/read-html.js";
import { makeStory, titleOf } from "./make-story.js";
import type { TweeFile } from "./twee/passages.js";
import { readTwee } from "./twee/read-twee.js";
import type { WrittenStory } from "./written-story.js";

const LETTERS_OF_TITLE = 40;
const DIGITS_OF_IFID = 4;

/** Reads the story in a text, or each story of an archive. Lines must end in "\n". */
export function readTwine(text: string, kind: ContainerKind, source: Source): Entry[] {
  if (kind === "twee") return [readTweeStory([{ text, firstLine: 1 }], source)];
  const { value: stories, problems } = readHtml(text);
  if (!stories) return [{ id: source.id, value: undefined, problems }];
  return stories.length > 1
    ? readArchive(stories, source)
    : stories.map((story) => entryOf(story, source));
}

export function readTweeStory(files: readonly TweeFile[], source: Source): Entry {
  const { value: written, problems } = readTwee(files);
  const reading = written ? makeStory(written, source, problems) : { value: undefined, problems };
  return { id: source.id, ...reading };
}

/** What a text calls its story, or the first story of its archive. */
export function twineTitle(text: string, kind: ContainerKind): string | undefined {
  if (kind === "twee") return readTwee([{ text, firstLine: 1 }]).value?.title;
  return readHtml(text).value?.[0]?.story.title;
}

function readArchive(stories: readonly HtmlStory[], source: Source): Entry[] {
  const taken = new Set<string>();
  return stories.map(({ story, faults }, index) => {
    const id = archivedId(story, source);
    const isTwin = taken.has(id);
    taken.add(id);
    if (!isTwin) return entryOf({ story, faults }, { ...source, id });
    const fault = `The archive has an earlier story ${quote(titleOf(story))} with the same IFID.`;
    const problems = [error(story.line, `${fault} Rename or remove one of them.`)];
    return { id: `${id}-${index + 1}`, value: undefined, problems };
  });
}

/** Saves hang on the id, so it owes nothing to the other stories, even to one of the same title. */
function archivedId(story: WrittenStory, { id }: Source): string {
  const title = [...titleOf(story)].slice(0, LETTERS_OF_TITLE).join("");
  const mark = story.ifid ? hash("sha256", story.ifid.toUpperCase()).slice(0, DIGITS_OF_IFID) : "";
  return slug(`${id} ${title} ${mark}`);
}

function entryOf({ story, faults }: HtmlStory, source: Source): Entry {
  if (faults.length > 0) return { id: source.id, value: undefined, problems: faults };
  return { id: source.id, ...makeStory(story, source, []) };
}
