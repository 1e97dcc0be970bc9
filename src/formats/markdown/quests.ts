import { plainText } from "../../engine/node.js";
import { isComparisonText, isPlainNode } from "../../games/adventure/condition.js";
import { describeComparison } from "../../games/adventure/counters/counters.js";
import { namesIn } from "../../games/adventure/counters/expression.js";
import type { PlaceOptions } from "../../games/adventure/place-options.js";
import type { CourseInfo, QuestOptions } from "../../quests/quest.js";
import { OBJECTIVE_VERBS, questKey } from "../../quests/quest.js";
import { describeQuestLoop, sortByPrerequisites } from "../../quests/quest-set.js";
import { quote } from "../../text/format.js";
import { ENGLISH } from "../../text/language.js";
import { type Message, msg } from "../../text/message.js";
import { foldName, nameKey, slugify } from "../../text/names.js";
import { type BookData, cellOptionsOf, type MazeData } from "../game-data.js";
import { MAX_OBJECTIVES, MAX_QUESTS } from "../limits.js";
import { parseBlocks, readSectionBody } from "./body.js";
import { readInlineMarkdown, readPlainSetting } from "./inline.js";
import type { MarkdownFile } from "./markdown-file.js";
import { type MarkdownSection, QUEST_PREFIX } from "./sections.js";
import type { SectionSetting, SectionSettings } from "./settings.js";
import { readKeyword, readSectionSettings, YES_OR_NO } from "./settings.js";

/** It travels in the form that accepts the quest. */
const MAX_NAME_LENGTH = 100;

/** Whose quests these are. */
export type QuestOwner =
  | { readonly game: QuestTargets; readonly course?: never }
  | { readonly game?: never; readonly course: CourseInfo };

interface ParsedQuest extends QuestOptions {
  readonly key: string;
  readonly line: number;
  readonly settings: SectionSettings;
}

/** Gives none if the file has any error, since a quest cannot be made half right. */
export function readQuestSections(
  sections: readonly MarkdownSection[],
  owner: QuestOwner,
  file: MarkdownFile,
): QuestOptions[] {
  const extra = sections[MAX_QUESTS];
  if (extra)
    file.error(extra.line, `This file is over the limit of ${MAX_QUESTS} quests. Split it in two.`);
  const written = extra ? [] : sections.map((section) => readQuest(section, owner, file));
  checkPrerequisites(written, file);
  return file.failed ? [] : written.map(({ settings: _, ...options }) => options);
}

function readQuest(section: MarkdownSection, { game, course }: QuestOwner, file: MarkdownFile) {
  const { line } = section;
  const name = plainText(readInlineMarkdown(section.heading, line, file)).normalize();
  const { settings, prose } = readSectionSettings(section.lines, "quest", file);
  const { text, choices, conditions } = readSectionBody(parseBlocks(prose, file), file);
  const lines = settings.all("objective");

  if (name === "") file.error(line, 'This quest has no name. Write one after "Quest:".');
  if (Math.max(name.length, questKey(name).length) > MAX_NAME_LENGTH) {
    file.error(line, `A quest's name is at most ${MAX_NAME_LENGTH} characters. Shorten this one.`);
  }
  if (lines.length === 0 || lines.length > MAX_OBJECTIVES) {
    const message = `A quest has 1 to ${MAX_OBJECTIVES} objectives, each a line such as "objective: win cellar".`;
    file.error(line, message);
  }
  for (const stray of [...choices, ...conditions]) {
    file.error(stray.line, "A choice or a condition belongs to a page, not to a quest. Move it.");
  }
  const reward = settings.one("reward");
  if (reward && course) {
    const message = 'A course cannot give a reward: items belong to one game. Use "achievement".';
    file.error(reward.line, message);
  }
  return {
    key: questKey(name),
    name,
    line,
    course,
    settings,
    description: text.filter(isPlainNode),
    objectives: lines
      .slice(0, MAX_OBJECTIVES)
      .flatMap((one) => readObjective(one, game, file) ?? []),
    needs: readNeeds(settings.one("needs"), lines.length, file),
    after: settings.values("after").map(withoutPrefix),
    reward: settings.values("reward"),
    achievements: settings.all("achievement").map((one) => readPlainSetting(one, file)),
    enabled: readKeyword(settings.one("enabled"), YES_OR_NO, file),
  };
}

