// The options that a program gives a cell or a page, which are the keys of a game's file. They are
// checked here, and turned into the `PlaceOptions` that the readers of files make directly.

import type { Lesson } from "../../engine/guide.js";
import { element, paragraph } from "../../engine/node.js";
import type { OneOrList, OptionType, OptionTypes, Strictness } from "../../engine/option-types.js";
import {
  BOOLEAN_OPTION,
  checkOptions,
  isObject,
  isString,
  listOf,
  listType,
  oneOrListType,
  optionType,
  STRING_OPTION,
  UNCHECKED,
} from "../../engine/option-types.js";
import {
  isComparisonText,
  parseComparison,
  parseCondition,
  withEntryCondition,
} from "./condition.js";
import type { CounterChange, Roll } from "./counters/rules.js";
import { parseAsk, parseChange, parseRoll } from "./counters/rules.js";
import { ITEMS, type ItemRules, NO_RULES, splitItems } from "./items.js";
import type { PlaceOptions } from "./place-options.js";
import type { Question } from "./question/question.js";
import {
  makeQuestion,
  QUESTION_SETTINGS,
  type QuestionSettings,
} from "./question/question-settings.js";

type Unchanged = "title" | "text" | "countsVisits" | "line" | "plain" | "messages";

/** What a program can say of a cell or a page. A string of items is split at its commas. */
export interface PlaceSettings extends Pick<PlaceOptions, Unchanged>, QuestionSettings {
  /** Items and comparisons, such as "gold >= 6". A seeker needs every one to come in. */
  readonly requires?: OneOrList<string>;
  /** Items and comparisons. Any one of them keeps a seeker out. */
  readonly excludedBy?: OneOrList<string>;
  /** A condition on entering, such as "gold >= 6, not sword". */
  readonly when?: string;
  /** Items that are given on each arrival. */
  readonly adds?: OneOrList<string>;
  /** Items that are given on the first arrival only. */
  readonly addsOnce?: OneOrList<string>;
  readonly removes?: OneOrList<string>;
  /** The five keys about items, as one object of lists. */
  readonly rules?: Partial<ItemRules>;
  /** Written into the seeker's notebook. */
  readonly lesson?: OneOrList<string | Lesson>;
  readonly lessons?: OneOrList<string | Lesson>;
  /** Bars the way on until it is answered. A string needs an `answer` or `pairs` beside it. */
  readonly question?: string | Question | undefined;
  /** Such as "me = 2d6 + skill". */
  readonly roll?: OneOrList<string | Roll>;
  readonly rolls?: OneOrList<string | Roll>;
  /** Such as "{if me > foe} wounds + 1". */
  readonly change?: OneOrList<string | CounterChange>;
  readonly changes?: OneOrList<string | CounterChange>;
  /** A number for this place's words and answers, such as "a = 2..12". */
  readonly draw?: OneOrList<string | Roll>;
  readonly draws?: OneOrList<string | Roll>;
  /** Such as "hero | What is your name?". */
  readonly ask?: string | PlaceOptions["ask"];
  /** An id that this place used to have, so that saves follow it here. */
  readonly was?: OneOrList<string>;
}

const hasLists = (value: unknown, ...keys: string[]) =>
  isObject(value) && keys.every((key) => Array.isArray(value[key]));

const isTextOrParsed = (value: unknown) => isString(value) || (isObject(value) && "name" in value);
const ruleType = (example: string) =>
  oneOrListType(`a string such as "${example}"`, isTextOrParsed);

const NODES = listType("", (node) => isString(node) || (isObject(node) && "kind" in node));
const LESSONS = oneOrListType(
  "a string",
  (one) => isString(one) || hasLists(one, "headline", "body"),
);
const ITEM_LIST = listType('a list such as ["key"]', isString);

export const TEXT = optionType(
  "a string, or a list of nodes",
  (value) => isString(value) || NODES.fits(value),
);

export const PLACE_SETTINGS: OptionTypes<PlaceSettings> = {
  title: STRING_OPTION,
  text: TEXT,
  requires: ITEMS,
  excludedBy: ITEMS,
  when: STRING_OPTION,
  adds: ITEMS,
  addsOnce: ITEMS,
  removes: ITEMS,
  rules: optionType('an object such as { requires: ["key"] }', isObject),
  lesson: LESSONS,
  lessons: LESSONS,
  question: optionType(
    'a string with an "answer" beside it, as in { question: "2 + 2?", answer: "4" }',
    (value) =>
      isString(value) ||
      (hasLists(value, "prompt", "answers", "options", "hints", "reward") &&
        isObject((value as Question).matching)),
  ),
  ...QUESTION_SETTINGS,
  roll: ruleType("blow = 1d6"),
  rolls: ruleType("blow = 1d6"),
  change: ruleType("gold - 6"),
  changes: ruleType("gold - 6"),
  draw: ruleType("a = 2..12"),
  draws: ruleType("a = 2..12"),
  ask: optionType('a string such as "hero | Who goes there?"', isTextOrParsed),
  was: oneOrListType("an id", isString),
  countsVisits: BOOLEAN_OPTION,
  line: UNCHECKED,
  plain: UNCHECKED,
  messages: UNCHECKED,
};

