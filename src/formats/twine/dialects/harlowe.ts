import { type Problem, type ReadResult, unsupported, warning } from "../../../engine/problem.js";
import { readHarlowe } from "../../../games/twine/harlowe/syntax/read-harlowe.js";
import type { Passage, Role, StoryText } from "../../../games/twine/story-text.js";
import { quote } from "../../../text/format.js";
import type { WrittenStory } from "../written-story.js";

const ROLES: readonly Role[] = ["startup", "header", "footer"];

const SUGARCUBE_MACRO = /<<(?:set|if|link|goto|include|print|display)\s/;

export function readHarloweStory(story: StoryText, written: WrittenStory): ReadResult<Passage[]> {
  const passages = story.passages.map((passage) => ({
    ...passage,
    body: readHarlowe(passage.text, { passage: passage.name, line: passage.textLine }),
    roles: ROLES.filter((role) => passage.tags.includes(role)),
  }));
  const doubts = written.format === undefined ? foreignMacros(story) : otherVersion(written);
  return { value: passages, problems: doubts.map(unsupported) };
}

function otherVersion({ format, formatVersion, line }: WrittenStory): Problem[] {
  const major = /\d{1,9}/.exec(formatVersion ?? format ?? "")?.[0] ?? "3";
  if (major === "3") return [];
  const fault = `This story was written for Harlowe ${major}, and is played as Harlowe 3.`;
  return [warning(line, `${fault} Play it through, since some macros differ.`)];
}

function foreignMacros({ passages }: StoryText): Problem[] {
  const passage = passages.find(({ text }) => SUGARCUBE_MACRO.test(text));
  if (!passage) return [];
  const fault = `${quote(passage.name)} seems to have SugarCube's macros, which will show as errors.`;
  return [warning(passage.line, `${fault} A story that names no format is played as Harlowe.`)];
}