function readNeeds(setting: SectionSetting | undefined, objectives: number, file: MarkdownFile) {
  if (!setting || setting.value.toLowerCase() === "all") return undefined;
  const needs = /^\d+$/.test(setting.value) ? Number(setting.value) : 0;
  if (needs >= 1 && needs <= objectives) return needs;
  const range = `a whole number from 1 to ${objectives}, the number of objectives`;
  return file.error(setting.line, `"needs: ${setting.value}" is out of range. Write ${range}.`);
}

function checkPrerequisites(quests: readonly ParsedQuest[], file: MarkdownFile): void {
  const byKey = new Map<string, ParsedQuest>();
  for (const quest of quests) {
    const first = byKey.get(quest.key);
    if (first)
      file.error(
        quest.line,
        `The quest on line ${first.line} is called ${quote(first.name)} too. Rename one.`,
      );
    else byKey.set(quest.key, quest);
  }
  const keyOf = (name: string) => questKey(withoutPrefix(name));
  for (const { value, line } of quests.flatMap(({ settings }) => settings.all("after"))) {
    if (byKey.has(keyOf(value))) continue;
    const message = `No quest in this file is called ${quote(value)}. Name one quest on each "after" line.`;
    file.error(line, message);
  }

  const linked = [...byKey.values()].map((quest) => ({
    ...quest,
    after: (quest.after ?? []).map(questKey),
  }));
  for (const loop of sortByPrerequisites(linked).loops) {
    const [first, second = first] = loop;
    const link = first?.settings.all("after").find(({ value }) => keyOf(value) === second?.key);
    const fault = `These quests wait for each other in a cycle: ${describeQuestLoop(loop)}.`;
    file.error(link?.line ?? null, `${fault} Remove one "after".`);
  }
}

function withoutPrefix(name: string): string {
  return name.replace(QUEST_PREFIX, "");
}

const OBJECTIVE = /^(\S+) ?(.*?)(?: [x×](\d+))?$/i;
const MAX_COUNT = 10_000;

/** A target under its proper name, and a label for an author who gave none. */
type ObjectiveTarget = { readonly target: string; readonly label: Message } | undefined;

/** Reads `VERB TARGET [xCOUNT] [| label]`. In a course there is no `game`. */
function readObjective(
  setting: SectionSetting,
  game: QuestTargets | undefined,
  file: MarkdownFile,
) {
  const { value, line } = setting;
  const [rule = "", ...words] = value.split("|");
  const [, written = "", name = "", figure] =
    OBJECTIVE.exec(rule.trim().replace(/\s+/g, " ")) ?? [];
  const verb = written.toLowerCase();
  const count = figure === undefined ? undefined : Number(figure);

  if (!OBJECTIVE_VERBS.has(verb)) {
    const message = `${quote(written)} is no verb. Begin with one of: ${[...OBJECTIVE_VERBS.keys()].join(", ")}.`;
    return file.error(line, message);
  }
  if (name === "")
    return file.error(line, `"${verb}" needs a target. Write its name after the verb.`);
  if (count !== undefined && (count < 1 || count > MAX_COUNT)) {
    return file.error(line, `A count runs from x1 to x${MAX_COUNT}. Change this one.`);
  }
  if (count !== undefined && isComparisonText(name) && file.format >= 2) {
    return file.error(line, "A comparison is met once. Remove the count.");
  }
  const aim = game
    ? resolveGameTarget(verb, name, line, game, file)
    : resolveCourseTarget(verb, name, line, file);
  if (!aim) return undefined;
  const own = readPlainSetting({ ...setting, value: words.join("|").trim() }, file);
  const label = own || ENGLISH.format(aim.label);
  return { verb, count, target: aim.target, label, messages: own ? undefined : [aim.label] };
}

