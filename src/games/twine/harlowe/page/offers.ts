import { ANSWER, type Offer } from "../../../../engine/move.js";
import { MoveIds } from "../../../../engine/move-ids.js";
import { asPlain } from "../values/typed-text.js";
import type { Spell } from "./enchantment.js";
import type { Action, Box, Control } from "./parts.js";

/** Stands for a click on the whole page, and for waiting until a timer runs out. */
export const CONTINUE = "Continue";

export interface Choice extends Offer {
  readonly action: Action;
  readonly box: Box;
  /** The box holds other things to press, so it cannot be a button, and has one after it. */
  readonly follows: boolean;
}

/** What a seeker can do on a page, in reading order. */
export interface Offers {
  readonly choices: readonly Choice[];
  readonly controls: ReadonlyMap<string, Control>;
}

export const NO_OFFERS: Offers = { choices: [], controls: new Map() };

export function offersOn(page: Box, whole: Box, spells: ReadonlyMap<Box, Spell>): Offers {
  const ids = new MoveIds();
  const choices: Choice[] = [];
  const controls = new Map<string, Control>();

  const visit = (box: Box): void => {
    if (box.hidden || box.unseen) return;
    const before = choices.length + controls.size;
    for (const part of box.children) {
      if (part.kind === "box") visit(part);
      if (part.kind === "control") controls.set(fieldName(controls.size), part);
    }
    for (const action of [box.action, spells.get(box)?.action]) {
      if (!action) continue;
      const follows = box === whole || choices.length + controls.size > before;
      const label = follows ? CONTINUE : labelOf(box);
      // Nobody could click on a hook with nothing in it.
      if (label === "" && action !== box.action) continue;
      choices.push({ id: ids.next(label), label: label || CONTINUE, action, box, follows });
    }
  };
  visit(page);
  return { choices, controls };
}

function fieldName(index: number): string {
  return index === 0 ? ANSWER : `${ANSWER}-${index + 1}`;
}

export function labelOf(box: Box): string {
  const wordsOf = ({ children, hidden, unseen }: Box): string => {
    if (hidden || unseen) return "";
    const words = children.map((part) => {
      if (part.kind === "box") return wordsOf(part);
      if (part.kind === "picture") return ` ${part.alt || "Picture"} `;
      return part.kind === "text" ? part.text : " ";
    });
    return words.join("");
  };
  return asPlain(wordsOf(box)).replace(/\s+/g, " ").trim();
}
