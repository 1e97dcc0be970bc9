import { type Refusal, refuse } from "../../engine/state.js";
import type { MazeData } from "../../formats/game-data.js";
import {
  linesOfSetting,
  settingsOf,
  type WrittenQuestion,
} from "../../formats/questions/written-question.js";
import { msg } from "../../text/message.js";
import { editLines, type LineEdit } from "../file-lines.js";
import { SettingsEdit } from "./edit-settings.js";
import { needsFormat2, upgradeToFormat2 } from "./format-upgrade.js";
import { drawGrownMaze, findUnavoidableCells, planGrowth } from "./maze-places.js";
import { type FilePlace, type QuestionFile, readQuestionFile } from "./question-file.js";

/* Lists and changes the questions in a Markdown game's bytes. All that goes in or out is plain data. */

interface PlaceName {
  readonly id: string;
  readonly title: string;
}

export interface QuestionList {
  readonly format: number;
  readonly shuffles: boolean;
  /** In the order written. */
  readonly questions: readonly (PlaceName & { readonly question: WrittenQuestion })[];
  /** Where a question can be added. In a maze, only cells that no win avoids, and perhaps a new one. */
  readonly free: readonly (PlaceName & { readonly grows?: "goal" | "side" })[];
}

export type QuestionChange = { readonly place: string } & (
  | { readonly type: "set"; readonly question: WrittenQuestion }
  | { readonly type: "remove" }
  /** The questions between its two positions each move along by one. */
  | { readonly type: "move"; readonly to: number }
);

export const NOT_MARKDOWN = refuse(msg("questionForm.notMarkdown"));

export function listQuestions(bytes: Uint8Array): QuestionList | undefined {
  const file = readQuestionFile(bytes);
  if (!file) return undefined;
  const questions = file.places.flatMap(({ id, title, question }) =>
    question ? { id, title, question } : [],
  );
  return { format: file.format, shuffles: file.shuffles, questions, free: listFreePlaces(file) };
}

function listFreePlaces(file: QuestionFile): QuestionList["free"] {
  const { game, places } = file;
  if (game.kind === "book")
    return places.filter(({ question }) => !question).map(({ id }) => ({ id, title: "" }));
  const described = new Map(places.map((place) => [place.id, place]));
  const cells = findUnavoidableCells(game)
    .filter((id) => !described.get(id)?.question)
    .map((id) => ({ id, title: described.get(id)?.title ?? "" }));
  const growth = planGrowth(game, file);
  if (!growth) return cells;
  if (growth.movesGoal) return [{ id: growth.from, title: "", grows: "goal" }, ...cells];
  return [...cells, { id: growth.to, title: "", grows: "side" }];
}

/** The file after a change, with every other byte as it was. The caller must see that it can be read. */
export function changeQuestions({
  bytes,
  change,
}: {
  bytes: Uint8Array;
  change: QuestionChange;
}): Uint8Array | Refusal {
  const file = readQuestionFile(bytes);
  if (!file) return NOT_MARKDOWN;
  const place = file.places.find(({ id }) => id === change.place);
  if (change.type !== "set") {
    if (!place?.question) return refuse(msg("editor.noQuestion"));
    return editLines(
      bytes,
      change.type === "move" ? moveQuestion(file, place, change.to) : removeQuestion(file, place),
    );
  }

  const before = place?.question ? settingsOf(place.question, file.shuffles) : [];
  const after = settingsOf(change.question, file.shuffles);
  if (file.format < 2 && after.some((setting) => needsFormat2(setting, before))) {
    const upgraded = upgradeToFormat2(bytes, file);
    if (typeof upgraded === "number")
      return refuse(msg("questionForm.cannotUpgrade", { line: upgraded }));
    return changeQuestions({ bytes: upgraded, change });
  }
  if (!place?.question)
    return addQuestion(bytes, file, change.place, after.flatMap(linesOfSetting));
  const edit = new SettingsEdit(file, place);
  edit.changeQuestion(before, after);
  return editLines(bytes, edit.edits);
}

function addQuestion(
  bytes: Uint8Array,
  file: QuestionFile,
  id: string,
  lines: string[],
): Uint8Array | Refusal {
  const { game, places } = file;
  const free = listFreePlaces(file).find((place) => place.id === id);
  if (!free) return refuse(msg("error.noPlaceText"));
  const place = places.find((place) => place.id === id);
  const key = planKey(file, id);
  const settings = [...lines, ...(key?.reward ?? [])];
  const edits = [...(key?.lock ?? [])];
  if (place && !free.grows) {
    const edit = new SettingsEdit(file, place);
    edit.add(settings);
    edits.push(...edit.edits);
  } else {
    const maze = game as MazeData;
    edits.push(insertCell(file, maze, id, settings), ...(free.grows ? growMaze(file, maze) : []));
  }
  return editLines(bytes, edits);
}

/**
 * A key for a new question's cell, if the exit needs keys as that of a maze made in any order does:
 * each is a question's reward, and is named after its cell.
 */
