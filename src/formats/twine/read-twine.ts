import { hash } from "node:crypto";
import { error, type Problem, unreadable, unsupported, warning } from "../../engine/problem.js";
import { piecesIn } from "../../games/twine/markup/piece.js";
import type { Passage } from "../../games/twine/story-text.js";
import { formatCount, quote } from "../../text/format.js";
import { slugify } from "../../text/names.js";
import type { GameData, GameDataEntry } from "../game-data.js";
import { formatOverLimit, MAX_ARCHIVE_CHARACTERS } from "../limits.js";
import type { GameSource } from "../source.js";
import { parsePassages } from "./dialects/parse-passages.js";
import { FeatureUsage } from "./feature-usage.js";
import { type HtmlStory, readTwineHtml, TWINE_1_PASSAGE } from "./html.js";
import { findStoryPictures } from "./pictures.js";
import { extractStoryText, type RawStory, textLengthOf } from "./raw-story.js";
import { readTwee, type TweeFile } from "./twee.js";

const ID_TITLE_LENGTH = 40;
const ID_HASH_LENGTH = 4;

/** Reads the story in a text, or each story of an archive. Lines must end in "\n". */
export function readTwine(
  text: string,
  kind: TwineContainerKind,
  source: GameSource,
): GameDataEntry[] {
  if (kind === "twee") return [readTweeStory([{ text, firstLine: 1 }], source)];
  const { value: stories, problems } = readTwineHtml(text);
  if (!stories) return [{ id: source.id, value: undefined, problems }];
  return stories.length > 1
    ? readArchive(stories, source)
    : stories.map((story) => parseEntry(story, source));
}

export function readTweeStory(files: readonly TweeFile[], source: GameSource): GameDataEntry {
  const { value: written, problems } = readTwee(files);
  const reading = written ? parseStory(written, source, problems) : { value: undefined, problems };
  return { id: source.id, ...reading };
}

/** What a text calls its story, or the first story of its archive. */
export function readTwineTitle(text: string, kind: TwineContainerKind): string | undefined {
  if (kind === "twee") return readTwee([{ text, firstLine: 1 }]).value?.title;
  return readTwineHtml(text).value?.[0]?.story.title;
}

function readArchive(stories: readonly HtmlStory[], source: GameSource): GameDataEntry[] {
  const size = stories.reduce((sum, { story }) => sum + textLengthOf(story), 0);
  if (size > MAX_ARCHIVE_CHARACTERS) {
    const fault = formatOverLimit("This archive's text", MAX_ARCHIVE_CHARACTERS, "characters");
    return [{ id: source.id, ...unreadable(null, `${fault} Publish its stories one by one.`) }];
  }
  const taken = new Set<string>();
  return stories.map(({ story, errors: faults }, index) => {
    const id = makeArchivedStoryId(story, source);
    const isTwin = taken.has(id);
    taken.add(id);
    if (!isTwin) return parseEntry({ story, errors: faults }, archivedSource(story, id, source));
    const fault = `The archive has an earlier story ${quote(normaliseStoryTitle(story))} with the same IFID.`;
    const problems = [error(story.line, `${fault} Rename or remove one of them.`)];
    return { id: `${id}-${index + 1}`, value: undefined, problems };
  });
}

/** The title that Twine offers for a new story. It adds a number to keep them apart. */
const UNTITLED = /^Untitled Story(?= \d+$|$)/i;

/** What one story takes from its archive: its own pictures, and the file's name if it has no title. */
function archivedSource(story: RawStory, id: string, archive: GameSource): GameSource {
  const title = normaliseStoryTitle(story).replace(UNTITLED, () => archive.title) || archive.title;
  const { locate } = archive;
  const ownPart = id.slice(archive.id.length + 1);
  return { id, title, ...(locate && { locate: (name) => locate(name, ownPart) }) };
}

/** Saves hang on the id, so it owes nothing to the other stories, even to one of the same title. */
function makeArchivedStoryId(story: RawStory, { id }: GameSource): string {
  const title = [...normaliseStoryTitle(story)].slice(0, ID_TITLE_LENGTH).join("");
  const mark = story.ifid ? hash("sha256", story.ifid.toUpperCase()).slice(0, ID_HASH_LENGTH) : "";
  const ownPart = slugify(`${title} ${mark}`);
  return ownPart ? `${id}-${ownPart}` : id;
}

