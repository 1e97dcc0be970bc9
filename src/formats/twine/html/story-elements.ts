import { type ReadResult, unreadable } from "../../../engine/problem.js";
import {
  MAX_HEADER_CHARACTERS,
  MAX_PASSAGES,
  MAX_STORIES,
  overLimit,
  TOO_MANY_PASSAGES,
} from "../limits.js";
import { elementsIn, type Found } from "./elements.js";

/** A `<tw-storydata>` element, with its passages, scripts and stylesheets. */
export interface StoryElement extends Found {
  readonly children: Found[];
}

const EXPORT_AGAIN = "The file may be cut short. Publish or archive the story again from Twine.";

/** The stories of a page, or the reason why the page as a whole will not do. */
export function storyElementsIn(html: string): ReadResult<StoryElement[]> {
  const stories: StoryElement[] = [];
  let open: StoryElement | undefined;
  let children = 0;
  for (const found of elementsIn(html)) {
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
    if (stories.length > MAX_STORIES) {
      const fault = overLimit("This archive", MAX_STORIES, "stories");
      return unreadable(null, `${fault} Split it in two.`);
    }
  }
  if (open) return unreadable(open.line, `This <tw-storydata> is never closed. ${EXPORT_AGAIN}`);
  return { value: stories, problems: [] };
}
