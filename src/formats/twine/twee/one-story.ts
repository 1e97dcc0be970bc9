import { Report } from "../../report.js";
import { DEFAULT_START } from "../story-text.js";
import { passagesIn } from "./passages.js";
import { readStoryData } from "./story-data.js";

/** Whether these texts are parts of one story: no two have a title, StoryData or their own start. */
export function areOneStory(texts: readonly string[]): boolean {
  const marks = texts.flatMap(marksOf);
  return new Set(marks).size === marks.length;
}

function marksOf(text: string): string[] {
  const passages = passagesIn([{ text, firstLine: 1 }], new Report(0));
  const named = (name: string) => passages.find((passage) => passage.name === name);
  const start = readStoryData(named("StoryData")).value?.start ?? DEFAULT_START;
  return [...["StoryTitle", "StoryData"].filter(named), ...(named(start) ? ["start"] : [])];
}
