import { z } from "zod";
import { hasError, type ReadResult, unreadable, warning } from "../../engine/problem.js";
import type { PassageText } from "../../games/twine/story-text.js";
import { quote } from "../../text/format.js";
import {
  formatOverLimit,
  MAX_HEADER_CHARACTERS,
  MAX_PASSAGES,
  TOO_MANY_PASSAGES,
} from "../limits.js";
import { ProblemReport } from "../problem-report.js";
import { createLineCounter } from "../text.js";
import { DEFAULT_START_PASSAGE, type RawStory, splitTags } from "./raw-story.js";

const MAX_PROBLEMS_PER_KIND = 20;

const METADATA_PASSAGES = ["StoryTitle", "StoryData"];

/** Reads the Twee 3 files of one story. Lines must end in "\n". */
export function readTwee(files: readonly TweeFile[]): ReadResult<RawStory> {
  const report = new ProblemReport(MAX_PROBLEMS_PER_KIND);
  const all = splitPassages(files, report);
  const [title, storyData] = METADATA_PASSAGES.map((name) => {
    const [first, ...others] = all.filter((passage) => passage.name === name);
    const other = others.find(({ text }) => text !== first?.text);
    const fix = "Remove one, or give each story a file or a folder of its own.";
    if (other) report.error(name, other.line, `This is a second ${name}. ${fix}`);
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
    passages: all.filter(({ name }) => !METADATA_PASSAGES.includes(name)),
  };
  return { value, problems };
}

/** Whether these texts are parts of one story: no two have a title, StoryData or their own start. */
export function areOneStory(texts: readonly string[]): boolean {
  const marks = texts.flatMap(listUniqueParts);
  return new Set(marks).size === marks.length;
}

function listUniqueParts(text: string): string[] {
  const passages = splitPassages([{ text, firstLine: 1 }], new ProblemReport(0));
  const named = (name: string) => passages.find((passage) => passage.name === name);
  const start = readStoryData(named("StoryData")).value?.start ?? DEFAULT_START_PASSAGE;
  return [...METADATA_PASSAGES.filter(named), ...(named(start) ? ["start"] : [])];
}

/** A file of Twee. The files of a folder are numbered as if they were one. */
export interface TweeFile {
  readonly text: string;
  readonly firstLine: number;
}

const HEADER = /^::.*/gm;

function splitPassages(files: readonly TweeFile[], report: ProblemReport): PassageText[] {
  const passages: PassageText[] = [];
  let room = MAX_PASSAGES;
  for (const file of files) {
    const headers: RegExpExecArray[] = [];
    for (const header of file.text.matchAll(HEADER)) {
      headers.push(header);
      if (--room >= 0) continue;
      report.error("limit", null, TOO_MANY_PASSAGES);
      return [];
    }
    passages.push(...readFilePassages(headers, file, report));
  }
  return passages;
}

function readFilePassages(
  headers: readonly RegExpExecArray[],
  { text, firstLine }: TweeFile,
  report: ProblemReport,
): PassageText[] {
  const lineAt = createLineCounter(text, firstLine);
  const stray = text.slice(0, headers[0]?.index).search(/\S/);
  if (stray >= 0) {
    const fix = 'Put a line such as ":: Its name" above it, or remove it.';
    report.warning("stray", lineAt(stray), `This text is in no passage, and is ignored. ${fix}`);
  }

  return headers.flatMap(({ 0: written, index }, position) => {
    const line = lineAt(index);
    const { value: header, problems } = readHeader(written, line);
    for (const problem of problems) report.add(`header ${problem.severity}`, problem);

    const from = index + written.length + 1;
    const content = text.slice(from, headers[position + 1]?.index).trimEnd();
    const blank = content.lastIndexOf("\n", content.search(/\S/)) + 1;
    const body = content.slice(blank).replace(/^\\::/gm, "::");
    return header ? { ...header, text: body, line, textLine: lineAt(from + blank) } : [];
  });
}

interface PassageHeader {
  readonly name: string;
  readonly tags: readonly string[];
}

/** The name, the tags if they are closed, and the rest. A backslash takes the next character. */
const HEADER_PARTS = /^::((?:\\.?|[^\\[{])*)(?:\[((?:\\.|[^\\\]])*)\])?(.*)$/s;

const ESCAPE_ADVICE = "If it is part of the name, put a backslash before each [, ], { and }.";

/** Reads a line such as `:: The cellar [dark damp] {"position":"100,200"}`. */
function readHeader(text: string, line: number): ReadResult<PassageHeader> {
  if (text.length > MAX_HEADER_CHARACTERS) {
    const fault = formatOverLimit("This passage's header", MAX_HEADER_CHARACTERS, "characters");
    return unreadable(line, `${fault} Begin the passage's text on the next line.`);
  }
  const [, writtenName = "", tags = "", tail = ""] = HEADER_PARTS.exec(text) ?? [];
  const [name, rest] = [parseName(writtenName), tail.trim()];
  if (name === "") {
    const fix = String.raw`Write one after the colons, or write \:: if this line is text.`;
    return unreadable(line, `This passage has no name. ${fix}`);
  }
  const value = { name, tags: splitTags(tags).map(removeEscapes) };
  if (rest === "" || parseJsonObject(rest)) return { value, problems: [] };
  if (rest.startsWith("[") && !rest.includes("]")) {
    return unreadable(line, `The tags of ${quote(name)} are never closed. End them with ].`);
  }
  const fault = `${quote(rest)} after the name ${quote(name)} is neither tags nor JSON, and is ignored.`;
  return { value, problems: [warning(line, `${fault} ${ESCAPE_ADVICE}`)] };
}

/** Spaces at either end are no part of a name, unless they are escaped. */
function parseName(written: string): string {
  const characters = written.trimStart().match(/\\?./gs) ?? [];
  const last = characters.findLastIndex((character) => character.trim() !== "");
  return removeEscapes(characters.slice(0, last + 1).join(""));
}

function removeEscapes(text: string): string {
  return text.replace(/\\(.)/gs, "$1");
}

const optionalText = z
  .string()
  .nullish()
  .transform((value) => value || undefined);

const STORY_DATA = z.object({
  ifid: optionalText,
  format: optionalText,
  "format-version": optionalText,
  start: optionalText,
});

type StoryData = Partial<z.output<typeof STORY_DATA>>;

/** Without it neither the format nor the start is known, so a fault here is an error. */
function readStoryData(passage: PassageText | undefined): ReadResult<StoryData> {
  if (!passage?.text) return { value: {}, problems: [] };
  const object = parseJsonObject(passage.text);
  if (!object) {
    const example = '{"format": "Harlowe", "start": "The gate"}';
    const fix = `Look for a missing or extra comma, or a curly quotation mark. It should read like ${example}.`;
    return unreadable(passage.line, `StoryData is not a valid JSON object. ${fix}`);
  }
  const { data, error } = STORY_DATA.safeParse(object);
  if (data) return { value: data, problems: [] };
  const key = String(error.issues[0]?.path[0]);
  return unreadable(passage.line, `"${key}" in StoryData must be text. Put it in quotation marks.`);
}

/** The JSON object that a text is, if it is one. */
function parseJsonObject(text: string): object | undefined {
  if (!text.trimStart().startsWith("{")) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
