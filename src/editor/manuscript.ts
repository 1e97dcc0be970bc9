import { hash } from "node:crypto";
import { readBounded } from "../catalogue/read-bounded.js";
import { readStoryFolder } from "../catalogue/story-folder.js";
import { decodeText } from "../formats/text.js";

/** A game's file as it is on disk at this moment. */
export interface Manuscript {
  readonly bytes: Uint8Array;
  readonly text: string;
  /** Changes with the file, so that a form can say which text it was made from. */
  readonly version: string;
}

/** Gives nothing for a file that is missing, too large, or not text. */
export async function readManuscript(file: string): Promise<Manuscript | undefined> {
  const bytes = await readBounded(file);
  if (typeof bytes === "string") return undefined;
  const text = decodeText(bytes).value;
  return text === undefined ? undefined : { bytes, text, version: hash("sha256", bytes) };
}

/** The files of a story's folder as one Twee text, whose lines are numbered as its findings are. */
export async function joinFolder(folder: string): Promise<string | undefined> {
  const { value: files } = await readStoryFolder(folder);
  return files?.map(({ text }) => text).join("");
}
