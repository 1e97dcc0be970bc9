import { looseName } from "../syntax/expression.js";

/** Harlowe's own macros that need a clock, a browser or its debugger, or that are not written yet. */
const UNSUPPORTED = new Set(
  [
    "current-date current-time weekday monthday page-url seed",
    "meter icon-counter icon-redo force-input force-input-box after-error",
    "forget-undos forget-visits debug mock-visits mock-turns partial",
  ].flatMap((names) => names.split(" ").map(looseName)),
);

export function isUnsupported(name: string): boolean {
  return UNSUPPORTED.has(name);
}
