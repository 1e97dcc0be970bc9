import { slug } from "../../engine/slug.js";

/** Even at four bytes a letter, this is well inside every file system's limit. */
const MOST_LETTERS = 48;

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;
const EXTENSION = /\.(md|markdown|txt|csv|tsv)$/i;

/** A file name that is safe on every system, from any text. None, if the text has no letter. */
export function fileNameFor(wanted: string): string | undefined {
  const name = wanted.trim();
  const id = slug([...slug(name.replace(EXTENSION, ""))].slice(0, MOST_LETTERS).join(""));
  if (id === "") return undefined;
  const extension = EXTENSION.exec(name)?.[0].toLowerCase() ?? ".md";
  return `${id}${WINDOWS_DEVICE.test(id) ? "-game" : ""}${extension}`;
}
