import { MoveIds } from "../../../../engine/move-ids.js";
import { ANSWER, type Offer } from "../../../../engine/state.js";
import { asPlain } from "../values/typed-text.js";
import type { Spell } from "./enchantment.js";
import { inTurn } from "./in-turn.js";
import type { Action, Box, Control } from "./parts.js";

/** Stands for a click on the whole page, and for waiting until a timer runs out. */
export const CONTINUE = "Continue";

export interface Choice extends Offer {
  readonly action: Action;
  readonly box: Box;
  /** The box holds other things to press, so it cannot be a button, and has one after it. */
  readonly follows: boolean;
}

type Found = Omit<Choice, "id">;

/** What a seeker can do on a page, in reading order. */
export interface Offers {
  readonly choices: readonly Choice[];
  readonly controls: ReadonlyMap<string, Control>;
}

export const NO_OFFERS: Offers = { choices: [], controls: new Map() };

export function offersOn(page: Box, whole: Box, spells: ReadonlyMap<Box, Spell>): Offers {
  const found: Found[] = [];
  const controls = new Map<string, Control>();

  const visit = (box: Box): void => {
    if (box.hidden || box.unseen) return;
    const [from, fields] = [found.length, controls.size];
    for (const part of box.children) {
      if (part.kind === "box") visit(part);
      if (part.kind === "control") controls.set(fieldName(controls.size), part);
    }
    const action = box.action ?? spells.get(box)?.action;
    if (!action) return;
    const own = { action, box, label: labelOf(box), follows: false };
    if (box === whole || controls.size > fields) found.push(following(own));
    else for (const choice of nest(own, found.splice(from))) found.push(choice);
  };
  visit(page);
  const ids = new MoveIds();
  const choices = found.map((choice) => ({
    ...choice,
    id: ids.next(choice.label),
    label: choice.label || CONTINUE,
  }));
  return { choices, controls };
}

const following = (choice: Found): Found => ({ ...choice, label: CONTINUE, follows: true });

/** A link is a box with an action of its own. Any other choice is made by an enchantment. */
const isLink = ({ box }: Found) => box.action !== undefined;

/** A button cannot hold another, so this settles what a click does where they lie in each other. */
function nest(outer: Found, inner: readonly Found[]): readonly Found[] {
  const [first] = inner;
  // Nobody could click on a hook with nothing in it.
  if (!first) return outer.label === "" && !isLink(outer) ? [] : [outer];
  if (inner.length === 1 && first.label === outer.label) {
    if (isLink(first)) return inner;
    return [isLink(outer) ? { ...outer, action: inTurn(first.action, outer.action) } : outer];
  }
  return isLink(outer) && !inner.some(isLink) ? [outer] : [...inner, following(outer)];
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
