import { hasError, type ReadResult } from "../../../engine/problem.js";
import { Report } from "../../report.js";
import type { WrittenStory } from "../written-story.js";
import { passagesIn, type TweeFile } from "./passages.js";
import { readStoryData } from "./story-data.js";

const MOST_OF_A_KIND = 20;

const ABOUT_THE_STORY = ["StoryTitle", "StoryData"];

/** Reads the Twee 3 files of one story. Lines must end in "\n". */
export function readTwee(files: readonly TweeFile[]): ReadResult<WrittenStory> {
  const report = new Report(MOST_OF_A_KIND);
  const all = passagesIn(files, report);
  const [title, storyData] = ABOUT_THE_STORY.map((name) => {
    const [first, ...others] = all.filter((passage) => passage.name === name);
    const other = others.find(({ text }) => text !== first?.text);
    const mend = "Remove one, or give each story a file or a folder of its own.";
    if (other) report.error(name, other.line, `This is a second ${name}. ${mend}`);
    return first;
  });
  const { value: data, problems: faults } = readStoryData(storyData);
  const problems = [...report.problems, ...faults];
  if (!data || hasError(problems)) return { value: undefined, problems };

  const value = {
    title: title?.text,
    ifid: data.ifid,
    format: data.format,
    formatVersion: data["format-version"],
    start: data.start,
    line: storyData?.line ?? null,
    passages: all.filter(({ name }) => !ABOUT_THE_STORY.includes(name)),
  };
  return { value, problems };
}
