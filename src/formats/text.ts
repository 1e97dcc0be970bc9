import { type Problem, type ReadResult, unreadable, warning } from "../engine/problem.js";
import { decodeBytes, type TextEncoding } from "../runtime/decode-text.js";
import { MAX_FILE_BYTES } from "./limits.js";

const SAVE_AS_TEXT = "Use Save As, and choose CSV for a spreadsheet or plain text for a document.";

export const NOT_UNICODE = warning(
  null,
  "This file is not Unicode, so it was read as Windows-1252. If any letters look wrong, save it as UTF-8.",
);

/** The first bytes of the kinds of file that people most often mistake for plain text. */
const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ["PK\x03\x04", "a workbook, a document or a zip archive (such as .xlsx or .docx)"],
  ["\xD0\xCF\x11\xE0", "an Excel or Word file (.xls or .doc)"],
  ["%PDF-", "a PDF"],
  ["{\\rtf", "rich text (RTF)"],
];

const LINE_END = /\r\n?|[\u0085\u2028\u2029]/g;
const UNDECODABLE = "\uFFFD";

/** Turns a file into text whose lines end in "\n", whichever editor saved it. */
export function decodeText(bytes: Uint8Array): ReadResult<string> {
  if (bytes.length > MAX_FILE_BYTES) {
    const limit = `${MAX_FILE_BYTES / 2 ** 20} MB`;
    return unreadable(null, `This file is over the limit of ${limit} a file. Make it smaller.`);
  }
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  const [, kind] = SIGNATURES.find(([start]) => head.startsWith(start)) ?? [];
  if (kind) return unreadable(null, `This is ${kind}, not plain text. ${SAVE_AS_TEXT}`);

  const decoded = decodeBytes(bytes);
  const text = decoded.text.replace(LINE_END, "\n");
  if (text.includes("\0")) {
    return unreadable(null, "This file is not plain text. Save it as CSV or text, in UTF-8.");
  }
  return { value: text, problems: checkEncoding(text, decoded.encoding) };
}

/** Warns where the text may differ from what its author typed. */
function checkEncoding(text: string, encoding: TextEncoding): Problem[] {
  // Plain ASCII is the same in both encodings, whichever the detector names.
  if (encoding === "windows-1252" && /\P{ASCII}/u.test(text)) return [NOT_UNICODE];
  const damage = text.indexOf(UNDECODABLE);
  if (damage < 0) return [];
  const line = createLineCounter(text)(damage);
  return [
    warning(line, "A character here cannot be read. Type it again, and save the file as UTF-8."),
  ];
}

/** Gives the line of each offset that it is asked for. The offsets must not go back. */
export function createLineCounter(text: string, firstLine = 1): (offset: number) => number {
  let line = firstLine;
  let nextEnd = text.indexOf("\n");
  return (offset) => {
    for (; nextEnd >= 0 && nextEnd < offset; line++) nextEnd = text.indexOf("\n", nextEnd + 1);
    return line;
  };
}

/** Counts the matches of a global pattern, and stops at the first one past `max`. */
export function countMatches(text: string, pattern: RegExp, max = Infinity): number {
  let count = 0;
  for (const _ of text.matchAll(pattern)) if (++count > max) break;
  return count;
}