function resolveCourseTarget(verb: string, name: string, line: number, file: MarkdownFile) {
  if (verb !== "win" && verb !== "finish") {
    const message = `A course has no pages or items, so it cannot use "${verb}". Use win or finish.`;
    return file.error(line, message);
  }
  const target = slugify(name.replace(/\.(md|txt|csv|tsv|twee|html)$/i, ""));
  file.namedGames.push({ id: target, line });
  return { target, label: msg("objective.standard", { verb, target: name }) };
}

function resolveGameTarget(
  verb: string,
  name: string,
  line: number,
  game: QuestTargets,
  file: MarkdownFile,
): ObjectiveTarget {
  if (verb === "have" && file.format >= 2 && isComparisonText(name)) {
    const milestone = file.counters.readMilestone(name, line);
    const isHidden =
      milestone &&
      game.hidden.some((hidden) =>
        namesIn(milestone.left, milestone.right).includes(foldName(hidden)),
      );
    return (
      milestone && {
        target: milestone.text,
        label: isHidden
          ? msg("objective.secret")
          : msg("objective.standard", { verb, target: describeComparison(milestone) }),
      }
    );
  }
  if (verb === "have") {
    const target = file.items.note(name, line, "named");
    return {
      target,
      label: game.hidden.includes(target)
        ? msg("objective.secret")
        : msg("objective.find", { target }),
    };
  }
  if (verb === "win" || verb === "finish") {
    if (slugify(name) === game.id || nameKey(name) === nameKey(game.title)) {
      return { target: game.id, label: msg("objective.game", { verb }) };
    }
    const fix = `Write "${verb} ${game.id}", or move it to a course: a file with only quests.`;
    return file.error(line, `A quest in a game's file cannot count ${quote(name)}. ${fix}`);
  }

  const place = game.findPlace(name.replace(/^#/, ""));
  if (!place)
    return file.error(line, `No page or cell is called ${quote(name)}. Name one that is.`);
  if (verb === "solve" && !place.question) {
    const message = `${quote(place.id)} has no question to solve. Give it one, or write "visit".`;
    return file.error(line, message);
  }
  const title = place.plain ? place.id : place.title;
  return { target: place.id, label: msg("objective.standard", { verb, target: title }) };
}

/** A game as its objectives can name it. */
interface QuestTargets {
  readonly id: string;
  readonly title: string;
  readonly hidden: readonly string[];
  /** By its name or, for a cell, by its title if no other has it. */
  findPlace(name: string): (PlaceOptions & { id: string; title: string }) | undefined;
}

export function questTargetsOf(game: BookData | MazeData): QuestTargets {
  const places =
    game.kind === "book"
      ? Array.from(game.parts, ({ id, options }) => ({ ...options, id, title: id }))
      : Array.from(game.parts, (cell) => ({
          ...cellOptionsOf(cell, game.start, game.info.theme),
          id: cell.id,
        }));
  const byId = new Map(places.map((place) => [place.id, place]));
  // A title that two places share names neither.
  const byTitle = new Map<string, string | undefined>();
  for (const { id, title } of places.filter(({ plain }) => !plain)) {
    for (const key of [title, `${id}: ${title}`].map(nameKey))
      byTitle.set(key, byTitle.has(key) ? undefined : id);
  }

  const { id, title, hidden = [], names } = game.info;
  const findPlace = (name: string) => {
    const ids = [
      name,
      names?.places.get(nameKey(name)),
      name.toUpperCase(),
      byTitle.get(nameKey(name)),
    ];
    return byId.get(ids.find((each) => each !== undefined && byId.has(each)) ?? "");
  };
  return { id, title, hidden, findPlace };
}
