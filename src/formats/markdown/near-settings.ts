import { distance } from "fastest-levenshtein";
import { quote } from "../../text/format.js";
import type { Draft } from "./draft.js";
import { parseKeyLine } from "./key-line.js";
import { KEYS, type Keys, type SectionKind } from "./keys.js";
import type { Line } from "./lines.js";

/** What authors write when they remember a key's sense, and not its spelling. */
const SYNONYMS = new Map(Object.entries({ needs: "requires", gives: "adds", end: "ending" }));

/** "adds = key" and "Ending - win", and "ending win" where no sentence would begin that way. */
const WRONG_COLON = /^\s*([a-z][a-z ]{1,12}?) ?(?:[=;]| [-–—] )/i;
const NO_COLON = /^\s*(adds|removes|requires|excluded by|ending) [^.?!:]+$/i;

/** What may stand before a key in the prose: list and quotation marks, emphasis, a condition. */
const LEAD = /^[-*+•_>\d.)\s]*(?:\{[^}]*\})?/;

/** Warns of a first line that was most likely meant to open the settings. */
export function warnOfNearKey({ text, number }: Line, kind: SectionKind, draft: Draft): undefined {
  const keys = KEYS[kind];
  const warn = (fault: string, mend: string) =>
    draft.warning(number, `${fault}, so this paragraph is shown as text. ${mend}`);

  const bare = (WRONG_COLON.exec(text) ?? NO_COLON.exec(text))?.[1]?.toLowerCase();
  if (bare && keys.has(bare)) return warn(`"${bare}" has no colon`, `Write "${bare}:".`);

  const key = parseKeyLine(text)?.key;
  if (!key) return;
  const owner = Object.entries(KEYS).find(([, keys]) => keys.has(key))?.[0];
  const near = nearestKey(key, keys);
  const guess = near && `Did you mean "${near}"?`;
  if (owner)
    warn(`"${key}" is a key of a ${owner}, not of a ${kind}`, guess ?? "Move or reword it.");
  else if (guess) warn(`${quote(key)} is no key`, guess);
}

/** Such a line does nothing, and may show an answer. */
export function warnOfStraySetting({ text, number, fence }: Line, keys: Keys, draft: Draft): void {
  if (fence || !/[:：]/.test(text)) return;
  const key = parseKeyLine(text.replace(LEAD, ""))?.key.replace(/[*_]/g, "");
  if (!key || !keys.has(key)) return;
  const mend =
    "To make it one, put it in the first paragraph under the heading, with no marks before it.";
  draft.warning(number, `This looks like the setting "${key}", but seekers will see it. ${mend}`);
}

export function nearestKey(written: string, keys: Keys): string | undefined {
  const word = SYNONYMS.get(written) ?? written.replace(/ ?\d+$/, "");
  const sorted = (text: string) => [...text].sort().join("");
  return [...keys.keys()].find((key) => {
    const slips = distance(word, key);
    // Two letters swapped are two edits, and one slip.
    return slips <= 1 || (slips === 2 && (key.length > 6 || sorted(word) === sorted(key)));
  });
}
