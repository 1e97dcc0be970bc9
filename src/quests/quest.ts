import { type Node, paragraphs } from "../engine/node.js";
import { nameKey } from "../text/names.js";
import { makeObjective, type Objective, type ObjectiveOptions } from "./objective.js";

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
