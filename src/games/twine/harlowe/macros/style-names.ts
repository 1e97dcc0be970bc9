import type { TextStyle } from "../../../../engine/node.js";
import { looseName } from "../syntax/expression.js";
import { kind, STRING } from "../values/kinds.js";

/** The text styles that have a look. The rest move or distort their text, which is left plain. */
export const TEXT_LOOKS: ReadonlyMap<string, TextStyle> = new Map([
  ...(["bold", "italic", "underline", "strike"] as const).map((look) => [look, look] as const),
  ["doubleunderline", "underline"],
  ["wavyunderline", "underline"],
  ["doublestrike", "strike"],
  ["wavystrike", "strike"],
  ["superscript", "raised"],
  ["subscript", "lowered"],
  ["mark", "marked"],
]);

function oneOf(noun: string, ...lists: string[]) {
  const names = new Set(lists.flatMap((list) => list.split(" ")));
  return kind<string>(noun, (value) => STRING.has(value) && names.has(looseName(value)));
}

export const TEXT_STYLE = oneOf(
  'a style such as "bold"',
  ...TEXT_LOOKS.keys(),
  "blink blur blurrier buoy condense emboss expand fadeinout fidget flat mirror none outline",
  "rumble shadow shudder smear sway tall upsidedown",
);

export const TRANSITION = oneOf(
  'a transition such as "dissolve"',
  "blur dissolve fade flicker instant pulse rumble shudder zoom",
  ...["up", "down", "left", "right"].map((way) => `fade${way} slide${way}`),
);

export const BORDER = oneOf(
  'a border such as "solid"',
  "dashed dotted double groove inset none outset ridge solid",
);

export const ARROW = kind<string>(
  'an arrow such as "==>" or "=><="',
  (value) => STRING.has(value) && /^(==+>|<=+|=+><=+|<==+>)$/.test(value),
);
