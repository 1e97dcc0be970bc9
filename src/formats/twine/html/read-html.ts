import {
  error,
  type Problem,
  type ReadResult,
  unreadable,
  unsupported,
} from "../../../engine/problem.js";
import type { PassageText } from "../../../games/twine/story-text.js";
import { quote } from "../../../text/format.js";
import { TIDDLER } from "../container.js";
import { tagsIn, type WrittenStory } from "../written-story.js";
import { attributesOf, decodeReferences } from "./decode.js";
import type { Found } from "./elements.js";
import { type StoryElement, storyElementsIn } from "./story-elements.js";

/** A story of a page. Its faults are its own, and leave the others of an archive playable. */
export interface HtmlStory {
  readonly story: WrittenStory;
  readonly faults: readonly Problem[];
}

const TWINE_1 =
  "This story was made with Twine 1, whose files cannot be played here. " +
  "Export it from Twine 1 as Twee source, or rebuild it in Twine 2.";

const NO_STORY =
  "This web page holds no Twine story: it has no <tw-storydata> element. " +
  'In Twine, choose "Build" and then "Publish to File".';

/** Reads Twine 2 HTML: a published story, an archive, or a bare element. Lines must end in "\n". */
export function readHtml(html: string): ReadResult<HtmlStory[]> {
  const { value: elements, problems } = storyElementsIn(html);
  if (!elements) return { value: undefined, problems };
  if (elements.length > 0) return { value: elements.map(storyOf), problems };
  if (!TIDDLER.test(html)) return unreadable(null, NO_STORY);
  return { value: undefined, problems: [unsupported(error(null, TWINE_1))] };
}

function storyOf({ tag, line, children }: StoryElement): HtmlStory {
  const attributes = attributesOf(tag);
  const passages = children.map(passageOf);
  const startnode = attributes.get("startnode");
  const start = startnode && passages.find(({ pid }) => pid === startnode)?.passage.name;

  const faults: Problem[] = [];
  const nameless = passages.find(({ passage }) => passage.name === "")?.passage;
  if (nameless)
    faults.push(error(nameless.line, "This passage has no name. Give it one in Twine."));
  if (startnode && start === undefined) {
    const mend = 'In Twine, select the first passage and choose "Start Story Here".';
    const fault = `The story's startnode is ${quote(startnode)}, but no passage has that pid.`;
    faults.push(error(line, `${fault} ${mend}`));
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
  return { story, faults };
}

function passageOf(found: Found): { pid?: string | undefined; passage: PassageText } {
  const { name, tag, line, content = "", contentLine: textLine } = found;
  if (name !== "tw-passagedata") {
    const tags = [name === "script" ? "script" : "stylesheet"];
    return { passage: { name, tags, text: content, line, textLine } };
  }
  const attributes = attributesOf(tag);
  const passage = {
    name: attributes.get("name") ?? "",
    tags: tagsIn(attributes.get("tags") ?? ""),
    text: decodeReferences(content),
    line,
    textLine,
  };
  return { pid: attributes.get("pid"), passage };
}
