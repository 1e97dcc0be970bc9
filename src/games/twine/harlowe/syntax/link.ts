import { type Call, literal } from "./expression.js";
import type { Lookahead } from "./lookahead.js";

const BRACKET = /\]/g;
const BRACKETS = /\]\]/g;
const BAR = /\|/g;

/** Of three opening brackets, the first belongs to a hook. */
export function endOfLink(ahead: Lookahead, start: number): number | undefined {
  const inside = start + 2;
  if (!ahead.text.startsWith("[[", start) || ahead.text[inside] === "[") return undefined;
  const close = ahead.next(BRACKETS, inside);
  if (close === inside || close === Infinity) return undefined;
  // A bar and a lone bracket together are more likely to be named hooks.
  const isHooks = ahead.next(BRACKET, inside) < close && ahead.next(BAR, inside) < close;
  return isHooks ? undefined : close + 2;
}

/** The macro that a link such as `[[label->passage]]` is short for. */
export function linkCall(link: string): Call {
  const args = labelAndPassage(link.slice(2, -2)).map(literal);
  return { kind: "call", name: "linkgoto", written: "link-goto", args };
}

function labelAndPassage(inside: string): [string, string] {
  if (inside.includes("]")) return [inside, inside];
  const [arrow, bar] = [inside.lastIndexOf("->"), inside.lastIndexOf("|")];
  if (arrow > bar) return [inside.slice(0, arrow), inside.slice(arrow + 2)];
  if (bar >= 0) return [inside.slice(0, bar), inside.slice(bar + 1)];
  const back = inside.indexOf("<-");
  return back < 0 ? [inside, inside] : [inside.slice(back + 2), inside.slice(0, back)];
}
