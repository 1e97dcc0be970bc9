import { defaultTreeAdapter, parseFragment } from "parse5";
import type { Problem, ReadResult } from "../../engine/problem.js";
import { error, unreadable, unsupported } from "../../engine/problem.js";
import type { PassageText } from "../../games/twine/story-text.js";
import { quote } from "../../text/format.js";
import { decodeEntities } from "../html-entities.js";
import {
  formatOverLimit,
  MAX_ARCHIVE_STORIES,
  MAX_HEADER_CHARACTERS,
  MAX_PASSAGES,
  TOO_MANY_PASSAGES,
} from "../limits.js";
import { createLineCounter } from "../text.js";
import { type RawStory, splitTags } from "./raw-story.js";

/** A story of a page. Its faults are its own, and leave the others of an archive playable. */
export interface HtmlStory {
  readonly story: RawStory;
  readonly errors: readonly Problem[];
}

const TWINE_1 =
  "This story was made with Twine 1, whose files cannot be played here. " +
  "Export it from Twine 1 as Twee source, or rebuild it in Twine 2.";

const NO_STORY =
  "This web page holds no Twine story: it has no <tw-storydata> element. " +
  'In Twine, choose "Build" and then "Publish to File".';

/** Reads Twine 2 HTML: a published story, an archive, or a bare element. Lines must end in "\n". */
export function readTwineHtml(html: string): ReadResult<HtmlStory[]> {
  const { value: elements, problems } = findStoryElements(html);
  if (!elements) return { value: undefined, problems };
  if (elements.length > 0) return { value: elements.map(readStory), problems };
  if (!TWINE_1_PASSAGE.test(html)) return unreadable(null, NO_STORY);
  return { value: undefined, problems: [unsupported(error(null, TWINE_1))] };
}

function readStory({ tag, line, children }: StoryElement): HtmlStory {
  const attributes = parseAttributes(tag);
  const passages = children.map(readPassage);
  const startnode = attributes.get("startnode");
  const start = startnode && passages.find(({ pid }) => pid === startnode)?.passage.name;

  const faults: Problem[] = [];
  const nameless = passages.find(({ passage }) => passage.name === "")?.passage;
  if (nameless)
    faults.push(error(nameless.line, "This passage has no name. Give it one in Twine."));
  if (startnode && start === undefined) {
    const fix = 'In Twine, select the first passage and choose "Start Story Here".';
    const fault = `The story's startnode is ${quote(startnode)}, but no passage has that pid.`;
    faults.push(error(line, `${fault} ${fix}`));
  }
  const story = {
    title: attributes.get("name"),
    ifid: attributes.get("ifid"),
    format: attributes.get("format"),
    formatVersion: attributes.get("format-version"),
    start,
    line,
    passages: passages.map(({ passage }) => passage),
  };
  return { story, errors: faults };
}

function readPassage(found: ScannedElement): { pid?: string | undefined; passage: PassageText } {
  const { name, tag, line, content = "", contentLine: textLine } = found;
  if (name !== "tw-passagedata") {
    const tags = [name === "script" ? "script" : "stylesheet"];
    return { passage: { name, tags, text: content, line, textLine } };
  }
  const attributes = parseAttributes(tag);
  const passage = {
    name: attributes.get("name") ?? "",
    tags: splitTags(attributes.get("tags") ?? ""),
    text: decodeEntities(content),
    line,
    textLine,
  };
  return { pid: attributes.get("pid"), passage };
}

/** A `<tw-storydata>` element, with its passages, scripts and stylesheets. */
interface StoryElement extends ScannedElement {
  readonly children: ScannedElement[];
}

const EXPORT_AGAIN = "The file may be cut short. Publish or archive the story again from Twine.";

