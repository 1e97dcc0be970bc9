import {
  linesOfSetting,
  QUESTION_SETTING_KEYS,
  type Setting,
} from "../../formats/questions/written-question.js";
import type { LineEdit } from "../file-lines.js";
import type { QuestionFile, SettingLines, SettingsBlock } from "./question-file.js";

/** Collects changes to the settings under one heading. A line that no change names stays as it is. */
export class SettingsEdit {
  readonly #file: QuestionFile;
  readonly #block: SettingsBlock;
  readonly #replaced = new Map<SettingLines, readonly string[]>();
  /** The lines that go after each setting, or after the heading. */
  readonly #added = new Map<SettingLines | undefined, readonly string[]>();

  constructor(file: QuestionFile, block: SettingsBlock) {
    this.#file = file;
    this.#block = block;
  }

  get questionSettings(): SettingLines[] {
    return this.#block.settings.filter(({ key }) => QUESTION_SETTING_KEYS.has(key));
  }

  /** A setting as it is written, with any comment, but with no indent and no line break after it. */
  linesOf({ line, count, value }: SettingLines): string[] {
    const lines = this.#file.lines.slice(line - 1, line - 1 + count);
    const indent = indentOf(lines[0]).length;
    return lines.map((text, index) => {
      const outdented = text.slice(Math.min(indent, indentOf(text).length));
      return index === count - 1 && !value.endsWith("\\")
        ? outdented.replace(/\\\s*$/, "")
        : outdented;
    });
  }

  replace(setting: SettingLines, lines: readonly string[]): void {
    this.#replaced.set(setting, lines);
  }

  add(lines: readonly string[], after = this.#block.settings.at(-1)): void {
    this.#added.set(after, [...(this.#added.get(after) ?? []), ...lines]);
  }

  /** Puts these lines in the place of the whole question. */
  replaceQuestion(lines: readonly string[]): void {
    const [first, ...rest] = this.questionSettings;
    if (first) this.replace(first, lines);
    else this.add(lines);
    for (const setting of rest) this.replace(setting, []);
  }

  /** Changes the question from one list of settings to another, and touches only what differs. */
  changeQuestion(before: readonly Setting[], after: readonly Setting[]): void {
    const old = groupByKey(this.questionSettings, ({ key }) => key);
    const [was, now] = [groupByKey(before, ([key]) => key), groupByKey(after, ([key]) => key)];
    for (const key of new Set([...was.keys(), ...now.keys()])) {
      const [slots = [], wanted = []] = [old.get(key), now.get(key)];
      if (JSON.stringify(was.get(key)) === JSON.stringify(wanted)) continue;
      const write = (setting: Setting) => {
        const same = slots.find(({ key, value }) => key === setting[0] && value === setting[1]);
        return same ? this.linesOf(same) : linesOfSetting(setting);
      };
      for (const [index, slot] of slots.entries()) {
        const setting = wanted[index];
        if (setting?.[0] !== slot.key || setting[1] !== slot.value)
          this.replace(slot, setting ? write(setting) : []);
      }
      this.add(
        wanted.slice(slots.length).flatMap(write),
        slots.at(-1) ?? this.questionSettings.at(-1),
      );
    }
  }

  get edits(): LineEdit[] {
    const { section, settings } = this.#block;
    const { lines } = this.#file;
    const [first] = settings;
    if (!first) {
      const line = section.heading === "" && section.line === 1 ? 1 : section.line + 1;
      const gap = lines[line - 1]?.trim() ? [""] : [];
      const added = this.#added.get(undefined);
      return added ? [{ line, count: 0, lines: [...added, ...gap] }] : [];
    }

    // Any other indent would make one setting go on from the one above it.
    const indent = indentOf(lines[first.line - 1]);
    const indented = (texts: readonly string[]) => texts.map((text) => indent + text);
    // The backslash that some editors put after each line but the last must not end up on the last.
    const last = settings.findLast(
      (one) => this.#replaced.get(one)?.length !== 0 || this.#added.get(one)?.length,
    );
    const isNewlyLast = last && last !== settings.at(-1) && !this.#replaced.has(last);
    return settings.flatMap((setting) => {
      const { line, count } = setting;
      const replaced =
        isNewlyLast && setting === last ? this.linesOf(last) : this.#replaced.get(setting);
      return [
        ...(replaced ? [{ line, count, lines: indented(replaced) }] : []),
        { line: line + count, count: 0, lines: indented(this.#added.get(setting) ?? []) },
      ];
    });
  }
}

function indentOf(line = ""): string {
  return line.slice(0, line.length - line.trimStart().length);
}

/** Feedback goes with the options, since each belongs to the one above it. */
function groupByKey<T>(settings: readonly T[], keyOf: (setting: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const setting of settings) {
    const key = keyOf(setting) === "feedback" ? "option" : keyOf(setting);
    groups.set(key, [...(groups.get(key) ?? []), setting]);
  }
  return groups;
}
