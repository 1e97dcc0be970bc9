import type { Frame } from "../run/frame.js";
import { ANYTHING, either, LAMBDA, STRING, WHOLE } from "../values/kinds.js";
import { is, type Source } from "../values/value.js";
import { type Macros, nothing } from "./macro.js";
import { addWrittenLink } from "./passage-links.js";
import { datamapOf, filtered } from "./passages.js";

/** The most urgent first. Only the most exclusive are open at all. */
function openStorylets(where: Source | undefined, frame: Frame) {
  const open = filtered(frame.page.library.storylets, where, frame).flatMap((passage) => {
    const datamap = datamapOf(passage, frame);
    const facts = new Map(datamap.entries);
    const [when, asker] = [facts.get("storylet"), frame.within(frame.box)];
    asker.subject = passage.name;
    if (!is(when, "lambda") || !asker.lambda(when).passes(true, 1)) return [];
    const rank = (name: string) => Number(facts.get(name)) || 0;
    return { passage, datamap, urgency: rank("urgency"), exclusivity: rank("exclusivity") };
  });
  const highest = open.reduce((most, { exclusivity }) => Math.max(most, exclusivity), -Infinity);
  return open
    .filter(({ exclusivity }) => exclusivity === highest)
    .toSorted((a, b) => b.urgency - a.urgency);
}

export const STORYLETS: Macros = {
  queries: {
    "open-storylets": (args, frame) =>
      openStorylets(args.optional(LAMBDA), frame).map(({ datamap }) => datamap),
  },
  commands: {
    "storylet urgency exclusivity metadata": (args) => args.rest(ANYTHING) && nothing,
    "link-storylet": (args) => {
      const [label, which] = [args.optional(STRING), args.next(either(WHOLE, LAMBDA))];
      const otherwise = args.optional(STRING) ?? "";
      return (frame) => {
        const chosen =
          typeof which === "number"
            ? openStorylets(undefined, frame).at(which > 0 ? which - 1 : which)
            : openStorylets(which, frame)[0];
        if (chosen) addWrittenLink(label || chosen.passage.name, chosen.passage.name, frame);
        else frame.print(otherwise);
      };
    },
  },
};