/** The stories of a page, or the reason why the page as a whole will not do. */
function findStoryElements(html: string): ReadResult<StoryElement[]> {
  const stories: StoryElement[] = [];
  let open: StoryElement | undefined;
  let children = 0;
  for (const found of scanElements(html)) {
    const isStory = found.name === "tw-storydata";
    if (found.tag === "" && (open || isStory)) {
      const limit = MAX_HEADER_CHARACTERS.toLocaleString("en");
      const fault = `This <${found.name}> tag does not end within ${limit} characters.`;
      return unreadable(found.line, `${fault} ${EXPORT_AGAIN}`);
    }
    if (open && (isStory || found.content === undefined)) break;

    if (isStory) {
      open = { ...found, children: [] };
      stories.push(open);
    } else if (found.name === "/tw-storydata") {
      open = undefined;
    } else if (open && (found.content !== "" || found.name === "tw-passagedata")) {
      open.children.push(found);
      children++;
    }
    if (children > MAX_PASSAGES) return unreadable(null, TOO_MANY_PASSAGES);
    if (stories.length > MAX_ARCHIVE_STORIES) {
      const fault = formatOverLimit("This archive", MAX_ARCHIVE_STORIES, "stories");
      return unreadable(null, `${fault} Split it in two.`);
    }
  }
  if (open) return unreadable(open.line, `This <tw-storydata> is never closed. ${EXPORT_AGAIN}`);
  return { value: stories, problems: [] };
}

/** One of the few elements that matter. A story's own tags come singly, around what it holds. */
interface ScannedElement {
  readonly name: string;
  readonly line: number;
  readonly tag: string;
  /** As written. It is missing if the element, or its opening tag, never ends. */
  readonly content: string | undefined;
  readonly contentLine: number;
}

const OPENING_TAG = /<!--|<(script|style|tw-passagedata|\/?tw-storydata)(?=[\s/>])/gi;

const CLOSING_TAGS = new Map([
  ["script", /<\/script[\s/>]/gi],
  ["style", /<\/style[\s/>]/gi],
  // Stopping at the next passage too keeps one lost tag from swallowing it.
  ["tw-passagedata", /<\/?tw-(?:passage|story)data[\s/>]/gi],
]);

/**
 * Finds a story's elements, and steps over all else. No tree is built, so neither an engine's
 * megabytes of script nor any depth of nesting reaches the HTML parser.
 */
function* scanElements(html: string): Generator<ScannedElement> {
  const lineAt = createLineCounter(html);
  let at = 0;
  const nextTag = () => findFrom(OPENING_TAG, html, at);
  for (let found = nextTag(); found; found = nextTag()) {
    const name = found[1]?.toLowerCase();
    if (name === undefined) {
      at = findFrom(/-->/g, html, found.index)?.index ?? html.length;
      continue;
    }
    const tag = readOpeningTag(html, found.index);
    const from = found.index + tag.length;
    const closing = CLOSING_TAGS.get(name);
    const to = closing ? findFrom(closing, html, from)?.index : from;
    const content = tag === "" || to === undefined ? undefined : html.slice(from, to);
    yield { name, line: lineAt(found.index), tag, content, contentLine: lineAt(from) };
    at = content === undefined ? html.length : from + content.length;
  }
}

/** The tag that opens here, up to the first `>` outside its values. Empty if there is none. */
function readOpeningTag(html: string, start: number): string {
  const head = html.slice(start, start + MAX_HEADER_CHARACTERS);
  for (const { 0: mark, index } of head.matchAll(/=\s*(?:"[^"]*"|'[^']*')|>/g)) {
    if (mark === ">") return head.slice(0, index + 1);
  }
  return "";
}

function findFrom(pattern: RegExp, html: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(html);
}

/** The attributes of one opening tag. An empty one counts as absent. */
function parseAttributes(tag: string): ReadonlyMap<string, string> {
  const [node] = parseFragment(tag).childNodes;
  const attributes = node && defaultTreeAdapter.isElementNode(node) ? node.attrs : [];
  return new Map(attributes.flatMap(({ name, value }) => (value ? [[name, value]] : [])));
}

/** Twine 1 keeps each passage in a `div` with this attribute. */
export const TWINE_1_PASSAGE = /<div\s[^<>]{0,300}\btiddler=/i;
