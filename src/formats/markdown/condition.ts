import type { Condition, Test } from "../../games/adventure/condition.js";
import { quote } from "../../text/format.js";
import { nameKey } from "../../text/names.js";
import type { Draft } from "./draft.js";

/** A brace and a word. "{1, 2}" and "{a, b}" are mathematics, and stay prose. */
export const OPENER = /^\{\s*(if(?!\p{L})|\p{L}+(?=[\s}:]))/iu;

export interface Guarded {
  readonly when: Condition | undefined;
  readonly rest: string;
}

/** Splits the condition, if there is one, from the front of a paragraph. */
export function readCondition(text: string, line: number, draft: Draft): Guarded {
  const [opener, word] = OPENER.exec(text) ?? [];
  if (!opener || !word) return { when: undefined, rest: text };
  const close = text.indexOf("}");
  const rest = text.slice(close < 0 ? opener.length : close + 1).trimStart();
  const fail = (message: string) => ({ when: draft.error(line, message), rest });

  if (word.toLowerCase() !== "if") {
    const mend = "Write {if …} or {if not …}, or put a backslash before a brace that is text.";
    return fail(`${quote(`{${word}`)} is not a condition. ${mend}`);
  }
  if (close < 0) return fail("This condition is never closed. End it with }.");

  const inside = text.slice(opener.length, close).replace(/\s+/g, " ").replace(/^ ?:/, "");
  // A comma between digits belongs to a name, such as "1,000 coins".
  const clauses = inside
    .split(/(?<!\d),|,(?!\d)/)
    .map((clause) => ` ${clause} `.split(/ or(?= )/i));
  if (clauses.flat().some((test) => /^(not)?$/i.test(test.trim()))) {
    return fail("This condition, or a part of it, is empty. Name an item, as in {if lantern}.");
  }
  if (clauses.flat().some((test) => /^\s*(not ?)?[(!]/i.test(test))) {
    return fail("A condition has no brackets or signs. Write it as {if boots, not cold or coat}.");
  }
  if (rest === "") return fail("Nothing follows this condition. Put its text on the same line.");
  const when = clauses.map((clause) => clause.map((test) => readTest(test.trim(), line, draft)));
  return { when, rest };
}

function readTest(written: string, line: number, draft: Draft): Test {
  const name = written.replace(/^not /i, "");
  const negated = name !== written;
  const kind = nameKey(name);
  if (kind === "first visit" || kind === "solved") return { negated, kind };
  return { negated, kind: "item", item: draft.items.note(name, line, "tested") };
}
