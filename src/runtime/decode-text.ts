import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** The encodings that a file may be in, named as iconv-lite names them. */
export type TextEncoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** Left to choose among all that it knows, jschardet misreads files that have few accents. */
const CANDIDATES = ["ascii", "utf-8", "utf-8-sig", "utf-16", "windows-1252"];

/** Turns bytes into text, without any byte order mark. A byte that cannot be read becomes U+FFFD. */
export function decodeBytes(bytes: Uint8Array): { text: string; encoding: TextEncoding } {
  const encoding = detectEncoding(bytes);
  return { text: iconv.decode(bytes, encoding), encoding };
}

/**
 * Finds the encoding of a whole file, or of the first chunk of a stream.
 * ASCII counts as UTF-8, and so do bytes that fit no encoding. UTF-16 needs its byte order mark.
 */
export function detectEncoding(bytes: Uint8Array): TextEncoding {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: CANDIDATES,
    noMatchEncoding: "utf-8",
    // The only accent may be on the last line. jschardet refuses a limit of 0.
    maxBytes: Math.max(bytes.length, 1),
  });
  // jschardet has one name for both byte orders, and writing a file back needs the right one.
  if (encoding === "UTF-16") return bytes[0] === 0xfe ? "utf-16be" : "utf-16le";
  return encoding === "Windows-1252" ? "windows-1252" : "utf-8";
}
