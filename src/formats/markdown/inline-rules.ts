import type { MarkdownIt as Parser } from "markdown-it";
import { parseValue } from "../../games/adventure/counters/values.js";
import { matchDollarMath } from "../../text/tex.js";

// The ways in which inline text is read otherwise than CommonMark reads it.

/** How much of the text on each side of an asterisk is looked at. */
const CONTEXT_LENGTH = 24;

/** Keeps the asterisks of `2*3*4`, which CommonMark would show as 234 with a slanted 3. */
export function multiplicationPlugin(markdown: Parser): void {
  markdown.inline.ruler.before("emphasis", "multiplication", (state, silent) => {
    const { src, pos } = state;
    if (src[pos] !== "*") return false;
    const sign = src[pos + 1] === "*" ? "**" : "*";
    const end = pos + sign.length;
    const before = src.slice(Math.max(0, pos - CONTEXT_LENGTH), pos);
    const after = src.slice(end, end + CONTEXT_LENGTH);
    if (!(sign === "*" ? isProduct : isPower)(before, after)) return false;
    if (!silent) state.pending += sign;
    state.pos = end;
    return true;
  });
}

/** Whether an asterisk joins numbers or single letters. In `2*x* + *f*(2)` each makes italics. */
function isProduct(before: string, after: string): boolean {
  const left = /[a-z\dπ²³)]+$/i.exec(before)?.[0];
  const right = /^[a-z\dπ(]+/i.exec(after)?.[0];
  if (!left || !right) return false;
  const opensItalics = /^[a-z]+\*(?![a-z\dπ(*])/i.test(after);
  const closesItalics = /(?<![a-z\dπ²³)*])\*[a-z\d]+$/i.test(before);
  if (opensItalics || closesItalics) return false;
  return /\d/.test(left + right) || !/[a-z]{2}/i.test(`${left} ${right}`);
}

/** Whether two asterisks are those of `2**3`. In `4**7**2` they make one digit bold. */
function isPower(before: string, after: string): boolean {
  const isBold = /\*\*[\d.,]+$/.test(before) || /^[\d.,]+\*\*/.test(after);
  return /\d$/.test(before) && /^\d/.test(after) && !isBold;
}

const VALUE = /\{([^{}\n]{1,200})\}/y;

/** Takes `{a * b}` whole, before its asterisk can start italics, where `env.showsValues` is set. */
export function valuesPlugin(markdown: Parser): void {
  markdown.inline.ruler.before("escape", "value", (state, silent) => {
    if (!state.env.showsValues) return false;
    VALUE.lastIndex = state.pos;
    const [whole, inside] = VALUE.exec(state.src) ?? [];
    // Braces around words with marks of their own are left to the other rules.
    if (
      !whole ||
      !inside ||
      VALUE.lastIndex > state.posMax ||
      (!parseValue(inside) && /[*_`[\\&]/.test(inside))
    )
      return false;
    if (!silent) state.push("value", "", 0).content = inside;
    state.pos += whole.length;
    return true;
  });
}

/** Takes `$…$` and `$$…$$` whole, where `env.readsMath` is set. */
export function mathPlugin(markdown: Parser): void {
  markdown.inline.ruler.before("escape", "math", (state, silent) => {
    const isDollar = state.env.readsMath && state.src[state.pos] === "$";
    const math = isDollar ? matchDollarMath(state.src, state.pos) : undefined;
    if (!math || state.pos + math.length > state.posMax) return false;
    if (!silent) {
      const token = state.push("math", "", 0);
      token.content = math.tex;
      token.markup = state.src.slice(state.pos, state.pos + math.length);
      token.block = math.display;
    }
    state.pos += math.length;
    return true;
  });
}

/** `![[door.png|A door]]` or `[[#Roof|Go up]]`. What follows the bar is optional. */
const OBSIDIAN_LINK = /(?:!\[\[|\[\[(?=#))([^[\]|\n]{1,300}?)(?:\\?\|([^[\]\n]{0,300}))?\]\]/y;

/** A picture's width, or its width and height, which Obsidian also writes after a bar. */
const PICTURE_SIZE = /(?:^|\|)\d+(?:x\d+)?$/;

/** Reads Obsidian's embedded pictures and its links to headings. */
export function obsidianLinksPlugin(markdown: Parser): void {
  markdown.inline.ruler.before("link", "obsidian_link", (state, silent) => {
    OBSIDIAN_LINK.lastIndex = state.pos;
    const [written, target = "", words = ""] = OBSIDIAN_LINK.exec(state.src) ?? [];
    if (!written || state.pos + written.length > state.posMax) return false;
    state.pos += written.length;
    if (silent) return true;

    if (written.startsWith("!")) {
      const alt = new state.Token("text", "", 0);
      alt.content = words.replace(PICTURE_SIZE, "");
      const image = state.push("image", "img", 0);
      image.attrSet("src", target.trim());
      image.children = [alt];
    } else {
      state.push("link_open", "a", 1).attrSet("href", target);
      state.push("text", "", 0).content = words || target.slice(1);
      state.push("link_close", "a", -1);
    }
    return true;
  });
}
