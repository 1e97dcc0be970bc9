import type { Box } from "../page/parts.js";
import { boxesOf } from "../page/targets.js";
import { revise } from "../run/attach.js";
import type { Frame } from "../run/frame.js";
import type { Revision } from "../run/plan.js";
import { quoting } from "../run/print.js";
import { fail } from "../story-error.js";
import { looseName } from "../syntax/expression.js";
import { HOOK_NAME, STRING } from "../values/kinds.js";
import type { HookName } from "../values/value.js";
import type { ChangerRule, CommandRule, Macros } from "./macro.js";
import { MARKUP, TARGET } from "./parameters.js";

export function show(names: readonly HookName[], frame: Frame): void {
  for (const box of named(names, frame)) {
    if (!box.hidden) continue;
    frame.page.trail.set(box, "hidden", false);
    if (box.hook?.ran) frame.page.fresh.push(box);
    else rerun(box, frame);
  }
}

function rerun(box: Box, frame: Frame): void {
  const { hook } = box;
  if (!hook || box.hidden) return;
  frame.page.trail.set(hook, "ran", true);
  const inner = hook.frame.within(box);
  inner.quotations = frame.quotations;
  quoting(inner);
  inner.box = revise(box, "replace", frame);
  inner.timer = frame.timer;
  hook.content.run(inner);
}

function named(names: readonly HookName[], frame: Frame): Box[] {
  return names.flatMap((name) => boxesOf(name, frame.page));
}

const onHooks =
  (act: (names: HookName[], frame: Frame) => void): CommandRule =>
  (args) => {
    const names = args.rest(HOOK_NAME, 1);
    return (frame) => act(names, frame);
  };

const revising =
  (how: Revision): ChangerRule =>
  (args) => {
    const revisions = args.rest(TARGET, 1).map((target) => ({ target, how }));
    return (plan) => {
      plan.revisions = [...plan.revisions, ...revisions];
    };
  };

const adding =
  (how: Revision): ChangerRule =>
  (args) => {
    const markup = args.next(MARKUP);
    return (plan) => plan.additions.push({ markup, how });
  };

export const HOOKS: Macros = {
  changers: {
    replace: revising("replace"),
    append: revising("append"),
    prepend: revising("prepend"),
    "replace-with": adding("replace"),
    "append-with": adding("append"),
    "prepend-with": adding("prepend"),
    hook: (args) => {
      const name = looseName(args.next(STRING));
      return (plan) => {
        plan.name = name;
      };
    },
  },
  commands: {
    show: onHooks(show),
    rerun: onHooks((names, frame) => {
      for (const box of named(names, frame)) rerun(box, frame);
    }),
    hide: onHooks((names, frame) => {
      for (const box of named(names, frame)) frame.page.trail.set(box, "hidden", true);
    }),
    "assert-exists": (args) => {
      const target = args.next(TARGET);
      return ({ page }) => boxesOf(target, page).length > 0 || fail("That is not on the page.");
    },
  },
  queries: {
    "hooks-named": (args) => ({
      type: "hook name",
      names: [{ name: looseName(args.next(STRING)) }],
    }),
  },
};
