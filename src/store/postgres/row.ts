import { hash } from "node:crypto";
import { DamagedRecordError, type Value } from "../store.js";

/** A key as its column holds it. */
export function makeKey(key: string): string {
  return JSON.stringify(key);
}

export function parseKey(text: string): string {
  return JSON.parse(text);
}

export function digestOf(key: string): Buffer {
  return hash("sha256", makeKey(key), "buffer");
}

export function parseValue(text: string, location: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which could put a secret in the log.
    throw new DamagedRecordError(location, "it is not valid JSON");
  }
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw new DamagedRecordError(location, "it is not a JSON object");
  }
  return json as Value;
}
