import { createHash } from "node:crypto";

// Lower-case ASCII only, because macOS and Windows take "Ada" and "ada" for one file, and macOS
// does the same with the two Unicode spellings of "é".
const PLAIN_KEY = /^[a-z0-9_-]+(?: [a-z0-9_-]+)*$/;
export const WINDOWS_DEVICE_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;
const HASHED_NAME = /^[a-z0-9-]+~[0-9a-f]{32}\.json$/;
const MAX_PLAIN_KEY_LENGTH = 64;
const MAX_SLUG_LENGTH = 24;

/**
 * A name that is safe on Linux, macOS and Windows alike, so that a data folder can move between
 * them. No plain key holds a "~", so the two kinds of name never meet.
 */
export function recordFileName(key: string): string {
  return isPlainKey(key) ? `${key}.json` : `${slugOf(key)}~${hashOf(key)}.json`;
}

/** The key that a plain file name stands for. */
export function keyFromFileName(fileName: string): string | undefined {
  const key = fileName.slice(0, -".json".length);
  return fileName.endsWith(".json") && isPlainKey(key) ? key : undefined;
}

/** Whether this names a record whose key only the file's contents can tell. */
export function isHashedFileName(fileName: string): boolean {
  return HASHED_NAME.test(fileName);
}

function isPlainKey(key: string): boolean {
  return (
    key.length <= MAX_PLAIN_KEY_LENGTH && PLAIN_KEY.test(key) && !WINDOWS_DEVICE_NAME.test(key)
  );
}

function slugOf(key: string): string {
  const unaccented = key.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (unaccented.match(/[a-z0-9]+/g) ?? ["record"]).join("-").slice(0, MAX_SLUG_LENGTH);
}

function hashOf(key: string): string {
  // UTF-8 would turn every lone surrogate into the same character.
  return createHash("sha256").update(key, "utf16le").digest("hex").slice(0, 32);
}
