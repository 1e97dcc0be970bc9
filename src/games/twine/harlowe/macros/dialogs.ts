import type { Reply } from "../page/reply.js";
import type { Frame } from "../run/frame.js";
import { fail } from "../story-error.js";
import type { Arguments } from "../values/arguments.js";
import { BINDING, STRING } from "../values/kinds.js";
import { asPlain, asTyped } from "../values/typed-text.js";
import type { Value } from "../values/value.js";
import { fill } from "./binding.js";
import type { Macros } from "./macro.js";
import { MARKUP } from "./parameters.js";

function ask(message: Value, buttons: readonly string[], frame: Frame, text?: string): Reply {
  const { call } = frame;
  return frame.page.ask({ kind: "dialog", message: frame.aside(message), buttons, text, call });
}

/** They are written with Cancel first. An empty name for it leaves it out. */
function takeButtons(args: Arguments): string[] {
  const [cancel, ok] = [args.optional(STRING) ?? "Cancel", args.optional(STRING) ?? "OK"];
  if (ok === "") fail(`The button that agrees to ${args.macro} needs some text.`);
  args.finish();
  return cancel === "" ? [ok] : [ok, cancel];
}

export const DIALOGS: Macros = {
  queries: {
    confirm: (args, frame) => ask(args.next(MARKUP), takeButtons(args), frame).button === 0,
    prompt: (args, frame) => {
      const [message, suggestion] = [args.next(MARKUP), args.next(STRING)];
      const { button, text } = ask(message, takeButtons(args), frame, asPlain(suggestion));
      return button === 0 && text !== undefined ? asTyped(text) : suggestion;
    },
  },
  commands: {
    "dialog alert": (args) => {
      const [binding, message] = [args.optional(BINDING), args.next(MARKUP)];
      const named = args.rest(STRING);
      if (named.includes("")) fail(`Each button of ${args.macro} needs some text.`);
      const buttons = named.length > 0 ? named : ["OK"];
      return (frame) => {
        const { button } = ask(message, buttons, frame);
        fill(binding, buttons[button] ?? "", frame);
      };
    },
  },
};
