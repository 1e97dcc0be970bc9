import { asAdventure } from "../catalogue/registry.js";
import { plainText } from "../engine/node.js";
import { type Refusal, refuse } from "../engine/state.js";
import { MarkdownFile } from "../formats/markdown/markdown-file.js";
import { splitSections } from "../formats/markdown/sections.js";
import { findFormat, readSectionSettings } from "../formats/markdown/settings.js";
import { linesOfSetting } from "../formats/questions/written-question.js";
import { type GameFileEntry, isCourse } from "../formats/source.js";
import { decodeText } from "../formats/text.js";
import { indexOptions } from "../games/adventure/question/matching.js";
import {
  hasWordsAroundNumber,
  judgeAnswer,
  mayAcceptAnswers,
} from "../games/adventure/question/question.js";
import { msg } from "../text/message.js";
import { editLines } from "./file-lines.js";

/** What an answer may not hold. A pupil typed it, so it must not start a new line or a comment. */
const NOT_PLAIN = /[\p{Cc}\u2028\u2029]|<!--/u;

const CANNOT_HOLD = refuse(msg("editor.notPlain"));

/** A game's file with one more `answer:` line at this place, and every other byte as it was. */
export async function withAcceptedAnswer(
  bytes: Uint8Array,
  read: (bytes: Uint8Array) => Promise<GameFileEntry[]>,
  placeId: string,
  answer: string,
): Promise<Uint8Array | Refusal> {
  const { question, line, draws = [] } = placeIn(await read(bytes), placeId) ?? {};
  if (!question) {
    return refuse(msg("editor.noQuestion"));
  }
  if (NOT_PLAIN.test(answer) || !mayAcceptAnswers(question, draws)) return CANNOT_HOLD;
  const isRight = judgeAnswer(question, answer);
  if (isRight === true) return refuse(msg("editor.alreadyAccepted"));
  // A teacher may accept "6 turns", though a seeker who types it is asked for just the number.
  if (isRight !== false && !hasWordsAroundNumber(question, answer)) return isRight;

  const settings = settingsAt(bytes, line);
  const options = question.options.map(plainText);
  const picked = indexOptions(options, question.matching)(answer);
  // An option is copied as written, since its plain text might itself be taken for Markdown.
  const option = picked === undefined ? undefined : settings.all("option")[options.indexOf(picked)];
  const last = settings.all("answer").at(-1);
  if (!last) return CANNOT_HOLD;
  const lines = linesOfSetting(["answer", option?.value ?? answer.trim()]);
  const changed = editLines(bytes, [{ line: last.line + 1, count: 0, lines }]);

  const after = placeIn(await read(changed), placeId)?.question;
  return after && judgeAnswer(after, answer) === true ? changed : CANNOT_HOLD;
}

function placeIn([entry]: readonly GameFileEntry[], id: string) {
  const value = entry?.value;
  return value && !isCourse(value) ? asAdventure(value)?.find(id) : undefined;
}

/** The settings under a heading, found by the real reader so that comments and code are skipped. */
function settingsAt(bytes: Uint8Array, heading: number | undefined) {
  const file = new MarkdownFile({ id: "", title: "" });
  const outline = splitSections(decodeText(bytes).value ?? "", file);
  file.format = findFormat(outline?.front.lines ?? []);
  const section = outline?.places.find(({ line }) => line === heading);
  if (section)
    return readSectionSettings(section.lines, outline?.maze ? "cell" : "page", file).settings;
  return readSectionSettings(outline?.front.lines ?? [], "first page", file).settings;
}
