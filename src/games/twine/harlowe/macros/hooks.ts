import type { HookInstance, PageBox } from "../page/parts.js";
import { findTargetBoxes } from "../page/targets.js";
import { addRevisionBox, enterNestedMarkup, hookContentOf, type Revision } from "../run/attach.js";
import type { Frame } from "../run/frame.js";
import { fail } from "../story-error.js";
import { normaliseName } from "../syntax/ast.js";
import { HOOK_NAME, STRING, takeString } from "../values/signature.js";
import type { HookName } from "../values/value.js";
import type { ChangerDefinition, CommandDefinition, MacroTable } from "./macro.js";
import { HOOK_OR_TEXT, STRING_OR_CODE_HOOK } from "./macro.js";

const revisionChanger =
  (how: Revision): ChangerDefinition =>
  (args) => {
    const revisions = args.rest(HOOK_OR_TEXT, 1).map((target) => ({ target, how }));
    return (plan) => {
      plan.revisions = [...plan.revisions, ...revisions];
    };
  };

const additionChanger =
  (how: Revision): ChangerDefinition =>
  (args) => {
    const markup = args.next(STRING_OR_CODE_HOOK);
    return (plan) => plan.additions.push({ markup, how });
  };

export const HOOK_MACROS: MacroTable = {
  changers: {
    replace: revisionChanger("replace"),
    append: revisionChanger("append"),
    prepend: revisionChanger("prepend"),
    "replace-with": additionChanger("replace"),
    "append-with": additionChanger("append"),
    "prepend-with": additionChanger("prepend"),
    hook: (args) => {
      const name = normaliseName(args.next(STRING));
      return (plan) => {
        plan.name = name;
      };
    },
  },
  commands: {
    "assert-exists": (args) => {
      const target = args.next(HOOK_OR_TEXT);
      return ({ page }) =>
        findTargetBoxes(target, page).length > 0 || fail("That is not on the page.");
    },
  },
  queries: {
    "hooks-named": (args, frame) => ({
      type: "hook name",
      names: [{ name: normaliseName(takeString(args, frame)) }],
    }),
  },
};

type HookOperation = (box: PageBox, frame: Frame) => void;

const isHidden = ({ hidden, withheld }: PageBox) => hidden || withheld !== undefined;

export function showHook(box: PageBox, frame: Frame): void {
  if (!isHidden(box)) return;
  const { undoLog, fresh } = frame.page;
  undoLog.set(box, "children", box.withheld ?? box.children);
  undoLog.set(box, "withheld", undefined);
  undoLog.set(box, "hidden", false);
  if (box.hook?.ran) fresh.push(box);
  else if (box.hook) runHookInto(box, box.hook, frame);
}

function hideHook(box: PageBox, { page }: Frame): void {
  if (!isHidden(box)) page.undoLog.set(box, "hidden", true);
}

function rerunHook(box: PageBox, frame: Frame): void {
  const { passageBox, main, passage } = frame.page;
  if (box === passageBox) {
    const content = hookContentOf({ source: passage.text, children: passage.body });
    runHookInto(main, { name: undefined, content, frame, ran: true }, frame);
  } else if (box.hook && !isHidden(box)) {
    runHookInto(box, box.hook, frame);
  }
}

function runHookInto(box: PageBox, hook: HookInstance, frame: Frame): void {
  frame.page.undoLog.set(hook, "ran", true);
  const inner = hook.frame.within(box);
  inner.markupDepth = frame.markupDepth;
  enterNestedMarkup(inner);
  inner.box = addRevisionBox(box, "replace", frame);
  inner.timer = frame.timer;
  hook.content.run(inner);
}

export function forEachNamedHook(names: readonly HookName[], act: HookOperation, frame: Frame) {
  for (const box of names.flatMap((name) => findTargetBoxes(name, frame.page))) act(box, frame);
}

const command =
  (act: HookOperation): CommandDefinition =>
  (args) => {
    const names = args.rest(HOOK_NAME, 1);
    return (frame) => forEachNamedHook(names, act, frame);
  };

export const VISIBILITY_MACROS: MacroTable = {
  commands: { show: command(showHook), hide: command(hideHook), rerun: command(rerunHook) },
};
