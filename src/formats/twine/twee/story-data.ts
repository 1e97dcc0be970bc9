import { z } from "zod";
import { type ReadResult, unreadable } from "../../../engine/problem.js";
import type { PassageText } from "../../../games/twine/story-text.js";
import { parseObject } from "./json-object.js";

const words = z
  .string()
  .nullish()
  .transform((value) => value || undefined);

const STORY_DATA = z.object({ ifid: words, format: words, "format-version": words, start: words });

export type StoryData = Partial<z.output<typeof STORY_DATA>>;

/** Without it neither the format nor the start is known, so a fault here is an error. */
export function readStoryData(passage: PassageText | undefined): ReadResult<StoryData> {
  if (!passage?.text) return { value: {}, problems: [] };
  const object = parseObject(passage.text);
  if (!object) {
    const example = '{"format": "Harlowe", "start": "The gate"}';
    const mend = `Look for a missing or extra comma, or a curly quotation mark. It should read like ${example}.`;
    return unreadable(passage.line, `StoryData is not a valid JSON object. ${mend}`);
  }
  const { data, error } = STORY_DATA.safeParse(object);
  if (data) return { value: data, problems: [] };
  const key = String(error.issues[0]?.path[0]);
  return unreadable(passage.line, `"${key}" in StoryData must be text. Put it in quotation marks.`);
}
