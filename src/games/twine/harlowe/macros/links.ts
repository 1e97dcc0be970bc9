import { WEB_ADDRESS } from "../../markup/allow-list.js";
import { Interruption } from "../page/interruption.js";
import type { ActionOrigin, ClickAction, PageBox } from "../page/parts.js";
import type { UndoLog } from "../page/undo-log.js";
import type { PendingHook } from "../run/attach.js";
import type { Frame } from "../run/frame.js";
import { failUnsupported } from "../story-error.js";
import { CHANGER, HOOK_NAME, STRING } from "../values/signature.js";
import { unescapeInput } from "../values/text.js";
import type { Changer } from "../values/value.js";
import { isBlankPiece } from "../walk.js";
import { forEachNamedHook, showHook } from "./hooks.js";
import type { ChangerDefinition, MacroTable } from "./macro.js";
import { escapeLineStart, resolveTextStyles, takeLinkLabel } from "./macro.js";

export function addLinkLabel(label: string, style: Changer | undefined, frame: Frame): PageBox {
  const box = frame.addBox({ looks: resolveTextStyles(style, frame) });
  frame.print(escapeLineStart(label), box);
  return box;
}

/** `click` readies the hook's box, before the hook runs into it. */
const linkChanger =
  (
    click: (hook: PageBox, link: PageBox, undoLog: UndoLog) => void,
    repeats = false,
  ): ChangerDefinition =>
  (args) => {
    const [label, style] = [takeLinkLabel(args), args.optional(CHANGER)];
    const set = ({ frame, origin, reveal }: PendingHook) => {
      const href = findSoleAddress(origin.content, frame);
      const link = addLinkLabel(label, style, frame);
      const run = () => {
        click(frame.box, link, frame.page.undoLog);
        reveal();
      };
      if (href) link.href = href;
      else link.action = { origin, repeats, run };
    };
    return (plan) => plan.gates.push({ shows: true, set });
  };

export const LINK_MACROS: MacroTable = {
  changers: {
    "link link-replace": linkChanger((hook, _link, log) => log.set(hook, "children", [])),
    "link-reveal link-append": linkChanger((_hook, link, log) =>
      log.set(link, "action", undefined),
    ),
    "link-repeat": linkChanger(() => {}, true),
    "link-rerun": linkChanger((hook, link, log) => log.set(hook, "children", [link]), true),
  },
  commands: {
    "link-show": (args) => {
      const [label, names] = [takeLinkLabel(args), args.rest(HOOK_NAME, 1)];
      return (frame) => {
        const link = addLinkLabel(label, undefined, frame);
        link.action = {
          origin: { calls: [{ name: "show", args: names }] },
          run() {
            frame.page.undoLog.set(link, "action", undefined);
            forEachNamedHook(names, showHook, frame.within(frame.box));
          },
        };
      };
    },
  },
};

export function goToAction(to: string): ClickAction {
  return {
    origin: { calls: [{ name: "goto", args: [to] }] },
    to,
    run() {
      throw new Interruption({ kind: "go", to });
    },
  };
}

/** A link to a passage that is not there shows as its words alone. */
export function addPassageLink(to: string, write: (label: Frame) => void, frame: Frame): PageBox {
  const passage = frame.page.passages.find(to);
  const box = frame.addBox(passage ? { action: goToAction(passage.name) } : { looks: ["broken"] });
  if (!passage) frame.page.brokenLinks.set(to, frame.spot);
  write(frame.within(box));
  return box;
}

/** Both parts are markup, unless they are the very name of a passage. */
export function addMarkupLink(label: string, target: string, frame: Frame): PageBox {
  const isName = frame.page.passages.find(target) !== undefined;
  const write = (inner: Frame) =>
    isName && label === target
      ? inner.printVerbatim(label)
      : inner.print(escapeLineStart(label), inner.box);
  return addPassageLink(isName ? target : frame.wordsOf(target), write, frame);
}

export const PASSAGE_LINK_MACROS: MacroTable = {
  commands: {
    "link-goto": (args) => {
      const label = takeLinkLabel(args);
      const target = args.optional(STRING) || label;
      return (frame) => addMarkupLink(label, target, frame);
    },
  },
  changers: {
    "link-reveal-goto": (args) => {
      const label = takeLinkLabel(args);
      const [target, style] = [args.optional(STRING) || label, args.optional(CHANGER)];
      const set = ({ frame, origin, reveal }: PendingHook) => {
        const link = addMarkupLink(label, target, frame);
        const leave = link.action;
        if (!leave) return;
        link.looks = resolveTextStyles(style, frame);
        link.action = {
          origin: { ...origin, calls: [...origin.calls, ...leave.origin.calls] },
          run() {
            frame.page.undoLog.set(link, "action", undefined);
            reveal();
            leave.run();
          },
        };
      };
      return (plan) => plan.gates.push({ shows: true, set });
    },
  },
};

export function requireWebAddress(written: string): string {
  const address = unescapeInput(written).trim();
  if (WEB_ADDRESS.test(address)) return address;
  return failUnsupported("An address that does not begin with http://, https:// or mailto:");
}

/** The address that a hook opens, if that is all that it does. */
export function findSoleAddress(
  content: ActionOrigin["content"],
  frame: Frame,
): string | undefined {
  const body = content?.body ?? [];
  frame.payForSkipping(body);
  const [piece, ...others] = body.filter((piece) => !isBlankPiece(piece));
  const call = piece?.kind === "code" && others.length === 0 ? piece.expression : undefined;
  if (call?.kind !== "call" || !["gotourl", "openurl"].includes(call.name)) return undefined;
  const address = call.args[0] && frame.evaluate(call.args[0]);
  return typeof address === "string" ? requireWebAddress(address) : undefined;
}
