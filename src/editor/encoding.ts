import iconv from "iconv-lite";
import { decodeText } from "../formats/text.js";

const ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "windows-1252"] as const;

/** A line with its end, by the same ends as the reader counts. */
const LINE = /[^\r\n\u0085\u2028\u2029]*(?:\r\n|[\r\n\u0085\u2028\u2029]|$)/g;

/** A file's text as it was written: with its byte order mark, and each line's own end. */
export interface Verbatim {
  readonly lines: readonly string[];
  /** In the file's own encoding, unless only UTF-8 can hold the text. */
  encode(text: string): Uint8Array;
}

export function readVerbatim(bytes: Uint8Array): Verbatim {
  const plain = decodeText(bytes).value ?? "";
  const decode = (data: Uint8Array, encoding: string) =>
    iconv.decode(data, encoding, { stripBOM: false });
  const encoding =
    ENCODINGS.find((one) => decodeText(Buffer.from(decode(bytes, one))).value === plain) ?? "utf-8";
  return {
    lines: decode(bytes, encoding).match(LINE) ?? [],
    encode(text) {
      const encoded = iconv.encode(text, encoding);
      return decode(encoded, encoding) === text ? encoded : Buffer.from(text);
    },
  };
}

/** A browser ends every line with CRLF. The file keeps the ends that it had. */
export function encodeTyped(typed: string, before: Uint8Array | undefined): Uint8Array {
  const end = before && Buffer.from(before).includes("\r\n") ? "\r\n" : "\n";
  return Buffer.from(typed.replace(/\r\n?|\n/g, end));
}
