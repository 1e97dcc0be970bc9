import type { Hook } from "../../markup/piece.js";
import { type Box, boxFor, type Content } from "../page/parts.js";
import { boxesOf } from "../page/targets.js";
import { trim } from "../page/trim.js";
import type { Changer } from "../values/value.js";
import type { Frame } from "./frame.js";
import type { Plan, Revision } from "./plan.js";

export function contentOf({ source, children }: Pick<Hook, "source" | "children">): Content {
  return {
    source,
    body: children,
    run: (frame, verbatim) => (verbatim ? frame.printVerbatim(source) : frame.render(children)),
  };
}

/** Puts a hook or a command on the page as its changers say, and says whether anything shows. */
export function attach(
  changer: Changer | undefined,
  content: Content,
  written: Hook | undefined,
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

  const origin = { calls: changer?.calls ?? [], content, scope: outer.scope };
  const pass = (index: number): void => {
    const gate = gates[index];
    if (gate) gate.set({ frame, origin, reveal: () => frame.attempt(() => pass(index + 1)) });
    else if (plan.shown) carryOut(plan, content, frame);
  };
  pass(0);
  return shows;
}

/** A hidden link is still a link once it is shown. */
function stillAttached(changer: Changer | undefined, content: Content): Content {
  return { ...content, run: (frame) => attach(changer, content, undefined, frame) };
}

function carryOut(plan: Plan, content: Content, frame: Frame): void {
  if (plan.revisions.length === 0) fill(revise(frame.box, "append", frame), plan, content, frame);
  for (const { target, how } of plan.revisions) {
    for (const found of boxesOf(target, frame.page)) {
      if (found.hidden) withhold(found, frame);
      const box = revise(found, how, frame);
      box.looks = plan.looks;
      fill(box, plan, content, frame);
      if (frame.collapsing) trim(box);
    }
  }
}

/** What is put into a hidden hook shows, while the hook's own text still waits for `(show:)`. */
function withhold(box: Box, { page: { trail } }: Frame): void {
  trail.set(box, "withheld", box.children);
  trail.set(box, "children", []);
  trail.set(box, "hidden", false);
}

/** Makes room in a box that is already on the page. */
export function revise(target: Box, how: Revision, { page }: Frame): Box {
  const box = boxFor(target);
  const kept = how === "replace" ? [] : target.children;
  page.fuel.spend(1 + kept.length / 50);
  page.trail.set(target, "children", how === "prepend" ? [box, ...kept] : [...kept, box]);
  if (page.played > 0) page.fresh.push(box);
  return box;
}

function fill(box: Box, plan: Plan, content: Content, outer: Frame): void {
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
  if (plan.collapsing) trim(box);
}
