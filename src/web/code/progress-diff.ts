import { isDeepStrictEqual } from "node:util";
import { diffLines } from "diff";
import { isObject } from "../../engine/option-types.js";
import type { LastMove } from "../../play/last-move.js";

/**
 * What a move changed in a save's turn and progress, as a diff of JSON. Nothing else is shown,
 * because the quests' ledger lists places that the seeker has yet to find, and which are traps.
 */
export function diffProgress({ turn, before, step }: LastMove): string {
  const earlier = { turn, run: { progress: before } };
  const later = { turn: turn + 1, run: { progress: step.progress } };
  const write = (one: unknown, other: unknown) =>
    `${JSON.stringify(keepChanged(one, other), null, 2)}\n`;
  return diffLines(write(earlier, later), write(later, earlier))
    .map(({ value, added, removed }) => {
      const sign = added ? "+" : removed ? "-" : " ";
      return value.replace(/^(?=.)/gm, `${sign} `);
    })
    .join("")
    .trimEnd();
}

/** The fields of `value` that differ in `other`. Of a list, the whole items that `other` lacks. */
function keepChanged(value: unknown, other: unknown): unknown {
  if (Array.isArray(value) && Array.isArray(other)) {
    return value.filter((item) => !other.some((same) => isDeepStrictEqual(item, same)));
  }
  if (!isObject(value) || !isObject(other)) return value;
  const changed = Object.entries(value).filter(([key, one]) => !isDeepStrictEqual(one, other[key]));
  return Object.fromEntries(changed.map(([key, one]) => [key, keepChanged(one, other[key])]));
}
