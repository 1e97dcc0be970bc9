import { nameKey } from "../../text/names.js";

/** Chinese and Japanese keyboards type the wide colon. */
const KEY_LINE = /^([^:：]{1,40})[:：](.*)/s;

export interface KeyLine {
  readonly key: string;
  readonly value: string;
}

/** Splits a line at its first colon, whether or not what stands before it is a known key. */
export function parseKeyLine(text: string): KeyLine | undefined {
  const [, key, value = ""] = KEY_LINE.exec(text.trimStart()) ?? [];
  return key === undefined ? undefined : { key: nameKey(key), value: value.trim() };
}
