import { partsOf } from "./link.js";
import { anyOf, LINK, RAW_ELEMENT, TAG } from "./patterns.js";
import type { CodeUse } from "./plain-dialect.js";
import { ADDRESS, COMMENT, IMAGE, MONOSPACE, VERBATIM } from "./sugarcube-patterns.js";

const VARIABLE = String.raw`(?:(?<!\$)\$[a-z_]|(?<![\p{L}\p{N}_$])_[a-z])\w{0,60}`;
const VARIABLES = new RegExp(VARIABLE, "giu");

const MARKED = anyOf(
  ...[COMMENT, VERBATIM, MONOSPACE, RAW_ELEMENT, ADDRESS],
  String.raw`<<(?<macro>\/?[a-z][\w-]{0,60}|[=-])`,
  `(?<link>${IMAGE}|${LINK})`,
  `(?<tag>${TAG})`,
);

/** An attribute that SugarCube works out, or makes into a link. */
const LIVE_ATTRIBUTE = /\s(data-passage|data-setter|(?:@|sc-eval:)[\w-]{1,30})\s*=/i;

/** A link's passage may be a call, such as `previous()`. */
const CALL = /^\s*(?:previous|passage|either|random|tags|(?:setup|State|Story)\.[\w.]+)\(/;

/** The macros, variables and setters of a passage, in the order written. */
export function* codeIn(text: string): Generator<CodeUse> {
  let at = 0;
  for (const { 0: found, groups = {}, index } of text.matchAll(MARKED)) {
    yield* variablesIn(text.slice(at, index), at);
    at = index + found.length;
    const what = codeOf(groups);
    if (what) yield { what, offset: index };
    if (groups.link) yield* variablesIn(found, index);
  }
  yield* variablesIn(text.slice(at), at);
}

function codeOf({ macro, link, tag }: Record<string, string | undefined>): string | undefined {
  if (macro) return macro.startsWith("/") ? undefined : `the macro <<${macro}>>`;
  const attribute = tag && LIVE_ATTRIBUTE.exec(tag)?.[1];
  if (attribute) return `the attribute ${attribute}`;
  if (!link) return undefined;
  const isImage = !link.startsWith("[[");
  if (link.split("][").length > (isImage ? 2 : 1)) return "a link that sets a variable";
  return CALL.test(partsOf(link).to) ? "a link that works out its passage" : undefined;
}

function* variablesIn(text: string, offset: number): Generator<CodeUse> {
  for (const { 0: name, index } of text.matchAll(VARIABLES)) {
    yield { what: `the variable ${name}`, offset: offset + index };
  }
}
