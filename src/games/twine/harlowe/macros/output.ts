import { attach, contentOf } from "../run/attach.js";
import { Output } from "../run/custom-macro.js";
import type { Frame } from "../run/frame.js";
import { Scope } from "../run/scope.js";
import { fail } from "../story-error.js";
import { ANYTHING, CHANGER, CODE_HOOK, DATAMAP, STRING } from "../values/kinds.js";
import type { Value } from "../values/value.js";
import type { Macros } from "./macro.js";

/** The command that a custom macro gives. The parser reads no name with a dot, so no story can write it. */
const PRINTED = "output.hook";

function end(value: Output["value"], frame: Frame): never {
  if (!frame.macro) fail("This belongs in the code of a (macro:).");
  if (!frame.macro.isRunning) fail("The (macro:) that this belongs to has already ended.");
  throw new Output(value);
}

export const OUTPUT: Macros = {
  queries: {
    "output-data out-data": (args, frame) => end(args.next(ANYTHING), frame),
  },
  changers: {
    "output out": () => (plan) =>
      plan.gates.unshift({
        shows: false,
        set({ frame, origin }) {
          const args: Value[] = [
            { type: "code hook", source: origin.content?.source ?? "" },
            { type: "datamap", entries: [...frame.scope.visible()] },
            {
              type: "changer",
              calls: origin.calls.filter(({ name }) => !/^out(put)?$/.test(name)),
            },
          ];
          end({ type: "command", name: PRINTED, args }, frame);
        },
      }),
  },
  commands: {
    error: (args) => {
      const error = args.next(STRING);
      return (frame) => end({ error }, frame);
    },
    [PRINTED]: (args) => {
      const [code, temporaries, changer] = [
        args.next(CODE_HOOK),
        args.next(DATAMAP),
        args.next(CHANGER),
      ];
      return (outer) => {
        const frame = outer.within(outer.addBox(), new Scope());
        for (const [name, value] of temporaries.entries) frame.scope.declare(String(name), value);
        frame.spend(code.source.length / 10);
        const children = frame.page.library.markup(code.source);
        attach(changer, contentOf({ source: code.source, children }), undefined, frame);
      };
    },
  },
};
