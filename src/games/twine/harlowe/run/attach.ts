import type { TextStyle } from "../../../../engine/node.js";
import type { HookPiece } from "../../markup/piece.js";
import type { ActionOrigin, HookContent, PageBox } from "../page/parts.js";
import { createBox, trimBox } from "../page/parts.js";
import { findTargetBoxes, type MacroTarget } from "../page/targets.js";
import { fail } from "../story-error.js";
import type { Changer, Value } from "../values/value.js";
import type { Frame } from "./frame.js";

export function hookContentOf({
  source,
  children,
}: Pick<HookPiece, "source" | "children">): HookContent {
  return {
    source,
    body: children,
    run: (frame, verbatim) => (verbatim ? frame.printVerbatim(source) : frame.render(children)),
  };
}

/** Puts a hook or a command on the page as its changers say, and says whether anything shows. */
export function attachChanger(
  changer: Changer | undefined,
  content: HookContent,
  written: HookPiece | undefined,
  outer: Frame,
): boolean {
  const plan = outer.plan(changer);
  const { looks, unseen, gates } = plan;
  const box = outer.addBox({ tag: plan.isBlock ? "div" : "span", looks, unseen });
  const frame = outer.within(box, outer.scope);
  frame.collapsing ||= plan.collapsing ?? false;
  const shows = plan.shown && gates.every((gate) => gate.shows);
  // A click or a timer brings out even a hook that is written hidden.
  box.hidden = gates.length === 0 ? !shows || !!written?.hidden : shows && !!written?.hidden;
  box.hook = {
    name: plan.name ?? written?.name,
    content: box.hidden && gates.length > 0 ? stillAttached(changer, content) : content,
    frame,
    ran: !box.hidden,
  };
  if (box.hidden) return shows;

  const origin = { calls: changer?.calls ?? [], content, scope: outer.scope, box };
  const pass = (index: number): void => {
    const gate = gates[index];
    const reveal = () => {
      // A further gate adds its link to this box directly, so the undo log needs the list as it is.
      if (gates[index + 1]) frame.page.undoLog.set(box, "children", [...box.children]);
      frame.attempt(() => pass(index + 1));
    };
    if (gate) gate.set({ frame, origin, reveal });
    else if (plan.shown) runPlan(plan, content, frame);
  };
  pass(0);
  return shows;
}

/** A hidden link is still a link once it is shown. */
function stillAttached(changer: Changer | undefined, content: HookContent): HookContent {
  return { ...content, run: (frame) => attachChanger(changer, content, undefined, frame) };
}

function runPlan(plan: HookPlan, content: HookContent, frame: Frame): void {
  if (plan.revisions.length === 0)
    fillBox(addRevisionBox(frame.box, "append", frame), plan, content, frame);
  for (const { target, how } of plan.revisions) {
    for (const found of findTargetBoxes(target, frame.page)) {
      if (found.hidden) withhold(found, frame);
      const box = addRevisionBox(found, how, frame);
      box.looks = plan.looks;
      fillBox(box, plan, content, frame);
      if (frame.collapsing) trimBox(box);
    }
  }
}

/** What is put into a hidden hook shows, while the hook's own text still waits for `(show:)`. */
function withhold(box: PageBox, { page: { undoLog } }: Frame): void {
  undoLog.set(box, "withheld", box.children);
  undoLog.set(box, "children", []);
  undoLog.set(box, "hidden", false);
}

/** Adds an empty box to one that is already on the page, for new output to go into. */
export function addRevisionBox(target: PageBox, how: Revision, { page }: Frame): PageBox {
  const box = createBox(target);
  const kept = how === "replace" ? [] : target.children;
  page.budget.spend(1 + kept.length / 50);
  page.undoLog.set(target, "children", how === "prepend" ? [box, ...kept] : [...kept, box]);
  if (page.played > 0) page.fresh.push(box);
  return box;
}

function fillBox(box: PageBox, plan: HookPlan, content: HookContent, outer: Frame): void {
  const rounds = Math.min(...Array.from(plan.loops.values(), ({ length }) => length));
  const added = (how: Revision) => plan.additions.filter((addition) => addition.how === how);
  for (let round = 0; round < (plan.loops.size > 0 ? rounds : 1); round++) {
    outer.spend(1);
    const frame = outer.within(box);
    for (const [name, values] of plan.loops) frame.scope.declare(name, values[round]);
    const instead = added("replace").at(-1);
    for (const { markup } of added("prepend").toReversed()) frame.print(markup);
    if (instead) frame.print(instead.markup);
    else content.run(frame, plan.verbatim);
    for (const { markup } of added("append")) frame.print(markup);
  }
  if (plan.collapsing) trimBox(box);
}

/** As in Harlowe, which takes any deeper nesting to be a passage that displays itself. */
const MAX_MARKUP_DEPTH = 50;

export function enterNestedMarkup(frame: Frame): void {
  if (++frame.markupDepth <= MAX_MARKUP_DEPTH) return;
  fail(`This shows itself, or goes more than ${MAX_MARKUP_DEPTH} passages or strings deep.`);
}

export type Revision = "replace" | "append" | "prepend";

/** A hook that is waiting for a click or a timer. */
export interface PendingHook {
  /** Its box is the hook's own. */
  readonly frame: Frame;
  readonly origin: ActionOrigin;
  /** Runs the hook, after whatever its box holds. */
  reveal(): void;
}

/** What some changers, taken together, will do to a hook. Each writes its part into this. */
export interface HookPlan {
  shown: boolean;
  name?: string;
  looks: TextStyle[];
  isBlock?: boolean;
  unseen?: boolean;
  collapsing?: boolean;
  verbatim?: boolean;
  /** Temporary variables, each with its value in every round of the loop. */
  readonly loops: Map<string, readonly Value[]>;
  /** Where the hook's output goes, if not into the hook. */
  revisions: readonly { readonly target: MacroTarget; readonly how: Revision }[];
  /** Markup to run before, after or instead of the hook's own. */
  readonly additions: { readonly markup: Value; readonly how: Revision }[];
  /** What must happen before the hook runs. A link shows meanwhile, and a timer does not. */
  readonly gates: { readonly shows: boolean; set(waiting: PendingHook): void }[];
}
