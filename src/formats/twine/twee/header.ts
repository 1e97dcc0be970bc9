import { type ReadResult, unreadable, warning } from "../../../engine/problem.js";
import { quote } from "../../../text/format.js";
import { MAX_HEADER_CHARACTERS, overLimit } from "../limits.js";
import { tagsIn } from "../written-story.js";
import { parseObject } from "./json-object.js";

export interface Header {
  readonly name: string;
  readonly tags: readonly string[];
}

/** The name, the tags if they are closed, and the rest. A backslash takes the next character. */
const PARTS = /^::((?:\\.?|[^\\[{])*)(?:\[((?:\\.|[^\\\]])*)\])?(.*)$/s;

const ESCAPE_IT = "If it is part of the name, put a backslash before each [, ], { and }.";

/** Reads a line such as `:: The cellar [dark damp] {"position":"100,200"}`. */
export function readHeader(text: string, line: number): ReadResult<Header> {
  if (text.length > MAX_HEADER_CHARACTERS) {
    const fault = overLimit("This passage's header", MAX_HEADER_CHARACTERS, "characters");
    return unreadable(line, `${fault} Begin the passage's text on the next line.`);
  }
  const [, writtenName = "", tags = "", tail = ""] = PARTS.exec(text) ?? [];
  const [name, rest] = [nameIn(writtenName), tail.trim()];
  if (name === "") {
    const mend = String.raw`Write one after the colons, or write \:: if this line is text.`;
    return unreadable(line, `This passage has no name. ${mend}`);
  }
  const value = { name, tags: tagsIn(tags).map(unescaped) };
  if (rest === "" || parseObject(rest)) return { value, problems: [] };
  if (rest.startsWith("[") && !rest.includes("]")) {
    return unreadable(line, `The tags of ${quote(name)} are never closed. End them with ].`);
  }
  const fault = `${quote(rest)} after the name ${quote(name)} is neither tags nor JSON, and is ignored.`;
  return { value, problems: [warning(line, `${fault} ${ESCAPE_IT}`)] };
}

/** Spaces at either end are no part of a name, unless they are escaped. */
function nameIn(written: string): string {
  const characters = written.trimStart().match(/\\?./gs) ?? [];
  const last = characters.findLastIndex((character) => character.trim() !== "");
  return unescaped(characters.slice(0, last + 1).join(""));
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/gs, "$1");
}
