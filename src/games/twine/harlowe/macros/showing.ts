import type { Box, Hooked } from "../page/parts.js";
import { boxesOf } from "../page/targets.js";
import { contentOf, revise } from "../run/attach.js";
import type { Frame } from "../run/frame.js";
import { quoting } from "../run/print.js";
import { HOOK_NAME } from "../values/kinds.js";
import type { HookName } from "../values/value.js";
import type { CommandRule, Macros } from "./macro.js";

type Act = (box: Box, frame: Frame) => void;

const isHidden = ({ hidden, withheld }: Box) => hidden || withheld !== undefined;

export function show(box: Box, frame: Frame): void {
  if (!isHidden(box)) return;
  const { trail, fresh } = frame.page;
  trail.set(box, "children", box.withheld ?? box.children);
  trail.set(box, "withheld", undefined);
  trail.set(box, "hidden", false);
  if (box.hook?.ran) fresh.push(box);
  else if (box.hook) runAgain(box, box.hook, frame);
}

function hide(box: Box, { page }: Frame): void {
  if (!isHidden(box)) page.trail.set(box, "hidden", true);
}

function rerun(box: Box, frame: Frame): void {
  const { passageBox, main, passage } = frame.page;
  if (box === passageBox) {
    const content = contentOf({ source: passage.text, children: passage.body });
    runAgain(main, { name: undefined, content, frame, ran: true }, frame);
  } else if (box.hook && !isHidden(box)) {
    runAgain(box, box.hook, frame);
  }
}

function runAgain(box: Box, hook: Hooked, frame: Frame): void {
  frame.page.trail.set(hook, "ran", true);
  const inner = hook.frame.within(box);
  inner.quotations = frame.quotations;
  quoting(inner);
  inner.box = revise(box, "replace", frame);
  inner.timer = frame.timer;
  hook.content.run(inner);
}

export function eachNamed(names: readonly HookName[], act: Act, frame: Frame): void {
  for (const box of names.flatMap((name) => boxesOf(name, frame.page))) act(box, frame);
}

const onHooks =
  (act: Act): CommandRule =>
  (args) => {
    const names = args.rest(HOOK_NAME, 1);
    return (frame) => eachNamed(names, act, frame);
  };

export const SHOWING: Macros = {
  commands: { show: onHooks(show), hide: onHooks(hide), rerun: onHooks(rerun) },
};
