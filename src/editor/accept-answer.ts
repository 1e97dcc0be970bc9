import { asAdventure } from "../catalogue/registry.js";
import { plainText } from "../engine/node.js";
import { type Refusal, refuse } from "../engine/state.js";
import { type GameFileEntry, isCourse } from "../formats/source.js";
import { escapeValues } from "../games/adventure/counters/values.js";
import { indexOptions } from "../games/adventure/question/matching.js";
import {
  hasWordsAroundNumber,
  judgeAnswer,
  mayAcceptAnswers,
} from "../games/adventure/question/question.js";
import { msg } from "../text/message.js";
import { withAnswerAdded } from "./questions/question-threads.js";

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
  const place = placeIn(await read(bytes), placeId);
  if (!place?.question) return refuse(msg("editor.noQuestion"));
  const { question, line, draws, game } = place;
  if (NOT_PLAIN.test(answer) || !mayAcceptAnswers(question, draws)) return CANNOT_HOLD;
  // The question's values are not filled in here, so a plain brace is spelt as it is there.
  const spelt = game.showsValues ? escapeValues(answer) : answer;
  const isRight = judgeAnswer(question, spelt);
  if (isRight === true) return refuse(msg("editor.alreadyAccepted"));
  // A teacher may accept "6 turns", though a seeker who types it is asked for just the number.
  if (isRight !== false && !hasWordsAroundNumber(question, spelt)) return isRight;

  const options = question.options.map(plainText);
  const picked = indexOptions(options, question.matching)(spelt);
  const changed = await withAnswerAdded(bytes, {
    heading: line,
    answer: picked === undefined ? answer : options.indexOf(picked),
  });
  const after = placeIn(await read(changed), placeId)?.question;
  return after && judgeAnswer(after, spelt) === true ? changed : CANNOT_HOLD;
}

function placeIn([entry]: readonly GameFileEntry[], id: string) {
  const value = entry?.value;
  return value && !isCourse(value) ? asAdventure(value)?.find(id) : undefined;
}
