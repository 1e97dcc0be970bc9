import { closest } from "fastest-levenshtein";
import type { Problem, ReadResult } from "../../engine/problem.js";
import { error, unreadable, unsupported, warning } from "../../engine/problem.js";
import type { PassageText, StoryText } from "../../games/twine/story-text.js";
import { quote } from "../../text/format.js";
import { foldName } from "../../text/names.js";
import { formatOverLimit, MAX_STORY_CHARACTERS } from "../limits.js";
import { ProblemReport } from "../problem-report.js";

/** A story as a container gives it up. Nothing here depends on the story's format. */
export interface RawStory {
  readonly title: string | undefined;
  readonly ifid: string | undefined;
  /** Such as "Harlowe". */
  readonly format: string | undefined;
  readonly formatVersion: string | undefined;
  /** The name of the first passage, if the story gives one. */
  readonly start: string | undefined;
  /** The line that says all this, if one does. */
  readonly line: number | null;
  /** As written. A name may come twice, and scripts and stylesheets are here under their tags. */
  readonly passages: readonly PassageText[];
}

export function splitTags(list: string): string[] {
  return list.split(/\s+/).filter((tag) => tag !== "");
}

export const DEFAULT_START_PASSAGE = "Start";

const MAX_PROBLEMS_PER_KIND = 10;
const MAX_COMPARED_LENGTH = 60;

/**
 * A picture's bytes, which may run to megabytes. A `+` would overflow the stack on those, once a
 * process has compiled so many patterns that V8 stops optimising them. A `*` never does.
 */
const PICTURE_DATA = /data:image\/[\w+]{1,9};base64,[\w+/=]*/g;

const CODE_TAG_WARNINGS = {
  script: "The story's JavaScript is not run, so whatever it does is left out.",
  stylesheet: "The story's stylesheet is not used. Its pages have this site's look.",
};

/** Sets scripts and stylesheets apart, keeps one passage of each name, and finds the start. */
export function extractStoryText(written: RawStory): ReadResult<StoryText> {
  const tagged = (tag: string) =>
    written.passages.filter(({ tags, text }) => tags.includes(tag) && text.trim() !== "");
  const prose = written.passages.filter(({ tags }) => !tags.some(isCodeTag));
  if (textLengthOf(written) > MAX_STORY_CHARACTERS) {
    const fault = formatOverLimit("This story's text", MAX_STORY_CHARACTERS, "characters");
    return unreadable(null, `${fault} Split it in two.`);
  }

  const report = new ProblemReport(MAX_PROBLEMS_PER_KIND);
  for (const [tag, message] of Object.entries(CODE_TAG_WARNINGS)) {
    const [first] = tagged(tag);
    if (first) report.add(tag, unsupported(warning(first.line, message)));
  }
  const passages = dropDuplicateNames(prose, report);
  const start = written.start ?? DEFAULT_START_PASSAGE;
  if (!passages.some(({ name }) => name === start)) {
    return {
      value: undefined,
      problems: [explainMissingStart(written, passages), ...report.problems],
    };
  }
  const scripts = tagged("script").map(({ text }) => text);
  return { value: { start, passages, scripts }, problems: report.problems };
}

/** The length of a story's passages, without its scripts, its stylesheets and embedded pictures. */
export function textLengthOf({ passages }: RawStory): number {
  const prose = passages.filter(({ tags }) => !tags.some(isCodeTag));
  return prose.reduce((sum, { text }) => sum + text.replace(PICTURE_DATA, "").length, 0);
}

function isCodeTag(tag: string): boolean {
  return Object.hasOwn(CODE_TAG_WARNINGS, tag);
}

/** The last of a name is kept, as Harlowe keeps it. */
function dropDuplicateNames(passages: readonly PassageText[], report: ProblemReport) {
  const byName = new Map(passages.map((passage) => [passage.name, passage]));
  const isKept = (passage: PassageText) => byName.get(passage.name) === passage;
  for (const { name, line } of passages.filter((passage) => !isKept(passage))) {
    const fault = `A later passage is also named ${quote(name)}, so this one is left out.`;
    report.warning("repeat", line, `${fault} Rename one of them.`);
  }
  return passages.filter(isKept);
}

function explainMissingStart({ start, line }: RawStory, passages: readonly PassageText[]): Problem {
  const names = passages.map(({ name }) => name);
  const [first] = names;
  if (first === undefined) return error(line, "This story has no passages. Write one to start at.");
  if (start !== undefined) {
    const plain = (name: string) => foldName(name.slice(0, MAX_COMPARED_LENGTH));
    const plainNames = names.map(plain);
    const near = names[plainNames.indexOf(closest(plain(start), plainNames))] ?? first;
    const fault = `The story starts at ${quote(start)}, but no passage has that name.`;
    return error(line, `${fault} Case and spaces count. The nearest is ${quote(near)}.`);
  }
  const likely = names.find((name) => /^\s*start\s*$/i.test(name)) ?? first;
  const fix = `To start at ${quote(likely)}, choose "Start Story Here" on it in Twine, or write "start": ${quote(likely)} in StoryData.`;
  return error(
    line,
    `The story names no start, and has no passage "${DEFAULT_START_PASSAGE}". ${fix}`,
  );
}
