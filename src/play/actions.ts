import { type BackoffPolicy, backoffSeconds, withGuess } from "../accounts/backoff.js";
import { SeededDice } from "../engine/dice.js";
import { hintsOf } from "../engine/guide.js";
import { MAX_FIELD_LENGTH, plainText } from "../engine/node.js";
import {
  ANSWER,
  announce,
  type GameEvent,
  isRefusal,
  joinSteps,
  type Move,
  type Refusal,
  refuse,
  type Step,
} from "../engine/state.js";
import { ACCEPT_PREFIX, type ProgressWithQuests } from "../quests/quest-game.js";
import { sliceStart } from "../text/format.js";
import { ENGLISH } from "../text/language.js";
import { msg } from "../text/message.js";
import { hintsGiven, totalsOf, withEvents, withHint } from "./journal.js";
import { limitNews, newsToSave } from "./news.js";
import { type LoadedGame, prependNews, recordAction, startRun } from "./save.js";
import { type GivenAnswer, withAnswer } from "./score.js";
import { historyAfterMove, openQuestionAt } from "./undo.js";

/* What a move, a hint and a restart do to a save. Only the Context writes the result. */

export const NO_HINT = refuse(msg("play.noHint"));

export const NO_QUESTION = refuse(msg("play.noQuestion"));

const RIGHT_ANSWER = msg("answer.right");

const ANSWER_BACKOFF: BackoffPolicy = { freeTries: 5, firstWaitSeconds: 5, maxWaitSeconds: 60 };

/** The most questions whose wrong answers are counted at one time. */
const MAX_GUESSED_QUESTIONS = 50;

/** Refuses an answer that comes too soon after several wrong ones, so that guessing is slow. */
export function checkBackoff(loaded: LoadedGame, move: Move): Refusal | undefined {
  const place = questionAnsweredBy(loaded, move);
  const guesses = loaded.save.guesses.find((guessed) => guessed.place === place);
  const wait = backoffSeconds(guesses, ANSWER_BACKOFF, new Date());
  if (wait === 0) return undefined;
  return { ...refuse(msg("answer.slowDown", { wait })), field: ANSWER, wait };
}

/** Records a move that a State has taken: its progress, news, journal entries and undo history. */
export function recordMove(
  loaded: LoadedGame,
  move: Move,
  step: Step<ProgressWithQuests>,
  dice: SeededDice,
  skipped?: GivenAnswer["skipped"],
): LoadedGame {
  const { progress, events = [] } = step;
  const { game, save } = loaded;
  // Accepting a quest is not counted, so that it does not spoil a seeker's number of moves.
  const moves = save.run.journal.moves + (move.id.startsWith(ACCEPT_PREFIX) ? 0 : 1);
  const journal = withEvents({ ...save.run.journal, moves }, events);
  const given = answerGivenBy(loaded, move, events, skipped);
  const run = {
    progress,
    dice: dice.seed,
    news: limitNews(newsToSave(step)),
    journal: given ? withAnswer(journal, given) : journal,
    history: historyAfterMove(game, save.run, progress),
  };
  const guesses = guessesAfterMove(loaded, move, progress);
  return recordAction({ ...loaded, save: { ...save, guesses } }, { run, events });
}

export function giveHint(loaded: LoadedGame): LoadedGame | Refusal {
  const { game, save } = loaded;
  const { journal, progress } = save.run;
  const place = openQuestionAt(game, progress);
  const hint = place && hintsOf(game.guide, place, progress)[hintsGiven(journal, place)];
  if (!place || !hint) return NO_HINT;
  const news = limitNews([msg("news.hint", { hint: plainText(hint) })]);
  const run = { ...save.run, journal: withHint(journal, place), news };
  return recordAction(loaded, { run, events: [] });
}

/** Starts a new run. The rest of the save stays, so no ending or achievement is earned twice. */
export function restartRun(loaded: LoadedGame, news = msg("news.restarted")): LoadedGame {
  const { game, seeker, save } = loaded;
  const started = prependNews(news, startRun(game, seeker, save.turn + 1));
  return recordAction({ ...loaded, save: { ...save, earlier: totalsOf(save) } }, started);
}

/** Opens the way without the seeker's answer, for no points. Rewards and quests follow as usual. */
export function skipQuestion(loaded: LoadedGame, how: "letPast" | "gaveUp"): LoadedGame | Refusal {
  const { game, save } = loaded;
  const { progress } = save.run;
  const answer = game.inner.proof?.().answer?.(progress.play);
  if (answer === undefined) return NO_QUESTION;

  const move = { id: ANSWER, fields: { [ANSWER]: answer } };
  const dice = new SeededDice(save.run.dice);
  const outcome = game.stateOf(progress).handle(move, progress, dice);
  if (isRefusal(outcome)) return outcome;
  // The State's news begins by saying that the answer is right, which is not the seeker's doing.
  const news = outcome.news?.filter((node) => node !== ENGLISH.format(RIGHT_ANSWER)) ?? [];
  const step = joinSteps(announce(msg(`news.${how}`)), { ...outcome, news });
  return recordMove(loaded, move, step, dice, how);
}

/** A seeker may give a question up once they have got it wrong. */
export function giveUp(loaded: LoadedGame): LoadedGame | Refusal {
  const place = openQuestionAt(loaded.game, loaded.save.run.progress);
  const wasMissed = loaded.save.run.journal.misses.some((miss) => miss.place === place);
  return wasMissed ? skipQuestion(loaded, "gaveUp") : NO_QUESTION;
}

/** What a move means for the score, if it answered a question. */
function answerGivenBy(
  { game }: LoadedGame,
  move: Move,
  events: readonly GameEvent[],
  skipped: GivenAnswer["skipped"],
): GivenAnswer | undefined {
  const verdict = events.find(({ type }) => type === "solved" || type === "missed");
  const worth = verdict && game.guide?.find(verdict.target)?.questionPoints;
  if (!verdict || worth === undefined) return undefined;
  const place = verdict.target;
  if (skipped) return { place, worth, answer: null, isRight: false, skipped };
  const typed = Object.values(move.fields ?? {}).join("\n");
  const answer = sliceStart(verdict.answer ?? typed.trim(), MAX_FIELD_LENGTH);
  return { place, worth, answer, isRight: verdict.type === "solved" };
}

/** A wrong answer adds one to its question's count, and a right answer clears the count. */
function guessesAfterMove(loaded: LoadedGame, move: Move, after: ProgressWithQuests) {
  const { game, save } = loaded;
  const place = questionAnsweredBy(loaded, move);
  if (place === undefined) return save.guesses;
  const earlier = save.guesses.find((guessed) => guessed.place === place);
  const others = save.guesses.filter((guessed) => guessed !== earlier);
  if (openQuestionAt(game, after) !== place) return others;
  return [...others, { place, ...withGuess(earlier, new Date()) }].slice(-MAX_GUESSED_QUESTIONS);
}

/** The id of the State whose question this move answers, if it is an answer. */
function questionAnsweredBy({ game, save }: LoadedGame, move: Move): string | undefined {
  return move.id === ANSWER ? openQuestionAt(game, save.run.progress) : undefined;
}
