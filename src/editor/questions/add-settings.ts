import { writeTypedAnswer } from "../../formats/questions/write-inline.js";
import { linesOfSetting } from "../../formats/questions/written-question.js";
import { editLines } from "../file-lines.js";
import { SettingsEdit } from "./edit-settings.js";
import { readQuestionFile } from "./question-file.js";

/* Adds single settings to a Markdown game's bytes. A place is named by the line of its heading. */

export interface NewAnswer {
  readonly heading: number | undefined;
  /** What was typed, or the index of the option that was picked. */
  readonly answer: string | number;
}

export interface FormerName {
  readonly heading: number | undefined;
  readonly name: string;
}

/** The file with one more `answer:` line, or as it was if that place has no question. */
export function addAnswer({ bytes, heading, answer }: NewAnswer & { bytes: Uint8Array }) {
  const file = readQuestionFile(bytes);
  const place = file?.places.find(({ section }) => section.line === heading);
  if (!file || !place?.question) return bytes;
  // An option is copied as written, since its plain text might itself be taken for Markdown.
  const value =
    typeof answer === "string" ? writeTypedAnswer(answer) : place.question.options[answer]?.text;
  const edit = new SettingsEdit(file, place);
  const lastAnswer = place.settings.findLast(({ key }) => key === "answer");
  edit.add(linesOfSetting(["answer", value ?? ""]), lastAnswer);
  return editLines(bytes, edit.edits);
}

/** The file with a `was:` line for each of these names. */
export function addFormerNames({ bytes, names }: { bytes: Uint8Array; names: FormerName[] }) {
  const file = readQuestionFile(bytes);
  if (!file) return bytes;
  const added = new Map<number | undefined, string[]>();
  for (const { heading, name } of names)
    added.set(heading, [...(added.get(heading) ?? []), ...linesOfSetting(["was", name])]);
  const edits = file.places.flatMap((place) => {
    const lines = added.get(place.section.line);
    if (!lines) return [];
    const edit = new SettingsEdit(file, place);
    edit.add(lines);
    return edit.edits;
  });
  return editLines(bytes, edits);
}
