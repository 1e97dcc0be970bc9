import { fail, unsupported } from "../story-error.js";
import type { Caller } from "./caller.js";
import { describe } from "./describe.js";
import { positionOf, rangeOf, wordOf } from "./position.js";
import { type HookName, isArray, type Key, type Value } from "./value.js";

const PARTS = ["links", "chars", "lines", "visited"];

/** Narrows a hook name, as `?door's 2nd` and `?page's links` do. */
export function partOfHooks({ names }: HookName, key: Value, caller: Caller): HookName {
  const parts = PARTS.includes(wordOf(key)) ? [wordOf(key)] : positionsFrom(key, caller);
  if (names.some(({ only }) => only !== undefined)) unsupported("A part of a part of a hook name");
  if (names.length > 1 && typeof parts[0] === "number") {
    unsupported("A position among hook names that were added together");
  }
  caller.spend(names.length * parts.length);
  const narrowed = names.flatMap(({ name }) => parts.map((only) => ({ name, only })));
  return { type: "hook name", names: narrowed };
}

function positionsFrom(key: Value, caller: Caller): Key[] {
  const range = rangeOf(key);
  if (!range) return (isArray(key) ? key : [key]).map(positionFrom);
  const [first, last] = [Math.min(...range.map(positionFrom)), Math.max(...range)];
  if (first < 0 && last > 0) unsupported("A range of hooks that counts from both ends");
  caller.spend(last - first);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function positionFrom(key: Value): number {
  const position = positionOf(key);
  if (position && Number.isInteger(position)) return position;
  return fail(`A hook name has positions, links, chars, lines and visited, not ${describe(key)}.`);
}
