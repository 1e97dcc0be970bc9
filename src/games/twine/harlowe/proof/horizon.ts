import { quote } from "../../../../text/format.js";
import { isFull } from "../../form.js";
import type { Page } from "../page/page.js";
import type { Census } from "./census.js";
import { nameOf } from "./facts.js";
import type { Key } from "./key.js";

/** Each move within a passage plays all those before it again. */
const MOST_DEEDS = 250;
const MOST_COPIES = 12;

/** Says why a search should not go on from a page, where it could go on for ever. */
export function horizonAt(page: Page, { counted, copies }: Key, census: Census) {
  const { library, offers, progress } = page;
  const { entry, deeds } = progress;
  const moves = entry.turns + deeds.length;
  const endless = counted.find((fact) => census.isEndless(fact, entry.at, moves));
  if (endless) {
    const role =
      library.flow.decides(endless) || !endless.startsWith("$")
        ? "decides what happens"
        : "could cause an error";
    return `${nameOf(endless)} ${role}, and seems unbounded, so the search stopped following it. Put a limit on it, or reset it.`;
  }
  const repeats = offers.choices.some(({ action }) => action.repeats);
  if (repeats && Math.min(copies, deeds.length) > MOST_COPIES) {
    return `${quote(entry.at)} seems unbounded: a link there adds to the page at every click. Use (link-rerun:) or (replace:), which clear away what was there.`;
  }
  if (deeds.length < MOST_DEEDS && !isFull(page)) return undefined;
  return `${quote(entry.at)} seems unbounded: it goes on changing at every click. ${census.report() ?? ""}`.trim();
}
