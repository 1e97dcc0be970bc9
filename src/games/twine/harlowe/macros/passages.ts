import { quote } from "../../../../text/format.js";
import { passagesLeft, visitsTo } from "../../history.js";
import type { Passage } from "../../story-text.js";
import type { Frame } from "../run/frame.js";
import { fail } from "../story-error.js";
import type { Call } from "../syntax/expression.js";
import { either, LAMBDA, STRING } from "../values/kinds.js";
import { costOfText } from "../values/size.js";
import type { Datamap, Key, Source, Value } from "../values/value.js";
import type { Macros } from "./macro.js";

const METADATA = ["storylet", "urgency", "exclusivity", "metadata"];

/** Its name, tags and source, and whatever its metadata macros say about it. */
export function datamapOf({ name, tags, text, body }: Passage, frame: Frame): Datamap {
  frame.spend(1 + body.length / 10);
  const calls = body.flatMap((piece) =>
    piece.kind === "code" && piece.expression.kind === "call" ? piece.expression : [],
  );
  // Metadata may ask for its own passage, by a way that takes two levels' worth of the stack.
  const metadata = calls.flatMap((call) => frame.deeper(() => metadataOf(call, frame), 2));
  const entries = new Map<Key, Value>(metadata);
  // The source of a long passage is cut, or its name could not be asked for either.
  entries.set("name", name).set("tags", tags).set("source", text.slice(0, 20_000));
  return { type: "datamap", entries: [...entries] };
}

function metadataOf({ name, args }: Call, frame: Frame): (readonly [Key, Value])[] {
  if (!METADATA.includes(name)) return [];
  if (name !== "metadata") return args[0] ? [[name, frame.evaluate(args[0])]] : [];
  const map = frame.evaluate({ kind: "call", name: "dm", written: name, args }) as Datamap;
  return [...map.entries];
}

export function filtered(passages: readonly Passage[], where: Source | undefined, frame: Frame) {
  frame.spend(passages.length);
  const lambda = where && frame.lambda(where);
  return passages.filter(
    (passage, index) => lambda?.passes(datamapOf(passage, frame), index + 1) ?? true,
  );
}

function passageCalled(name: string, frame: Frame): Passage {
  frame.spend(costOfText(name.length));
  return frame.page.library.find(name) ?? fail(`There is no passage called ${quote(name)}.`);
}

function history(where: Source | undefined, frame: Frame): string[] {
  const { library, progress } = frame.page;
  const passages = passagesLeft(progress.entry).flatMap((name) => library.find(name) ?? []);
  return filtered(passages, where, frame).map(({ name }) => name);
}

export const PASSAGES: Macros = {
  queries: {
    history: (args, frame) => history(args.optional(LAMBDA), frame),
    visited: (args, frame) => {
      const { page } = frame;
      const wanted = args.next(either(STRING, LAMBDA));
      if (typeof wanted === "string") {
        return visitsTo(passageCalled(wanted, frame).name, page.progress.entry) > 0;
      }
      return history(wanted, frame).length + filtered([page.passage], wanted, frame).length > 0;
    },
    passage: (args, frame) => {
      const name = args.optional(STRING);
      return datamapOf(name === undefined ? frame.page.passage : passageCalled(name, frame), frame);
    },
    passages: (args, frame) =>
      filtered(frame.page.library.sorted, args.optional(LAMBDA), frame).map((passage) =>
        datamapOf(passage, frame),
      ),
  },
};
