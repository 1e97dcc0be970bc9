import type { Lesson } from "../../engine/guide.js";
import { type ElementNode, element } from "../../engine/node.js";
import type { PlaceOptions } from "../../games/adventure/place-state.js";
import type { Prose } from "../../games/adventure/prose.js";
import { quote } from "../../text/format.js";
import { blocksOf } from "./blocks.js";
import { readBody, type WrittenChoice } from "./body.js";
import type { Draft } from "./draft.js";
import { readInline } from "./inline.js";
import type { SectionKind } from "./keys.js";
import { readQuestion } from "./question.js";
import type { Section } from "./sections.js";
import { readSettings, type Setting, type Settings } from "./settings.js";

/** What pages and cells have in common. */
export interface WrittenPlace {
  readonly options: PlaceOptions & { readonly text: readonly Prose[] };
  readonly settings: Settings;
  readonly choices: readonly WrittenChoice[];
}

export function readPlace(
  section: Section,
  kind: SectionKind,
  decimalMark: string,
  draft: Draft,
): WrittenPlace {
  const { settings, prose } = readSettings(section.lines, kind, draft);
  const question = readQuestion(settings, decimalMark, draft);
  const { text, choices, conditions } = readBody(blocksOf(prose, draft), draft);

  const testing = (kind: string) =>
    conditions.filter(({ when }) => when.flat().some((test) => test.kind === kind));
  for (const { line } of settings.one("question") ? [] : testing("solved")) {
    const mend = "To test a question elsewhere, give it a reward and name that item.";
    draft.error(line, `"solved" is about this ${kind}'s own question, and it has none. ${mend}`);
  }

  const options = {
    text,
    question,
    line: section.line,
    lessons: settings.all("lesson").map((lesson) => readLesson(lesson, draft)),
    countsVisits: testing("first visit").length > 0,
    rules: {
      requires: settings.values("requires"),
      excludedBy: settings.values("excluded by"),
      adds: settings.values("adds"),
      addsOnce: settings.values("adds once"),
      removes: settings.values("removes"),
    },
  };
  return { options, settings, choices };
}

/** Call this once every place has claimed its present name, which outranks any earlier one. */
export function claimEarlierNames(id: string, settings: Settings, draft: Draft): void {
  for (const { value, line } of settings.all("was")) {
    const owner = draft.places.claim(value, id);
    if (owner === id) continue;
    const mend = "Remove this line, or rename that place.";
    draft.warning(
      line,
      `${quote(value)} names ${quote(owner)}, so no save follows it here. ${mend}`,
    );
  }
}

function readLesson({ value, line }: Setting, draft: Draft): Lesson {
  const headline = readInline(value, line, draft);
  const words: ElementNode = { kind: "element", tag: "p", children: headline };
  return { headline, body: [element("blockquote", words)] };
}
