import { announce, joinSteps, type Outcome } from "../../../engine/state.js";
import { msg } from "../../../text/message.js";
import type { Ask } from "../counters/rules.js";
import { applyItemChange, changeOnReward, describeItemChange } from "../items.js";
import type { PlaceState } from "../place-state.js";
import type { AdventureProgress } from "../progress.js";
import {
  answerToKeep,
  checkTypedAnswer,
  explainWrongAnswer,
  feedbackOn,
  judgeAnswer,
  type Question,
} from "./question.js";

/* What an answer does to the seeker's progress, and what they are told of it. */

const RIGHT_ANSWER = announce(msg("answer.right"));

/** Spaces, control characters, and the marks that would turn the direction of the words around them. */
const UNSEEN_CHARACTERS = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

/** Keeps the text that was typed for an `ask`. */
export function answerAsk(
  { name }: Ask,
  typed: string,
  before: AdventureProgress,
): Outcome<AdventureProgress> {
  const text = typed.replace(UNSEEN_CHARACTERS, " ").trim();
  const texts = { ...before.texts, [name]: text };
  return checkTypedAnswer(text) ?? { progress: { ...before, texts } };
}

/** A right answer solves the place and gives the reward. A wrong one changes nothing, but is a move. */
export function answerQuestion(
  { id, game }: PlaceState,
  question: Question,
  typed: string,
  before: AdventureProgress,
): Outcome<AdventureProgress> {
  const isRight = judgeAnswer(question, typed);
  if (typeof isRight !== "boolean") return isRight;
  const feedback = { progress: before, news: feedbackOn(question, typed) };
  if (!isRight) {
    const answer = answerToKeep(question, typed);
    const events = [{ type: "missed", target: id, answer }];
    return joinSteps({ events, ...announce(explainWrongAnswer(question, answer)) }, feedback);
  }
  const change = changeOnReward(question.reward, before.items);
  const items = applyItemChange(before.items, change);
  const progress = { ...before, items, solved: before.solved.concat(id) };
  const reward = describeItemChange(change, game.hidden, { type: "solved", target: id });
  return joinSteps(joinSteps(RIGHT_ANSWER, feedback), joinSteps(reward, { progress }));
}
