import type { Page } from "../page/page.js";
import type { Action } from "../page/parts.js";
import { type Invocation, is } from "../values/value.js";
import { isStyling } from "./inert.js";

export const LINKS_TO_A_HOOK = /^link(replace|reveal|append|repeat|rerun)?$/;
const ADDS_ONLY = /^(click|mouseover|mouseout)(append|prepend|rerun)?$/;
const MAY_BE_CODE = /[[($]/;

/** Whether using a link can only show more words. */
export function isInert({ origin: { calls, content } }: Action, page: Page): boolean {
  const { flow } = page.library;
  // A timer that is waiting runs again after any click.
  if (flow.habits.countsLinks || page.clock.isWaiting) return false;
  return calls.every((call) => isHarmless(call, page)) && (!content || flow.isInert(content.body));
}

function isHarmless({ name, args }: Invocation, { library: { flow }, enchantments }: Page) {
  const [first] = args;
  const isPlain = (label: unknown) =>
    typeof label !== "string" || !(MAY_BE_CODE.test(label) || flow.habits.maySpell(label));
  if (name === "cyclinglink") {
    return args.every(isPlain) && !(is(first, "binding") && flow.matters(first.variable));
  }
  if (ADDS_ONLY.test(name)) {
    // Using it up would uncover any other link on the same words.
    const overlaps = ({ target }: (typeof enchantments)[number]) =>
      typeof first === "string" && target === first;
    return typeof first === "string" && enchantments.filter(overlaps).length < 2;
  }
  return name === "if" || isStyling(name) || (LINKS_TO_A_HOOK.test(name) && isPlain(first));
}
