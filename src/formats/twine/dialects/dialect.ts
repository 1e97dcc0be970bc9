import type {
  MarkupBody,
  MarkupPiece,
  PassageLocation,
} from "../../../games/twine/markup/piece.js";
import type { PassageRole, PassageText } from "../../../games/twine/story-text.js";
import type { TokenBudget } from "../../markdown/parser.js";

/** A story format of which the links and the markup are played, and none of the code. */
export interface MarkupOnlyDialect {
  readonly name: string;
  /** The code in a passage's text, in the order written. */
  findCode(text: string): Iterable<CodeUse>;
  /** Reads a passage that has no code. */
  read(passage: PassageText, budget: TokenBudget): MarkupBody;
  rolesOf(passage: PassageText): PassageRole[];
  /** Whether the format has a use of its own for this passage, such as a sidebar, and we have none. */
  isSpecial(passage: PassageText): boolean;
}

export interface CodeUse {
  /** Such as "the macro <<set>>". */
  readonly what: string;
  readonly offset: number;
}

// Each of these gives up at the next place where it could start, so that a search stays linear.

const ATTRIBUTE = String.raw`\s+[^\s"'<>=/]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?`;

export const HTML_TAG = String.raw`<\/?[a-z][\w.#-]*(?:${ATTRIBUTE}){0,40}\s*\/?>`;

/** A script or a stylesheet with all that is in it, none of which is markup. */
export const SCRIPT_OR_STYLE = String.raw`<script\b[^]*?(?:<\/script\s*>|$(?![^]))|<style\b[^]*?(?:<\/style\s*>|$(?![^]))`;

export const TWINE_LINK = String.raw`\[\[(?!\[)(?:(?!\[\[).)+?\]\]`;

export const HTML_COMMENT = patternBetween("<!--", "-->");
export const BLOCK_COMMENT = patternBetween(String.raw`\/\*`, String.raw`\*\/`);

export function patternBetween(opening: string, closing: string): string {
  return `${opening}(?:(?!${opening})[^])*?${closing}`;
}

/** Finds whichever comes first. `^` and `$` mean the ends of a line. */
export function matchAnyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join("|"), "gim");
}

export interface LinkParts {
  readonly label: string;
  readonly to: string;
}

const EXTERNAL_ADDRESS = /^(?:https?:\/\/|mailto:)\S+$/i;

/** Splits `[[label->to]]`, `[[to<-label]]`, `[[label|to]]` or `[[to]]`. */
export function splitTwineLink(link: string): LinkParts {
  const inside = link.slice("[[".length, -"]]".length);
  const around = (at: number, mark: string) =>
    [inside.slice(0, at), inside.slice(at + mark.length)] as const;
  if (inside.includes("<-") && !inside.includes("->")) {
    const [to, label] = around(inside.indexOf("<-"), "<-");
    return { label, to };
  }
  const mark = ["->", "|"].find((one) => inside.includes(one));
  const [label, to] = mark ? around(inside.lastIndexOf(mark), mark) : [inside, inside];
  return { label, to };
}

/** A move to a passage, or an ordinary link to another site. */
export function makeLinkPiece(
  to: string,
  children: MarkupBody,
  spot: PassageLocation,
): MarkupPiece {
  if (EXTERNAL_ADDRESS.test(to)) return { kind: "styled", tag: "span", href: to, children };
  return { kind: "link", to, children, spot };
}