function parseEntry({ story, errors: faults }: HtmlStory, source: GameSource): GameDataEntry {
  if (faults.length > 0) return { id: source.id, value: undefined, problems: faults };
  return { id: source.id, ...parseStory(story, source, []) };
}

const MAX_TITLE_LENGTH = 200;

/** Parses the passages of what any container held. `found` is what the container had to say. */
function parseStory(written: RawStory, source: GameSource, found: readonly Problem[]) {
  const { value: text, problems: untidy } = extractStoryText(written);
  if (!text) return { value: undefined, problems: [...found, ...untidy] };
  const { value: passages, problems: unplayed } = parsePassages(text, written);
  const problems = [...found, ...untidy, ...unplayed];
  if (!passages) return { value: undefined, problems };

  const pictures = findStoryPictures(passages, source);
  const title = normaliseStoryTitle(written);
  const info = {
    id: source.id,
    title: title === "" || UNTITLED.test(title) ? source.title : title,
    blurb: `A Twine story of ${formatCount(passages.length, "passage")}.`,
    pictures: pictures.files,
  };
  const story: GameData = {
    kind: "story",
    info,
    start: text.start,
    scripts: text.scripts,
    parts: passages,
  };
  return {
    value: story,
    problems: [...problems, ...warnAboutDropped(passages), ...pictures.problems],
  };
}

function normaliseStoryTitle({ title = "" }: RawStory): string {
  return title.slice(0, MAX_TITLE_LENGTH).replace(/\s+/g, " ").trim();
}

const MAX_DROPPED_KINDS = 20;

/** One warning for each kind of thing that was taken out of the passages. */
function warnAboutDropped(passages: readonly Passage[]): Problem[] {
  const usage = new FeatureUsage();
  for (const { name, line, body } of passages) {
    for (const piece of piecesIn(body)) {
      if (piece.kind === "dropped") usage.add(piece.what, piece.spot ?? { passage: name, line });
    }
  }
  return usage
    .summarise(MAX_DROPPED_KINDS)
    .map(({ what, line, passages }) =>
      unsupported(warning(line, `${what} cannot be played here, and is left out of ${passages}.`)),
    );
}

export type TwineContainerKind = "twee" | "html";

export interface TwineContainer {
  readonly kind: TwineContainerKind;
  /** If not, the text is Twine's only where it gives no other kind of game. */
  readonly isCertain: boolean;
}

const HEADER = /^::/m;

/** No Twee file can be played without one of these. */
const SPECIAL_HEADER = /^::[ \t]*(?:StoryTitle|StoryData|Start)[ \t]*(?:$|[[{])/m;

/** A page or a fence, either of which may quote some Twee. */
const MARKDOWN = /^ {0,3}(?:##|```|~~~)/m;

const PAGE_START = /^<(?:!doctype|\?xml|html|head|body|meta|tw-storydata)\b/i;
const STORY_ELEMENT = /<tw-storydata[\s>]/i;

/** Which of Twine's containers a text seems to be, if either. */
export function detectTwineContainer(text: string): TwineContainer | undefined {
  const opening = skipLeadingComments(text);
  const holdsStory = () => STORY_ELEMENT.test(text) || TWINE_1_PASSAGE.test(text);
  if (PAGE_START.test(opening)) return { kind: "html", isCertain: holdsStory() };

  const header = text.search(HEADER);
  if (header >= 0 && !MARKDOWN.test(text.slice(0, header))) {
    const isCertain = SPECIAL_HEADER.test(text);
    if (isCertain || opening.startsWith("::")) return { kind: "twee", isCertain };
  }
  return opening.startsWith("<") && holdsStory() ? { kind: "html", isCertain: false } : undefined;
}

/** A browser that saves a page puts a comment above it. */
function skipLeadingComments(text: string): string {
  let rest = text.trimStart();
  while (rest.startsWith("<!--") && rest.includes("-->")) {
    rest = rest.slice(rest.indexOf("-->") + "-->".length).trimStart();
  }
  return rest;
}
