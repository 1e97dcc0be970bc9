import { type FieldNode, TICKED } from "../../engine/node.js";
import {
  ANSWER,
  checkFieldLengths,
  type Move,
  type Offer,
  type Refusal,
} from "../../engine/state.js";
import type { Page } from "./harlowe/page/page.js";
import { buttonsOf } from "./harlowe/page/reply.js";
import type { Deed } from "./harlowe/progress.js";

/** A page is made again for every request, so what can be done on one is bounded. */
const MOST_DEEDS = 1000;
const MOST_WORK = 1_000_000;
const MOST_TYPED = 50_000;

/** Every link is named again after every click. */
const WORK_PER_LINK = 10;

export function isFull({ progress: { deeds }, fuel, offers }: Page): boolean {
  const typed = deeds.flatMap(({ fields = {} }) => Object.values(fields)).join("").length;
  const work = fuel.spent + deeds.length * offers.choices.length * WORK_PER_LINK;
  return deeds.length >= MOST_DEEDS || work > MOST_WORK || typed > MOST_TYPED;
}

export function offersOf({ dialog, offers }: Page): Offer[] {
  return dialog ? buttonsOf(dialog) : offers.choices.map(({ id, label }) => ({ id, label }));
}

type Shown = Pick<FieldNode, "control" | "value" | "options">;

export function fieldsOf({ dialog, offers }: Page): ReadonlyMap<string, Shown> {
  if (dialog?.text === undefined) return offers.controls;
  return new Map([[ANSWER, { control: "line", value: dialog.text }]]);
}

/** The fields that a move brings back other than they were shown. */
export function changedFields({ fields = {} }: Move, page: Page): Pick<Deed, "fields"> | Refusal {
  const changed: Record<string, string> = {};
  for (const [name, { control, value, options }] of fieldsOf(page)) {
    // A browser sends nothing for a box that is not ticked.
    const entered = control === "box" ? (fields[name] ? TICKED : "") : (fields[name] ?? value);
    if (entered === value) continue;
    if (options && !options.includes(entered)) {
      return { refusal: "Choose one of the options in the list.", field: name };
    }
    changed[name] = entered;
  }
  return checkFieldLengths(changed) ?? (Object.keys(changed).length > 0 ? { fields: changed } : {});
}
