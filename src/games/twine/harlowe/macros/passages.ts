import { quote } from "../../../../text/format.js";
import type { Passage } from "../../story-text.js";
import { countVisits, passageHistoryOf } from "../progress.js";
import type { Frame } from "../run/frame.js";
import { fail } from "../story-error.js";
import type { CallExpression } from "../syntax/ast.js";
import { costOfText } from "../values/runtime.js";
import { ANY_VALUE, INTEGER, LAMBDA, STRING, unionType } from "../values/signature.js";
import type { CodeValue, Datamap, DatamapKey, Value } from "../values/value.js";
import { hasType } from "../values/value.js";
import { addMarkupLink } from "./links.js";
import { doNothing, type MacroTable } from "./macro.js";

const METADATA_MACROS = ["storylet", "urgency", "exclusivity", "metadata"];

/** Its name, tags and source, and whatever its metadata macros say about it. */
function passageToDatamap({ name, tags, text, body }: Passage, frame: Frame): Datamap {
  frame.spend(1 + body.length / 10);
  const calls = body.flatMap((piece) =>
    piece.kind === "code" && piece.expression.kind === "call" ? piece.expression : [],
  );
  // Metadata may ask for its own passage, by a way that takes two levels' worth of the stack.
  const metadata = calls.flatMap((call) => frame.descend(() => evaluateMetadata(call, frame), 2));
  const entries = new Map<DatamapKey, Value>(metadata);
  // The source of a long passage is cut, or its name could not be asked for either.
  entries.set("name", name).set("tags", tags).set("source", text.slice(0, 20_000));
  return { type: "datamap", entries: [...entries] };
}

function evaluateMetadata(
  { name, args }: CallExpression,
  frame: Frame,
): (readonly [DatamapKey, Value])[] {
  if (!METADATA_MACROS.includes(name)) return [];
  if (name !== "metadata") return args[0] ? [[name, frame.evaluate(args[0])]] : [];
  const map = frame.evaluate({ kind: "call", name: "dm", written: name, args }) as Datamap;
  return [...map.entries];
}

function filterPassages(passages: readonly Passage[], where: CodeValue | undefined, frame: Frame) {
  frame.spend(passages.length);
  const lambda = where && frame.lambda(where);
  return passages.filter(
    (passage, index) => lambda?.passes(passageToDatamap(passage, frame), index + 1) ?? true,
  );
}

function requirePassage(name: string, frame: Frame): Passage {
  frame.spend(costOfText(name.length));
  return frame.page.passages.find(name) ?? fail(`There is no passage called ${quote(name)}.`);
}

function listHistory(where: CodeValue | undefined, frame: Frame): string[] {
  const { passages, progress } = frame.page;
  const left = passageHistoryOf(progress.entry).flatMap((name) => passages.find(name) ?? []);
  return filterPassages(left, where, frame).map(({ name }) => name);
}

export const PASSAGE_MACROS: MacroTable = {
  queries: {
    history: (args, frame) => listHistory(args.optional(LAMBDA), frame),
    visited: (args, frame) => {
      const { page } = frame;
      const wanted = args.next(unionType(STRING, LAMBDA));
      if (typeof wanted === "string") {
        return countVisits(requirePassage(wanted, frame).name, page.progress.entry) > 0;
      }
      return (
        listHistory(wanted, frame).length + filterPassages([page.passage], wanted, frame).length > 0
      );
    },
    passage: (args, frame) => {
      const name = args.optional(STRING);
      return passageToDatamap(
        name === undefined ? frame.page.passage : requirePassage(name, frame),
        frame,
      );
    },
    passages: (args, frame) =>
      filterPassages(frame.page.passages.sorted, args.optional(LAMBDA), frame).map((passage) =>
        passageToDatamap(passage, frame),
      ),
  },
};

/** The most urgent first. Only the most exclusive are open at all. */
function findOpenStorylets(where: CodeValue | undefined, frame: Frame) {
  const open = filterPassages(frame.page.passages.storylets, where, frame).flatMap((passage) => {
    const datamap = passageToDatamap(passage, frame);
    const facts = new Map(datamap.entries);
    const [when, asker] = [facts.get("storylet"), frame.within(frame.box)];
    asker.subject = passage.name;
    if (!hasType(when, "lambda") || !asker.lambda(when).passes(true, 1)) return [];
    const rank = (name: string) => Number(facts.get(name)) || 0;
    return { passage, datamap, urgency: rank("urgency"), exclusivity: rank("exclusivity") };
  });
  const highest = open.reduce((most, { exclusivity }) => Math.max(most, exclusivity), -Infinity);
  return open
    .filter(({ exclusivity }) => exclusivity === highest)
    .toSorted((a, b) => b.urgency - a.urgency);
}

export const STORYLET_MACROS: MacroTable = {
  queries: {
    "open-storylets": (args, frame) =>
      findOpenStorylets(args.optional(LAMBDA), frame).map(({ datamap }) => datamap),
  },
  commands: {
    "storylet urgency exclusivity metadata": (args) => args.rest(ANY_VALUE) && doNothing,
    "link-storylet": (args) => {
      const [label, which] = [args.optional(STRING), args.next(unionType(INTEGER, LAMBDA))];
      const otherwise = args.optional(STRING) ?? "";
      return (frame) => {
        const chosen =
          typeof which === "number"
            ? findOpenStorylets(undefined, frame).at(which > 0 ? which - 1 : which)
            : findOpenStorylets(which, frame)[0];
        if (chosen) addMarkupLink(label || chosen.passage.name, chosen.passage.name, frame);
        else frame.print(otherwise);
      };
    },
  },
};
