import iconv from "iconv-lite";
import { detectEncoding } from "../runtime/decode-text.js";

/** Puts `lines` in the place of `count` lines from `line` on. With a count of 0, they go before it. */
export interface LineEdit {
  /** Counted from 1, in the file as it was before any edit. */
  readonly line: number;
  readonly count: number;
  readonly lines: readonly string[];
}

/** A line with its end, by the same ends as the reader counts. */
const LINE = /[^\r\n\u0085\u2028\u2029]*(?:\r\n|[\r\n\u0085\u2028\u2029]|$)/g;

const LINE_END = /\r\n$|[\r\n\u0085\u2028\u2029]$/;

/**
 * A file with some lines changed, and every other byte as it was. It keeps its encoding, byte order
 * mark and line ends, unless only UTF-8 can hold the new lines. Edits must not overlap.
 */
export function editLines(bytes: Uint8Array, edits: readonly LineEdit[]): Uint8Array {
  const encoding = detectEncoding(bytes);
  const decode = (data: Uint8Array) => iconv.decode(data, encoding, { stripBOM: false });
  const whole = decode(bytes);
  const mark = whole.startsWith("\ufeff") ? "\ufeff" : "";
  const endOf = (line = "") => LINE_END.exec(line)?.[0];
  const usualEnd = /\r\n|[\r\n\u0085\u2028\u2029]/.exec(whole)?.[0] ?? "\n";
  // The last line of a file may have no end. It is lent one, which is taken off again below.
  const isOpen = endOf(whole.slice(-2)) === undefined;
  const old = (whole.slice(mark.length) + (isOpen ? usualEnd : "")).match(LINE) ?? [];

  const parts = [mark];
  let next = 0;
  for (const { line, count, lines } of edits.toSorted(
    (a, b) => a.line - b.line || a.count - b.count,
  )) {
    const end = endOf(old[count > 0 ? line - 1 : line - 2]) ?? usualEnd;
    parts.push(old.slice(next, line - 1).join(""), lines.map((text) => text + end).join(""));
    next = line - 1 + count;
  }
  const joined = parts.join("") + old.slice(next).join("");
  const text = isOpen
    ? joined.slice(0, joined.length - (endOf(joined.slice(-2))?.length ?? 0))
    : joined;
  const encoded = iconv.encode(text, encoding);
  return decode(encoded) === text ? encoded : Buffer.from(text);
}
