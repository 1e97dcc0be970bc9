import type { Body, Spot } from "../../markup/piece.js";
import { DEEPEST_CODE, DEEPEST_MARKUP } from "./depth.js";
import { bodyOf } from "./prose.js";
import { scan } from "./scan.js";

/** Most of the strings that a story prints are a few words, with nothing in them to read. */
const PLAIN = /^[\p{L}\d][\p{L}\d ,.!?:;"-]*$/u;

/** Reads Harlowe markup that begins at `spot`. What is malformed becomes text or a mistake. */
export function readHarlowe(text: string, spot?: Spot): Body {
  if (!text.startsWith("0.") && PLAIN.test(text)) return [{ kind: "words", text }];
  const reading = { text, spot, markupRoom: DEEPEST_MARKUP, codeRoom: DEEPEST_CODE };
  return bodyOf(scan(text, "prose"), reading);
}
