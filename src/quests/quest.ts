import { type Node, paragraphs } from "../engine/node.js";
import type { OptionTypes } from "../engine/option-types.js";
import {
  BOOLEAN_OPTION,
  checkOptions,
  checkValue,
  isObject,
  isString,
  listType,
  optionType,
  STRING_OPTION,
  UNCHECKED,
} from "../engine/option-types.js";
import type { GameEvent } from "../engine/state.js";
import type { Translatable } from "../text/language.js";
import { msg } from "../text/message.js";
import { nameKey } from "../text/names.js";

/** The event that each verb of a game file counts. Any other verb counts events of its own name. */
export const OBJECTIVE_VERBS = new Map([
  ["visit", "entered"],
  ["solve", "solved"],
  ["have", "gained"],
  ["win", "won"],
  ["finish", "finished"],
]);

interface ObjectiveOptions extends Translatable {
  /** `visit`, `solve`, `have`, `win`, `finish`, or the type of an event of the game's own. */
  readonly verb: string;
  readonly target: string;
  /** Counted from acceptance. Without a count, once is enough, even before accepting. */
  readonly count?: number | undefined;
  readonly label?: string | undefined;
}

/** The part of a game's event that objectives look at. Saves call these `deeds`. */
export type QuestEvent = Pick<GameEvent, "type" | "target">;

/** A counter with a goal. Its event identifies it, so editing a quest never mixes counts up. */
export interface Objective extends QuestEvent, Translatable {
  readonly goal: number;
  /** Whether only the events since acceptance count. */
  readonly counted: boolean;
  readonly label: string;
}

function makeObjective({ verb, target, count, label, messages }: ObjectiveOptions): Objective {
  if (count !== undefined && (!Number.isSafeInteger(count) || count < 1)) {
    throw new RangeError(`An objective's count is a whole number of at least 1, not ${count}.`);
  }
  const standard =
    OBJECTIVE_VERBS.has(verb) && !label ? [msg("objective.standard", { verb, target })] : undefined;
  return {
    messages: messages ?? standard,
    type: OBJECTIVE_VERBS.get(verb) ?? verb,
    target,
    goal: count ?? 1,
    counted: count !== undefined,
    label: label ?? `${verb.charAt(0).toUpperCase()}${verb.slice(1)} ${target}`,
  };
}

export function isSameEvent(a: QuestEvent, b: QuestEvent): boolean {
  return a.target === b.target && a.type === b.type;
}

/** A set of events, compared by type and target. One file's quests may name 20,000. */
export class QuestEventSet {
  readonly #typesByTarget = new Map<string, string[]>();

  constructor(events: Iterable<QuestEvent> = []) {
    for (const event of events) this.add(event);
  }

  add(event: QuestEvent): void {
    if (this.has(event)) return;
    const { type, target } = event;
    this.#typesByTarget.set(target, [...(this.#typesByTarget.get(target) ?? []), type]);
  }

  has({ type, target }: QuestEvent): boolean {
    return this.#typesByTarget.get(target)?.includes(type) ?? false;
  }

  *[Symbol.iterator](): Generator<QuestEvent> {
    for (const [target, types] of this.#typesByTarget) {
      for (const type of types) yield { type, target };
    }
  }
}

/** How a course is presented. A course is a file of quests that span games. */
export interface CourseInfo {
  readonly id: string;
  readonly title: string;
  readonly language?: string | undefined;
  readonly pictures?: ReadonlyMap<string, string> | undefined;
}

export interface QuestOptions {
  readonly name: string;
  /** Plain text with a blank line between paragraphs, or nodes. */
  readonly description?: string | readonly Node[];
  readonly objectives: readonly ObjectiveOptions[];
  /** How many of the objectives complete it. By default, all. */
  readonly needs?: number | undefined;
  /** The names of the quests to complete first. */
  readonly after?: readonly string[];
  readonly reward?: readonly string[];
  readonly achievements?: readonly string[];
  readonly enabled?: boolean | undefined;
  readonly course?: CourseInfo | undefined;
  /** Where the quest is written in its file. */
  readonly line?: number;
}

const QUEST_OPTIONS: OptionTypes<QuestOptions> = {
  name: STRING_OPTION,
  description: optionType(
    "a string, or a list of nodes",
    (value) => isString(value) || Array.isArray(value),
  ),
  objectives: listType(
    'a list such as [{ verb: "visit", target: "shop" }]',
    (one) => isObject(one) && isString(one.verb) && isString(one.target),
  ),
  needs: optionType("a number", (value) => typeof value === "number"),
  after: listType('a list such as ["Milk Run"]', isString),
  reward: listType('a list such as ["key"]', isString),
  achievements: listType('a list such as ["Provider"]', isString),
  enabled: BOOLEAN_OPTION,
  course: UNCHECKED,
  line: UNCHECKED,
};

/** Throws a TypeError that says how to mend a mistake. A program may keep keys of its own there. */
function checkQuestOptions(options: QuestOptions): void {
  const subject = isString(options?.name) ? `The quest "${options.name}"` : "A quest";
  checkOptions(subject, options, QUEST_OPTIONS, "near misses");
  for (const key of ["name", "objectives"] as const)
    checkValue(subject, key, options[key], QUEST_OPTIONS[key]);
}

/** What a quest asks and gives. A seeker's progress in it is in their ledger. */
export class Quest {
  /** Names the quest in saves and forms. Two courses may each have a quest of one name. */
  readonly key: string;
  readonly name: string;
  readonly description: readonly Node[];
  readonly objectives: readonly Objective[];
  readonly needs: number;
  /** The keys of the quests to complete first. */
  readonly after: readonly string[];
  readonly reward: readonly string[];
  readonly achievements: readonly string[];
  readonly enabled: boolean;
  readonly course: CourseInfo | undefined;
  readonly line: number | undefined;

  constructor(options: QuestOptions) {
    checkQuestOptions(options);
    const { name, description = [], objectives, needs = objectives.length, course } = options;
    if (!Number.isInteger(needs) || needs < 1 || needs > objectives.length) {
      throw new RangeError(
        `"${name}" cannot need ${needs} of its ${objectives.length} objectives.`,
      );
    }
    const keyOf = (name: string) => `${course ? `${course.id}/` : ""}${questKey(name)}`;
    this.key = keyOf(name);
    this.name = name;
    this.description = typeof description === "string" ? paragraphs(description) : description;
    this.objectives = objectives.map(makeObjective);
    this.needs = needs;
    this.after = (options.after ?? []).map(keyOf);
    this.reward = options.reward ?? [];
    this.achievements = options.achievements ?? [];
    this.enabled = options.enabled ?? true;
    this.course = course;
    this.line = options.line;
  }
}

export function questKey(name: string): string {
  return nameKey(name).replaceAll(" ", "-");
}

/** The quests of a file that holds nothing else. Their objectives span games. */
export interface Course extends CourseInfo {
  readonly quests: readonly Quest[];
}
