import { asPlain } from "./typed-text.js";
import type { Value } from "./value.js";

/** Two values are the same to a story exactly when their fingerprints are. */
export function fingerprintOf(value: Value): string {
  return print(value);
}

function print(json: unknown): string {
  if (typeof json === "string") return JSON.stringify(asPlain(json));
  if (typeof json !== "object" || json === null) return String(json);
  if (Array.isArray(json)) return `[${json.map(print)}]`;
  const fields = Object.entries(json).flatMap(([name, field]) => {
    if (field === undefined) return [];
    // The order in which a datamap was filled does not tell it from another.
    return name === "entries" ? field.map(print) : `${name}:${print(field)}`;
  });
  return `{${fields.sort()}}`;
}
