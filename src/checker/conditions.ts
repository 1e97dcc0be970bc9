import type { OutlineLink } from "../engine/proof.js";
import { quote, truncate } from "../text/format.js";
import type { Items } from "./plight.js";

const MOST_VALUES = 3;
const LONGEST_TEST = 100;

/**
 * Says why a story's link is never taken. Its lock holds the conditions as written, and a seeker's
 * items are the values of variables, such as `$key is 0`.
 */
export function whyNeverTaken(from: string, link: OutlineLink, holdings: readonly Items[]): string {
  const way = `The way from ${quote(from)} to ${quote(link.to)}`;
  const tests = [
    ...link.lock.needs.flat().map((test) => `(if: ${truncate(test, LONGEST_TEST)})`),
    ...link.lock.shuns.map((test) => `(unless: ${truncate(test, LONGEST_TEST)})`),
  ].join(" and ");
  if (!tests)
    return `${way} is never on offer by then. See what hides it, or what jumps away first.`;

  const named = new Set<string>(tests.match(/\$[\p{L}\p{N}_]+/gu));
  const [first = [], ...others] = holdings;
  const values = first
    .filter((item) => named.has(item.split(" ", 1).join()))
    .filter((item) => others.every((items) => items.includes(item)))
    .slice(0, MOST_VALUES);
  const why = values.length > 0 ? `by then ${values.join(" and ")}` : "is never open by then";
  return `${way} lies behind ${tests}, and ${why}. Loosen that, or give the seeker a way to meet it.`;
}
