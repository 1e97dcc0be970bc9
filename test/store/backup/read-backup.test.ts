import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BackupError } from "../../../src/store/backup/bulk-store.js";
import { MAX_BACKUP_LINE_LENGTH } from "../../../src/store/backup/format.js";
import { readBackup } from "../../../src/store/backup/read-backup.js";
import { scratchFolder } from "../../support/folders.js";
import { all, entry, fileOf, HEADER, sealed } from "./backups.js";

const ENTRIES = [entry("one"), entry("twö \u2028 🐐")];
const WHOLE = sealed(ENTRIES);
const withEntry = (changes: object) => sealed([entry("one", changes)]);
const read = (content: string | Uint8Array) => all(readBackup(fileOf(content)));

describe("a backup that has been handled", () => {
  it.each([
    ["as it was written", WHOLE],
    ["with a byte-order mark", `\ufeff${WHOLE}`],
    ["with CRLF", WHOLE.replaceAll("\n", "\r\n")],
    ["with CR", WHOLE.replaceAll("\n", "\r")],
    ["with no last newline", WHOLE.trimEnd()],
    ["with blank lines and stray spaces", `\n${WHOLE.replaceAll("\n", " \n\n\t")}`],
    ["as UTF-16", Buffer.from(`\ufeff${WHOLE}`, "utf16le")],
    ["as big-endian UTF-16", Buffer.from(`\ufeff${WHOLE}`, "utf16le").swap16()],
    ["compressed", gzipSync(WHOLE)],
  ])("reads the same %s", async (_, content) => {
    expect(await read(content)).toEqual(ENTRIES);
  });

  it("counts a CRLF once where it straddles two reads of the file", async () => {
    await expect(read(`${HEADER.padEnd(2 ** 16 - 1)}\r\n[]`)).rejects.toThrow("line 2:");
  });
});

describe("a file that cannot be trusted", () => {
  const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;

  it.each([
    ["is empty", "", "is empty"],
    ["is a game", "# The Bell\n", "line 1: this is not how a statemaze backup begins"],
    ["is a picture", Buffer.from("89504e47", "hex"), "line 1: this is not how"],
    ["is newer", WHOLE.replace('"format":1', '"format":2'), "line 1: the backup is in format 2"],
    ["stops in a line", WHOLE.slice(0, 100), "line 2: it is not valid JSON"],
    ["stops after a line", WHOLE.replace(/.*\n$/, ""), "line 3: the backup is cut short"],
    ["stops in its gzip data", gzipSync(WHOLE).subarray(0, -4), "gzip data is cut short"],
    ["lacks a line", WHOLE.replace(/.*"one".*\n/, ""), "line 3: it counts 2 records, and the"],
    ["was edited", WHOLE.replace('"revision":3', '"revision":4'), "line 4: the checksum"],
    ["is two in one", WHOLE + WHOLE, "line 5: the backup has ended"],
    ["repeats a key", sealed([...ENTRIES, entry("one")]), "line 4: it has the same collection"],
    ["has a line that is no record", sealed(["null"]), "line 2: it is not a record"],
    ["has a field that we do not know", withEntry({ more: 1 }), "line 2: it is not a record"],
    ["climbs out of the folder", withEntry({ collection: "../up" }), 'line 2: its "collection"'],
    ["aims at the games", withEntry({ collection: "games" }), 'line 2: its "collection"'],
    ["has a number for a key", withEntry({ key: 7 }), 'line 2: it has no "key"'],
    ["has revision 0", withEntry({ revision: 0 }), 'line 2: its "revision"'],
    ["has a list for a value", withEntry({ value: [] }), 'line 2: its "value" is not'],
    ["has null for a value", withEntry({ value: null }), 'line 2: its "value" is not'],
    ["hides a key in a value", withEntry({ value: { key: "two" } }), "the store's own"],
    ["nests without end", WHOLE.replace('"name":"one"', `"a":${deep}`), "levels deep"],
  ])("is refused if it %s", async (_, content, words) => {
    await expect(read(content)).rejects.toThrow(words);
  });

  it("is refused at a line past the limit", async () => {
    const long = gzipSync(`${HEADER}\n${"x".repeat(MAX_BACKUP_LINE_LENGTH + 1)}`, { level: 1 });
    await expect(read(long)).rejects.toThrow("line 2: it is longer than the limit of 64 MB");
  });

  it("is refused if it is a folder, or is not there", async () => {
    await expect(all(readBackup(scratchFolder()))).rejects.toThrow("is not a file");
    await expect(all(readBackup(`${scratchFolder()}/none`))).rejects.toThrow("no such file");
  });

  it("never gives other records, whichever byte is changed", async () => {
    const place = fc.nat(Buffer.byteLength(WHOLE) - 1);
    const property = fc.asyncProperty(place, fc.nat(255), async (at, byte) => {
      await read(Buffer.from(WHOLE).fill(byte, at, at + 1)).then(
        (found) => expect(found).toEqual(ENTRIES),
        (error) => expect(error).toBeInstanceOf(BackupError),
      );
    });
    await fc.assert(property);
  });
});
