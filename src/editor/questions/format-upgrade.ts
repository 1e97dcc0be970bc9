import type { BookData, MazeData } from "../../formats/game-data.js";
import { readMarkdown } from "../../formats/markdown/read-markdown.js";
import { SETTING_KEYS } from "../../formats/markdown/setting-keys.js";
import { readText } from "../../formats/questions/question-text.js";
import type { Setting } from "../../formats/questions/written-question.js";
import { decodeText } from "../../formats/text.js";
import { escapeValues } from "../../games/adventure/counters/values.js";
import { editLines } from "../file-lines.js";
import { SettingsEdit } from "./edit-settings.js";
import { type QuestionFile, UNNAMED_SOURCE } from "./question-file.js";

/**
 * Whether a setting would be refused in format 1, or would not show there as it was meant. A text
 * that one of the `saved` settings has was written for format 1, so it is meant as it shows.
 */
export function needsFormat2([key, value]: Setting, saved: readonly Setting[]): boolean {
  if (!SETTING_KEYS.page.has(key) || value.includes("\n") || (key === "match" && value === "all"))
    return true;
  if (saved.some(([, text]) => text === value)) return false;
  return JSON.stringify(readText(value, 1)) !== JSON.stringify(readText(value, 2));
}

/** The file with `format: 2`, or else the first line that would then mean something else. */
export function upgradeToFormat2(bytes: Uint8Array, file: QuestionFile): Uint8Array | number {
  const named = file.front.settings.find(({ key }) => key === "format");
  const inFormat = (format: number) => {
    const edit = new SettingsEdit(file, file.front);
    if (named) edit.replace(named, [`format: ${format}`]);
    else edit.add([`format: ${format}`]);
    const changed = editLines(bytes, edit.edits);
    const text = decodeText(changed).value ?? "";
    return {
      changed,
      added: text.split("\n").length - file.lines.length,
      ...readMarkdown(text, UNNAMED_SOURCE),
    };
  };
  const [before, after] = [inFormat(1), inFormat(2)];
  const [was, now] = [
    before.value as MazeData | BookData,
    after.value as MazeData | BookData | undefined,
  ];
  const line = now
    ? findChangedLine(was, now)
    : (after.problems.find(({ severity }) => severity === "error")?.line ?? 1);
  return line === undefined ? after.changed : Math.max(1, line - after.added);
}

function findChangedLine(was: MazeData | BookData, now: MazeData | BookData): number | undefined {
  if (was.info.title !== now.info.title || was.info.blurb !== now.info.blurb) return 1;
  const [before, after] = [placesOf(was), placesOf(now)];
  const changed = before.find((place, index) => {
    // In format 2, 2/4 would pass for 1/2, which may be the very thing that is asked.
    const { answers = [], options = [], matching } = place.question ?? {};
    const asksFraction =
      options.length === 0 &&
      !matching?.exact &&
      answers.some((answer) => /\d ?\/ ?\d/.test(answer));
    return asksFraction || meaningOf(place, escapeValues) !== meaningOf(after[index], String);
  });
  return changed && (changed.line ?? 1);
}

function placesOf(game: MazeData | BookData) {
  if (game.kind === "maze") return [...game.parts].flatMap(({ description }) => description ?? []);
  return Array.from(game.parts, ({ options, choices }) => ({ ...options, choices }));
}

/** A place as text, without the fields that format 2 sets to no effect. */
function meaningOf(place: unknown, spell: (words: string) => string): string {
  return JSON.stringify(place, (key, value) => {
    if (
      key === "readsFractions" ||
      key === "literalAnswers" ||
      value === false ||
      value?.length === 0
    )
      return undefined;
    return typeof value === "string" ? spell(value) : value;
  });
}
