import { hash } from "node:crypto";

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
