import { looseName } from "../syntax/expression.js";

/** Harlowe's own macros that need a clock, a browser or its debugger, or would mislead the checker. */
const UNSUPPORTED = new Set(
  [
    "current-date current-time weekday monthday page-url",
    "debug mock-visits mock-turns after-error",
    "seed forget-visits partial",
  ].flatMap((names) => names.split(" ").map(looseName)),
);

export function isUnsupported(name: string): boolean {
  return UNSUPPORTED.has(name);
}
