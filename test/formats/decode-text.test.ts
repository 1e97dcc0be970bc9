import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { decodeBytes, detectEncoding } from "../../src/runtime/decode-text.js";

const TEXT = "Café “€5”\nœ";

describe("decodeBytes", () => {
  it.each([
    ["utf-8", false],
    ["utf-8", true],
    ["utf-16le", true],
    ["utf-16be", true],
    ["windows-1252", false],
  ])("reads and names %s (byte order mark: %s)", (encoding, addBOM) => {
    expect(decodeBytes(iconv.encode(TEXT, encoding, { addBOM }))).toEqual({ text: TEXT, encoding });
  });

  it.each(["", "plain"])("reads the ASCII text %j as UTF-8", (text) => {
    expect(decodeBytes(Buffer.from(text))).toEqual({ text, encoding: "utf-8" });
  });

  it.each(["utf-8", "windows-1252"])("finds the one accent late in a long %s file", (encoding) => {
    const text = `${"plain words\n".repeat(30_000)}café\n`;
    expect(decodeBytes(iconv.encode(text, encoding))).toEqual({ text, encoding });
  });
});

describe("detectEncoding", () => {
  it.each(["utf-8", "utf-16le", "utf-16be"])("names %s cut off inside a character", (encoding) => {
    const bytes = iconv.encode("Zoë 🙂", encoding, { addBOM: encoding !== "utf-8" });
    expect(detectEncoding(bytes.subarray(0, -1))).toBe(encoding);
  });
});
