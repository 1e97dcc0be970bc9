import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type ReadResult, unreadable, warning } from "../engine/problem.js";
import { MAX_FILE_BYTES } from "./limits.js";

const SAVE_AS_TEXT = "Use Save As, and choose CSV for a spreadsheet or plain text for a document.";

/** How the files begin that people most often take for text. */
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

  const text = decode(bytes, head).replace(LINE_END, "\n");
  if (text.includes("\0")) {
    return unreadable(null, "This file is not plain text. Save it as CSV or text, in UTF-8.");
  }
  const damage = text.indexOf(UNDECODABLE);
  if (damage < 0) return { value: text, problems: [] };
  const line = text.slice(0, damage).split("\n").length;
  const message = "A character here cannot be read. Type it again, and save the file as UTF-8.";
  return { value: text, problems: [warning(line, message)] };
}

function decode(bytes: Uint8Array, head: string): string {
  if (head.startsWith("\xFF\xFE")) return new TextDecoder("utf-16le").decode(bytes);
  if (head.startsWith("\xFE\xFF")) return new TextDecoder("utf-16be").decode(bytes);
  const text = new TextDecoder("utf-8").decode(bytes);
  if (head.startsWith("\xEF\xBB\xBF") || isUtf8(bytes) || isMostlyDecoded(text)) return text;
  // Node 20's TextDecoder reads Windows-1252 as Latin-1, which loses curly quotes and the euro.
  return iconv.decode(bytes, "windows-1252");
}

/** One stray byte in a UTF-8 file must not garble every other accent in it. */
function isMostlyDecoded(text: string): boolean {
  let balance = 0;
  for (const character of text) {
    if (character > "\x7F") balance += character === UNDECODABLE ? -1 : 1;
  }
  return balance > 0;
}
