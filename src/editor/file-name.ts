import { detectTwineContainer } from "../formats/twine/container.js";
import { WINDOWS_DEVICE_NAME } from "../store/lowdb/file-name.js";
import { slugify } from "../text/names.js";

/** Even at four bytes a letter, this is well inside every file system's limit. */
const MOST_LETTERS = 48;

const EXTENSION = /\.(md|markdown|txt|csv|tsv|twee|tw|html?)$/i;

/** A file name that is safe on every system, from any words. None, if the text has no letter. */
export function fileNameFor(wanted: string, text: string): string | undefined {
  const name = wanted.trim();
  const id = slugify([...slugify(name.replace(EXTENSION, ""))].slice(0, MOST_LETTERS).join(""));
  if (id === "") return undefined;
  const extension = EXTENSION.exec(name)?.[0].toLowerCase() ?? extensionFor(text);
  return `${id}${WINDOWS_DEVICE_NAME.test(id) ? "-game" : ""}${extension}`;
}

function extensionFor(text: string): string {
  const twine = detectTwineContainer(text);
  return twine?.isCertain ? `.${twine.kind}` : ".md";
}