const RULE_TYPES: OptionTypes<ItemRules> = {
  requires: ITEM_LIST,
  excludedBy: ITEM_LIST,
  adds: ITEM_LIST,
  addsOnce: ITEM_LIST,
  removes: ITEM_LIST,
  when: UNCHECKED,
};

/** The options that were ours in the first release. A subclass may have its own use for any other. */
const FIRST_OPTIONS = ["title", "text", "lessons", "rules", "question", "exits"];

/** Checks settings, and gives those that are meant for us. `types` has every key of the class. */
export function checkSettings<Settings extends PlaceSettings>(
  subject: string,
  settings: Settings,
  types: Readonly<Record<string, OptionType>>,
  strictness: Strictness,
): Settings {
  const ours =
    strictness === "none" && isObject(settings) ? omitOwnKeys(settings, types) : settings;
  checkOptions(subject, ours, types, ours === settings ? strictness : "every key");
  if (ours.rules) checkOptions(`${subject}, in "rules"`, ours.rules, RULE_TYPES, strictness);
  if (isString(ours.question)) return ours;
  for (const key in ours) {
    if (!(key in QUESTION_SETTINGS) || ours[key] == null) continue;
    throw new TypeError(`${subject}: "${key}" needs a question. Give "question" as a string.`);
  }
  return ours;
}

/** A key that makes no sense as one of ours is taken to be the subclass's own, such as `points`. */
function omitOwnKeys<Settings extends PlaceSettings>(
  settings: Settings,
  types: Readonly<Record<string, OptionType>>,
): Settings {
  const isOurs = ([key, value]: [string, unknown]) => {
    if (!Object.hasOwn(types, key)) return false;
    if (key in QUESTION_SETTINGS) return isString(settings.question);
    return FIRST_OPTIONS.includes(key) || types[key]?.fits(value);
  };
  return Object.fromEntries(Object.entries(settings).filter(isOurs)) as Settings;
}

/** Parses settings that `checkSettings` has passed. An error names `subject`. */
export function parseSettings(subject: string, settings: PlaceSettings): PlaceOptions {
  const { question, ask } = settings;
  try {
    return {
      title: settings.title,
      text: settings.text,
      lessons: listOf(settings.lesson, settings.lessons).map(parseLesson),
      rules: parseItemRules(settings),
      question: isString(question) ? makeQuestion(question, settings, "en") : question,
      questionIn: isString(question)
        ? (language) => makeQuestion(question, settings, language)
        : undefined,
      rolls: parseEach(listOf(settings.roll, settings.rolls), parseRoll),
      changes: parseEach(listOf(settings.change, settings.changes), parseChange),
      draws: parseEach(listOf(settings.draw, settings.draws), parseRoll),
      ask: isString(ask) ? parseAsk(ask) : ask,
      formerIds: listOf(settings.was),
      countsVisits: settings.countsVisits,
      line: settings.line,
      plain: settings.plain,
      messages: settings.messages,
    };
  } catch (error) {
    if (error instanceof Error) error.message = `${subject}: ${error.message}`;
    throw error;
  }
}

function parseEach<Rule>(rules: readonly (string | Rule)[], parse: (text: string) => Rule) {
  if (!rules.some(isString)) return rules as readonly Rule[];
  return rules.map((rule) => (isString(rule) ? parse(rule) : rule));
}

function parseLesson(lesson: string | Lesson): Lesson {
  if (!isString(lesson)) return lesson;
  return { headline: [lesson], body: [element("blockquote", paragraph(lesson))] };
}

function omitEmptyKeys(rules: Partial<ItemRules>): Partial<ItemRules> {
  return Object.fromEntries(Object.entries(rules).filter(([, list]) => list != null));
}

function parseItemRules(settings: PlaceSettings): ItemRules {
  const { rules, requires, excludedBy, when, adds, addsOnce, removes } = settings;
  const base = rules ? { ...NO_RULES, ...omitEmptyKeys(rules) } : NO_RULES;
  if (!(requires || excludedBy || when || adds || addsOnce || removes)) return base;

  const clauses = (tests: OneOrList<string> | undefined, negated: boolean) =>
    splitItems(tests).map((item) => [
      isComparisonText(item)
        ? parseComparison(item, negated)
        : ({ kind: "item", item, negated } as const),
    ]);
  const effects = {
    ...base,
    adds: [...base.adds, ...splitItems(adds)],
    addsOnce: [...base.addsOnce, ...splitItems(addsOnce)],
    removes: [...base.removes, ...splitItems(removes)],
  };
  return withEntryCondition(effects, [
    ...clauses(requires, false),
    ...clauses(excludedBy, true),
    ...(when ? parseCondition(when) : []),
  ]);
}
