import { quote } from "../../../../text/format.js";
import { enterNestedMarkup } from "../run/attach.js";
import { fail } from "../story-error.js";
import { toHarloweSource } from "../values/describe.js";
import { ANY_VALUE, STRING } from "../values/signature.js";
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
        const passage = frame.page.library.find(name);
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
