import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasError } from "../../src/engine/problem.js";
import { MAX_FILE_BYTES } from "../../src/formats/limits.js";
import { decodeText } from "../../src/formats/text.js";

const TEXT = "Café “€5”\nœ";
const bytes = (text: string) => Buffer.from(text, "latin1");

describe("decodeText", () => {
  it.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a BOM", Buffer.from(`\uFEFF${TEXT}`)],
    ["UTF-16 LE", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ])("reads %s", (_, file) => {
    expect(decodeText(file)).toEqual({ value: TEXT, problems: [] });
  });

  it("reads Windows-1252, with a warning that it is not Unicode", () => {
    const message = expect.stringMatching(/read as Windows-1252.*save it as UTF-8/);
    expect(decodeText(bytes("Caf\xE9 \x93\x805\x94\n\x9C"))).toEqual({
      value: TEXT,
      problems: [{ severity: "warning", line: null, message }],
    });
  });

  it("reads Windows-1252 in which two bytes happen to spell UTF-8", () => {
    expect(decodeText(bytes("\x84Gru\xDF\x93")).value).toBe("„Gruß“");
  });

  it("makes every line end a line feed", () => {
    expect(decodeText(Buffer.from("a\r\nb\rc\nd\u2028e")).value).toBe("a\nb\nc\nd\ne");
  });

  it.each([
    ["at the very end", "été\n", ""],
    ["in a file that cannot be Windows-1252", "“été”\n", " more"],
  ])("reads UTF-8 with a stray byte %s, and names the byte's line", (_, before, after) => {
    const file = Buffer.concat([Buffer.from(before), bytes(`\xE9${after}`)]);
    const { value, problems } = decodeText(file);
    expect(value).toBe(`${before}\uFFFD${after}`);
    expect(problems).toMatchObject([{ severity: "warning", line: 2 }]);
  });

  it("reads any other UTF-8 with a stray byte as Windows-1252, and warns", () => {
    const { value, problems } = decodeText(Buffer.concat([Buffer.from("é\n"), bytes("\xE9 more")]));
    expect(value).toBe("Ã©\né more");
    expect(problems).toMatchObject([{ severity: "warning", line: null }]);
  });

  it.each([
    ["a workbook", bytes("PK\x03\x04\x14\0"), /\.xlsx.*CSV/],
    ["an old workbook", bytes("\xD0\xCF\x11\xE0\xA1\xB1"), /\.xls .*CSV/],
    ["a PDF", bytes("%PDF-1.7"), /PDF.*plain text/],
    ["rich text", bytes("{\\rtf1\\ansi"), /RTF.*plain text/],
    ["a picture", bytes("\x89PNG\r\n\x1A\n\0\0\0\r"), /not plain text/],
    ["UTF-16 without a BOM", Buffer.from("#S#", "utf16le"), /in UTF-8/],
    ["a file over the limit", new Uint8Array(MAX_FILE_BYTES + 1), /limit of 20 MB/],
  ])("refuses %s", (_, file, message) => {
    expect(decodeText(file)).toEqual({
      value: undefined,
      problems: [{ severity: "error", line: null, message: expect.stringMatching(message) }],
    });
  });

  it("gives text or an error for any bytes", () => {
    const start = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]);
    fc.assert(
      fc.property(start, fc.uint8Array(), (mark, rest) => {
        const { value, problems } = decodeText(Uint8Array.of(...mark, ...rest));
        expect(value === undefined).toBe(hasError(problems));
        expect(value ?? "").not.toContain("\r");
      }),
    );
  });
});

it("does not warn about a long ASCII file with terminal colour codes in it", () => {
  const text = `\u001b[31m# Red\u001b[0m\n${"The door is locked, and the key is gone.\n".repeat(50)}`;
  expect(decodeText(Buffer.from(text))).toEqual({ value: text, problems: [] });
});
