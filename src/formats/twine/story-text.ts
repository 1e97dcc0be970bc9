import { closest } from "fastest-levenshtein";
import {
  error,
  type Problem,
  type ReadResult,
  unreadable,
  unsupported,
  warning,
} from "../../engine/problem.js";
import type { PassageText, StoryText } from "../../games/twine/story-text.js";
import { quote } from "../../text/format.js";
import { fold } from "../../text/names.js";
import { Report } from "../report.js";
import { MAX_STORY_CHARACTERS, overLimit } from "./limits.js";
import type { WrittenStory } from "./written-story.js";

export const DEFAULT_START = "Start";

const MOST_REPEATS = 10;
const LONGEST_COMPARED = 60;

const WRITTEN_PICTURE = /data:image\/[\w+]{1,9};base64,[\w+/=]+/g;

const NOT_TEXT = {
  script: "The story's JavaScript is not run, so whatever it does is left out.",
  stylesheet: "The story's stylesheet is not used. Its pages have this site's look.",
};

/** Sets scripts and stylesheets apart, keeps one passage of each name, and finds the start. */
export function storyTextOf(written: WrittenStory): ReadResult<StoryText> {
  const tagged = (tag: string) =>
    written.passages.filter(({ tags, text }) => tags.includes(tag) && text.trim() !== "");
  const prose = written.passages.filter(({ tags }) => !tags.some(isNotText));
  const size = prose.reduce((sum, { text }) => sum + text.replace(WRITTEN_PICTURE, "").length, 0);
  if (size > MAX_STORY_CHARACTERS) {
    const fault = overLimit("This story's text", MAX_STORY_CHARACTERS, "characters");
    return unreadable(null, `${fault} Split it in two.`);
  }

  const report = new Report(MOST_REPEATS);
  for (const [tag, message] of Object.entries(NOT_TEXT)) {
    const [first] = tagged(tag);
    if (first) report.add(tag, unsupported(warning(first.line, message)));
  }
  const passages = eachNameOnce(prose, report);
  const start = written.start ?? DEFAULT_START;
  if (!passages.some(({ name }) => name === start)) {
    return { value: undefined, problems: [noStart(written, passages), ...report.problems] };
  }
  const scripts = tagged("script").map(({ text }) => text);
  return { value: { start, passages, scripts }, problems: report.problems };
}

function isNotText(tag: string): boolean {
  return Object.hasOwn(NOT_TEXT, tag);
}

/** The last of a name is kept, as Harlowe keeps it. */
function eachNameOnce(passages: readonly PassageText[], report: Report): PassageText[] {
  const byName = new Map(passages.map((passage) => [passage.name, passage]));
  const isKept = (passage: PassageText) => byName.get(passage.name) === passage;
  for (const { name, line } of passages.filter((passage) => !isKept(passage))) {
    const fault = `A later passage is also named ${quote(name)}, so this one is left out.`;
    report.warning("repeat", line, `${fault} Rename one of them.`);
  }
  return passages.filter(isKept);
}

function noStart({ start, line }: WrittenStory, passages: readonly PassageText[]): Problem {
  const names = passages.map(({ name }) => name);
  const [first] = names;
  if (first === undefined) return error(line, "This story has no passages. Write one to start at.");
  if (start !== undefined) {
    const plain = (name: string) => fold(name.slice(0, LONGEST_COMPARED));
    const plainNames = names.map(plain);
    const near = names[plainNames.indexOf(closest(plain(start), plainNames))] ?? first;
    const fault = `The story starts at ${quote(start)}, but no passage has that name.`;
    return error(line, `${fault} Case and spaces count. The nearest is ${quote(near)}.`);
  }
  const likely = names.find((name) => /^\s*start\s*$/i.test(name)) ?? first;
  const mend = `To start at ${quote(likely)}, choose "Start Story Here" on it in Twine, or write "start": ${quote(likely)} in StoryData.`;
  return error(line, `The story names no start, and has no passage "${DEFAULT_START}". ${mend}`);
}
