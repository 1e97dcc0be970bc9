import { plainText } from "../../engine/node.js";
import type { Adventure } from "../../games/adventure/adventure.js";
import { isNode } from "../../games/adventure/prose.js";
import { describeLoop, inOrder } from "../../quests/prerequisites.js";
import { type CourseCover, Quest, type QuestOptions, questKey } from "../../quests/quest.js";
import { quote } from "../../text/format.js";
import { MAX_OBJECTIVES, MAX_QUESTS } from "../limits.js";
import { blocksOf } from "./blocks.js";
import { readBody } from "./body.js";
import type { Draft } from "./draft.js";
import { readInline } from "./inline.js";
import { readObjective } from "./objective.js";
import { QUEST, type Section } from "./sections.js";
import { oneOf, readSettings, type Setting, type Settings, YES_OR_NO } from "./settings.js";

/** It travels in the form that accepts the quest. */
const MAX_NAME_LENGTH = 100;

/** Whose quests these are. */
export type Owner =
  | { readonly game: Adventure; readonly course?: never }
  | { readonly game?: never; readonly course: CourseCover };

interface WrittenQuest extends QuestOptions {
  readonly key: string;
  readonly line: number;
  readonly settings: Settings;
}

/** Gives none if the file has any error, since a quest cannot be made half right. */
export function readQuests(sections: readonly Section[], owner: Owner, draft: Draft): Quest[] {
  const extra = sections[MAX_QUESTS];
  if (extra)
    draft.error(
      extra.line,
      `This file is over the limit of ${MAX_QUESTS} quests. Split it in two.`,
    );
  const written = extra ? [] : sections.map((section) => readQuest(section, owner, draft));
  checkPrerequisites(written, draft);
  return draft.failed ? [] : written.map((options) => new Quest(options));
}

function readQuest(section: Section, { game, course }: Owner, draft: Draft): WrittenQuest {
  const { line } = section;
  const name = plainText(readInline(section.heading, line, draft)).normalize();
  const { settings, prose } = readSettings(section.lines, "quest", draft);
  const { text, choices, conditions } = readBody(blocksOf(prose, draft), draft);
  const lines = settings.all("objective");

  if (name === "") draft.error(line, 'This quest has no name. Write one after "Quest:".');
  if (Math.max(name.length, questKey(name).length) > MAX_NAME_LENGTH) {
    draft.error(line, `A quest's name is at most ${MAX_NAME_LENGTH} characters. Shorten this one.`);
  }
  if (lines.length === 0 || lines.length > MAX_OBJECTIVES) {
    draft.error(
      line,
      `A quest has 1 to ${MAX_OBJECTIVES} objectives, each a line such as "objective: win cellar".`,
    );
  }
  for (const stray of [...choices, ...conditions]) {
    draft.error(stray.line, "A choice or a condition belongs to a page, not to a quest. Move it.");
  }
  const reward = settings.one("reward");
  if (reward && course) {
    draft.error(
      reward.line,
      'A course cannot give a reward: items belong to one game. Use "achievement".',
    );
  }
  return {
    key: questKey(name),
    name,
    line,
    course,
    settings,
    description: text.filter(isNode),
    objectives: lines
      .slice(0, MAX_OBJECTIVES)
      .flatMap((one) => readObjective(one, game, draft) ?? []),
    needs: readNeeds(settings.one("needs"), lines.length, draft),
    after: settings.values("after").map(withoutPrefix),
    reward: settings.values("reward"),
    achievements: settings.values("achievement"),
    enabled: oneOf(settings.one("enabled"), YES_OR_NO, draft),
  };
}

function readNeeds(
  setting: Setting | undefined,
  objectives: number,
  draft: Draft,
): number | undefined {
  if (!setting || setting.value.toLowerCase() === "all") return undefined;
  const needs = /^\d+$/.test(setting.value) ? Number(setting.value) : 0;
  if (needs >= 1 && needs <= objectives) return needs;
  const range = `a whole number from 1 to ${objectives}, the number of objectives`;
  return draft.error(setting.line, `"needs: ${setting.value}" is out of range. Write ${range}.`);
}

function checkPrerequisites(quests: readonly WrittenQuest[], draft: Draft): void {
  const byKey = new Map<string, WrittenQuest>();
  for (const quest of quests) {
    const first = byKey.get(quest.key);
    if (first)
      draft.error(
        quest.line,
        `The quest on line ${first.line} is called ${quote(first.name)} too. Rename one.`,
      );
    else byKey.set(quest.key, quest);
  }
  const keyOf = (name: string) => questKey(withoutPrefix(name));
  for (const { value, line } of quests.flatMap(({ settings }) => settings.all("after"))) {
    if (byKey.has(keyOf(value))) continue;
    draft.error(
      line,
      `No quest in this file is called ${quote(value)}. Name one quest on each "after" line.`,
    );
  }

  const linked = [...byKey.values()].map((quest) => ({
    ...quest,
    after: (quest.after ?? []).map(questKey),
  }));
  for (const loop of inOrder(linked).loops) {
    const [first, second = first] = loop;
    const link = first?.settings.all("after").find(({ value }) => keyOf(value) === second?.key);
    const fault = `These quests wait for each other in a cycle: ${describeLoop(loop)}.`;
    draft.error(link?.line ?? null, `${fault} Remove one "after".`);
  }
}

function withoutPrefix(name: string): string {
  return name.replace(QUEST, "");
}
