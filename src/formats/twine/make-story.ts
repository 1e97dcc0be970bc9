import type { Problem, ReadResult } from "../../engine/problem.js";
import { Story } from "../../games/twine/story.js";
import { formatCount } from "../../text/format.js";
import type { Source } from "../source.js";
import { readPassages } from "./dialects/read-passages.js";
import { droppedFrom } from "./dropped.js";
import { pictureSourceFor } from "./picture-source.js";
import { picturesOf } from "./pictures.js";
import { storyTextOf } from "./story-text.js";
import type { WrittenStory } from "./written-story.js";

const LONGEST_TITLE = 200;

/** Makes a game of what any container held. `found` is what the container had to say. */
export function makeStory(
  written: WrittenStory,
  source: Source,
  found: readonly Problem[],
): ReadResult<Story> {
  const { value: text, problems: untidy } = storyTextOf(written);
  if (!text) return { value: undefined, problems: [...found, ...untidy] };
  const { value: passages, problems: unplayed } = readPassages(text, written);
  const problems = [...found, ...untidy, ...unplayed];
  if (!passages) return { value: undefined, problems };

  const pictures = picturesOf(passages, source);
  const story = new Story({
    id: source.id,
    title: titleOf(written) || source.title,
    blurb: `A Twine story of ${formatCount(passages.length, "passage")}.`,
    start: text.start,
    passages,
    scripts: text.scripts,
    pictures: pictures.files,
    pictureSource: pictureSourceFor(source.id, pictures.files),
  });
  return { value: story, problems: [...problems, ...droppedFrom(passages), ...pictures.problems] };
}

export function titleOf({ title = "" }: WrittenStory): string {
  return title.slice(0, LONGEST_TITLE).replace(/\s+/g, " ").trim();
}