function planKey(
  file: QuestionFile,
  id: string,
): { reward: string[]; lock: LineEdit[] } | undefined {
  const { game, places } = file;
  const exit =
    game.kind === "maze" ? [...game.parts].find(({ kind }) => kind === "goal") : undefined;
  const exitPlace = places.find((place) => place.id === exit?.id);
  const needed = new Set(exit?.description?.rules?.requires);
  const [key] = places.flatMap((place) => {
    const cell = ` (${place.id})`;
    const reward = place.settings.find(({ key }) => key === "reward")?.value;
    return reward?.endsWith(cell) && needed.has(reward)
      ? `${reward.slice(0, -cell.length)} (${id})`
      : [];
  });
  // A cell whose question was removed still gives its key.
  if (!exitPlace || !key || needed.has(key)) return undefined;
  const lock = new SettingsEdit(file, exitPlace);
  lock.add(linesOfSetting(["requires", key]));
  return { reward: linesOfSetting(["reward", key]), lock: lock.edits };
}

/** A new heading goes before that of the next cell on the way, so that the list follows the route. */
function insertCell(
  { places, outline, lines }: QuestionFile,
  maze: MazeData,
  id: string,
  settings: string[],
): LineEdit {
  const route = [
    ...findUnavoidableCells(maze),
    ...[...maze.parts].flatMap((cell) => (cell.kind === "goal" ? cell.id : [])),
  ];
  const later = new Set(route.includes(id) ? route.slice(route.indexOf(id)) : []);
  const next =
    places.find((place) => later.has(place.id))?.section ??
    outline.quests.find(({ line }) => line > (places.at(-1)?.section.line ?? 0));
  const section = [`## ${id}`, ...settings];
  if (next) return { line: next.line, count: 0, lines: [...section, ""] };
  return { line: lines.length + (lines.at(-1) === "" ? 0 : 1), count: 0, lines: ["", ...section] };
}

/** The goal's heading follows the goal, and takes along its text and its lock. */
function growMaze(file: QuestionFile, maze: MazeData): LineEdit[] {
  const [growth, drawing] = [planGrowth(maze, file), file.outline.maze];
  if (!growth || !drawing) return [];
  const redrawn = {
    line: drawing.line,
    count: drawing.text.split("\n").length,
    lines: drawGrownMaze(maze, growth).split("\n"),
  };
  const line = growth.movesGoal && file.places.find(({ id }) => id === growth.from)?.section.line;
  if (!line) return [redrawn];
  return [
    redrawn,
    {
      line,
      count: 1,
      lines: [file.lines[line - 1]?.replace(new RegExp(growth.from, "i"), growth.to) ?? ""],
    },
  ];
}

/** The questions change places. Each place keeps its text, its reward and its ways on. */
function moveQuestion(file: QuestionFile, moved: FilePlace, to: number): LineEdit[] {
  const places = file.places.filter(({ question }) => question);
  const order = places.filter((place) => place !== moved).toSpliced(to, 0, moved);
  return places.flatMap((place, index) => {
    const incoming = order[index] ?? place;
    if (incoming === place) return [];
    const [from, edit] = [new SettingsEdit(file, incoming), new SettingsEdit(file, place)];
    edit.replaceQuestion(from.questionSettings.flatMap((setting) => from.linesOf(setting)));
    return edit.edits;
  });
}

/** The place goes on as if its question had been answered, so that no door stays locked for good. */
function removeQuestion(file: QuestionFile, place: FilePlace): LineEdit[] {
  const edit = new SettingsEdit(file, place);
  edit.replaceQuestion([]);
  for (const setting of place.settings.filter(({ key }) => key === "reward"))
    edit.replace(setting, [`adds once: ${setting.value}`]);
  return [...edit.edits, ...settleConditions(file, place)];
}

const IF_SOLVED = /^(\s*(?:[-*+] +)?)\{\s*if solved\s*\}\s*/i;
const IF_NOT_SOLVED = /^(\s*(?:[-*+] +)?)\{\s*if not solved\s*\}/i;

/** Text for a solved question now always shows, and text for an open one goes. */
function settleConditions({ lines }: QuestionFile, { section }: FilePlace): LineEdit[] {
  let isDropping = false;
  return section.lines.flatMap(({ number, text, fence }, index) => {
    const endsParagraph = fence || text === "" || /^\s*(?:[-*+] |\{\s*if\b)/i.test(text);
    isDropping = (!fence && IF_NOT_SOLVED.test(text)) || (isDropping && !endsParagraph);
    if (isDropping) return { line: number, count: 1, lines: [] };
    if (fence || !IF_SOLVED.test(text)) return [];
    // A condition starts a paragraph by itself, and plain text needs a blank line for that.
    const gap = section.lines[index - 1]?.text && text.trimStart().startsWith("{") ? [""] : [];
    return {
      line: number,
      count: 1,
      lines: [...gap, lines[number - 1]?.replace(IF_SOLVED, "$1") ?? ""],
    };
  });
}
