import { basename } from "node:path";
import { fileNameOf } from "./file-name.js";
import { DamagedRecordError, type Stored, type Value } from "./store.js";

// A byte-order mark is kept, so that the text can be written back byte for byte.
const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function makeRecord(key: string, { revision, value }: Stored): string {
  return `${JSON.stringify({ key, revision, ...value }, null, 2)}\n`;
}

export function decodeRecord(bytes: Uint8Array, path: string): string {
  try {
    return UTF8.decode(bytes);
  } catch {
    throw new DamagedRecordError(path, "it is not UTF-8 text");
  }
}

/** The record in a file, which must be the one that the file is named for. */
export function parseRecord(text: string, path: string): { key: string; stored: Stored } {
  const { key, revision, ...value } = parseValue(text.replace(/^\uFEFF/, ""), path);
  if (typeof key !== "string") throw new DamagedRecordError(path, 'it has no "key"');
  if (typeof revision !== "number" || !Number.isSafeInteger(revision) || revision < 1) {
    throw new DamagedRecordError(path, 'its "revision" is not a whole number from 1 up');
  }
  if (fileNameOf(key) !== basename(path)) {
    throw new DamagedRecordError(path, 'it holds another "key"');
  }
  return { key, stored: { revision, value } };
}

export function parseValue(text: string, location: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which could put a secret in the log.
    throw new DamagedRecordError(location, text.trim() ? "it is not valid JSON" : "it is empty");
  }
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw new DamagedRecordError(location, "it is not a JSON object");
  }
  return json as Value;
}
