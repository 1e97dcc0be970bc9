import { MoveIds } from "../../../../engine/move-ids.js";
import { type FieldNode, TICKED } from "../../../../engine/node.js";
import type { Move, Offer, Refusal } from "../../../../engine/state.js";
import { ANSWER, checkFieldLengths, refuse } from "../../../../engine/state.js";
import { ENGLISH } from "../../../../text/language.js";
import { msg } from "../../../../text/message.js";
import type { InPageMove } from "../in-page-moves.js";
import { unescapeInput } from "../values/text.js";
import { dialogButtonsOf } from "./interruption.js";
import type { StoryPage } from "./page.js";
import type { ClickAction, FormControl, PageBox } from "./parts.js";
import type { EnchantmentEffect } from "./targets.js";

/** Stands for a click on the whole page, and for waiting until a timer runs out. */
export const CONTINUE = ENGLISH.format(msg("story.continue"));

export interface PageChoice extends Offer {
  readonly action: ClickAction;
  readonly box: PageBox;
  /** The box holds other things to press, so it cannot be a button, and has one after it. */
  readonly follows: boolean;
}

type FoundChoice = Omit<PageChoice, "id">;

/** What a seeker can do on a page, in reading order. */
export interface PageOffers {
  readonly choices: readonly PageChoice[];
  readonly controls: ReadonlyMap<string, FormControl>;
}

export const NO_PAGE_OFFERS: PageOffers = { choices: [], controls: new Map() };

export function findOffers(
  page: PageBox,
  whole: PageBox,
  effects: ReadonlyMap<PageBox, EnchantmentEffect>,
): PageOffers {
  const found: FoundChoice[] = [];
  const controls = new Map<string, FormControl>();

  const visit = (box: PageBox): void => {
    if (box.hidden || box.unseen) return;
    const [from, fields] = [found.length, controls.size];
    for (const part of box.children) {
      if (part.kind === "box") visit(part);
      if (part.kind === "control") controls.set(fieldName(controls.size), part);
    }
    const action = box.action ?? effects.get(box)?.action;
    if (!action) return;
    const own = { action, box, label: boxLabelOf(box), follows: false };
    if (box === whole || controls.size > fields) found.push(asContinue(own));
    else for (const choice of resolveNesting(own, found.splice(from))) found.push(choice);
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

/** The same choice, as a "Continue" button after its box. */
const asContinue = (choice: FoundChoice): FoundChoice => ({
  ...choice,
  label: CONTINUE,
  follows: true,
});

/** A link is a box with an action of its own. Any other choice is made by an enchantment. */
const isLink = ({ box }: FoundChoice) => box.action !== undefined;

/** A button cannot hold another, so this settles what a click does where they lie in each other. */
function resolveNesting(outer: FoundChoice, inner: readonly FoundChoice[]): readonly FoundChoice[] {
  const [first] = inner;
  // Nobody could click on a hook with nothing in it.
  if (!first) return outer.label === "" && !isLink(outer) ? [] : [outer];
  if (inner.length === 1 && first.label === outer.label) {
    if (isLink(first)) return inner;
    return [isLink(outer) ? { ...outer, action: chainActions(first.action, outer.action) } : outer];
  }
  return isLink(outer) && !inner.some(isLink) ? [outer] : [...inner, asContinue(outer)];
}

function fieldName(index: number): string {
  return index === 0 ? ANSWER : `${ANSWER}-${index + 1}`;
}

export function boxLabelOf(box: PageBox): string {
  const wordsOf = ({ children, hidden, unseen }: PageBox): string => {
    if (hidden || unseen) return "";
    const words = children.map((part) => {
      if (part.kind === "box") return wordsOf(part);
      if (part.kind === "picture") return ` ${part.alt || "Picture"} `;
      return part.kind === "text" ? part.text : " ";
    });
    return words.join("");
  };
  return unescapeInput(wordsOf(box)).replace(/\s+/g, " ").trim();
}

/** One click that does two things. Its origin holds both, so that the checker misses neither. */
function chainActions(first: ClickAction, second: ClickAction): ClickAction {
  const origins = [first.origin, second.origin];
  const content = {
    source: origins.map(({ content }) => content?.source).join(),
    body: origins.flatMap(({ content }) => content?.body ?? []),
  };
  return {
    origin: { ...first.origin, calls: origins.flatMap(({ calls }) => calls), content },
    run() {
      first.run();
      second.run();
    },
  };
}

export function pageOffersOf({ dialog, offers }: StoryPage): Offer[] {
  return dialog ? dialogButtonsOf(dialog) : offers.choices.map(({ id, label }) => ({ id, label }));
}

type ShownField = Pick<FieldNode, "control" | "value" | "options">;

export function pageFieldsOf({ dialog, offers }: StoryPage): ReadonlyMap<string, ShownField> {
  if (dialog?.text === undefined) return offers.controls;
  return new Map([[ANSWER, { control: "line", value: dialog.text }]]);
}

/** The fields that the seeker changed. */
export function changedFields(
  { fields = {} }: Move,
  page: StoryPage,
): Pick<InPageMove, "fields"> | Refusal {
  const changed: Record<string, string> = {};
  for (const [name, { control, value, options }] of pageFieldsOf(page)) {
    // A browser sends nothing for a box that is not ticked.
    const entered = control === "box" ? (fields[name] ? TICKED : "") : (fields[name] ?? value);
    if (entered === value) continue;
    if (options && !options.includes(entered)) {
      return { ...refuse(msg("story.chooseOption")), field: name };
    }
    changed[name] = entered;
  }
  return checkFieldLengths(changed) ?? (Object.keys(changed).length > 0 ? { fields: changed } : {});
}
