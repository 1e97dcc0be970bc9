import { quote } from "../../../../text/format.js";
import { attachChanger, enterNestedMarkup, hookContentOf } from "../run/attach.js";
import { MacroOutput } from "../run/callables.js";
import type { Frame } from "../run/frame.js";
import { VariableScope } from "../run/variables.js";
import { fail } from "../story-error.js";
import { toHarloweSource } from "../values/describe.js";
import { ANY_VALUE, CHANGER, CODE_HOOK, DATAMAP, STRING } from "../values/signature.js";
import type { Value } from "../values/value.js";
import type { MacroTable } from "./macro.js";

export const PRINT_MACROS: MacroTable = {
  commands: {
    print: (args) => {
      const value = args.next(ANY_VALUE);
      return (frame) => frame.print(value);
    },
    "verbatim-print v6m-print": (args) => {
      const value = args.next(ANY_VALUE);
      return (frame) =>
        typeof value === "string" ? frame.printVerbatim(value) : frame.print(value);
    },
    "verbatim-source v6m-source": (args) => {
      const value = args.next(ANY_VALUE);
      return (frame) => frame.printVerbatim(toHarloweSource(value));
    },
    display: (args) => {
      const name = args.next(STRING);
      return (frame) => {
        const passage = frame.page.passages.find(name);
        if (!passage) fail(`There is no passage called ${quote(name)} to display.`);
        const inner = frame.within(frame.addBox());
        inner.collapsing = false;
        enterNestedMarkup(inner);
        inner.render(passage.body);
      };
    },
  },
  changers: {
    "verbatim v6m": () => (plan) => {
      plan.verbatim = true;
    },
    collapse: () => (plan) => {
      plan.collapsing = true;
    },
  },
};

/** The command that a custom macro gives. The parser reads no name with a dot, so no story can write it. */
const OUTPUT_HOOK_COMMAND = "output.hook";

function returnFromMacro(value: MacroOutput["value"], frame: Frame): never {
  if (!frame.macro) fail("This belongs in the code of a (macro:).");
  if (!frame.macro.isRunning) fail("The (macro:) that this belongs to has already ended.");
  throw new MacroOutput(value);
}

export const OUTPUT_MACROS: MacroTable = {
  queries: {
    "output-data out-data": (args, frame) => returnFromMacro(args.next(ANY_VALUE), frame),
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
          returnFromMacro({ type: "command", name: OUTPUT_HOOK_COMMAND, args }, frame);
        },
      }),
  },
  commands: {
    error: (args) => {
      const error = args.next(STRING);
      return (frame) => returnFromMacro({ error }, frame);
    },
    [OUTPUT_HOOK_COMMAND]: (args) => {
      const [code, locals, changer] = [
        args.next(CODE_HOOK),
        args.next(DATAMAP),
        args.next(CHANGER),
      ];
      return (outer) => {
        const frame = outer.within(outer.addBox(), new VariableScope());
        for (const [name, value] of locals.entries) frame.scope.declare(String(name), value);
        frame.spend(code.source.length / 10);
        const children = frame.page.passages.markup(code.source);
        attachChanger(changer, hookContentOf({ source: code.source, children }), undefined, frame);
      };
    },
  },
};
