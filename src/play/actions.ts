import { type Patience, secondsToWait, withGuess } from "../accounts/backoff.js";
import { plainText } from "../engine/node.js";
import { ANSWER, isRefusal, type Move, type Refusal } from "../engine/state.js";
import { hintsGiven, withHint } from "./journal.js";
import { boundNews } from "./news.js";
import { advanceRun, headed } from "./run.js";
import { afterPlay, freshRun, type Sitting } from "./sitting.js";
import { questionAt, undoRun } from "./undo.js";

/** Why an action was not taken. One that came too soon says how many seconds are left. */
export interface Rebuff extends Refusal {
  readonly wait?: number;
}

/** Something that a seeker can do. It is pure: the Context does the writing. */
export type Action = (sitting: Sitting) => Sitting | Rebuff;

const PATIENCE: Patience = { freeTries: 5, firstWaitSeconds: 5, longestWaitSeconds: 60 };

/** The most questions whose wrong answers are counted at one time. */
const MAX_GUESSED = 50;

export function makeMove(sitting: Sitting, move: Move, now: Date): Sitting | Rebuff {
  const { game, save } = sitting;
  const place = move.id === ANSWER ? questionAt(game, save.run.progress) : undefined;
  const guesses = save.guesses.find((guessed) => guessed.place === place);
  const wait = secondsToWait(guesses, PATIENCE, now);
  if (wait > 0) {
    const refusal = `That is a lot of tries. Think it over, and answer again in ${wait} s.`;
    return { refusal, field: ANSWER, wait };
  }

  const played = advanceRun(game, save.run, move);
  if (isRefusal(played)) return played;
  if (place === undefined) return afterPlay(sitting, played);

  const others = save.guesses.filter((guessed) => guessed !== guesses);
  const missed = questionAt(game, played.run.progress) === place;
  const counted = missed ? [...others, { place, ...withGuess(guesses, now) }] : others;
  return afterPlay({ ...sitting, save: { ...save, guesses: counted.slice(-MAX_GUESSED) } }, played);
}

export function undo(sitting: Sitting): Sitting | Rebuff {
  const played = undoRun(sitting.game, sitting.save.run);
  return isRefusal(played) ? played : afterPlay(sitting, played);
}

export function takeHint(sitting: Sitting): Sitting | Rebuff {
  const { game, save } = sitting;
  const { journal, progress } = save.run;
  const place = questionAt(game, progress);
  const hint = place && game.guide?.find(place)?.hints?.[hintsGiven(journal, place)];
  if (!place || !hint) return { refusal: "There is no hint to give here." };
  const news = boundNews([`Hint: ${plainText(hint)}`]);
  return afterPlay(sitting, {
    run: { ...save.run, journal: withHint(journal, place), news },
    events: [],
  });
}

export function restart(sitting: Sitting): Sitting {
  const { game, seeker, save } = sitting;
  return afterPlay(sitting, headed("You begin again.", freshRun(game, seeker, save.turn + 1)));
}

/** Gives the right answer for the seeker, so that rewards and quests follow as they would. */
export function letPast(sitting: Sitting): Sitting | Rebuff {
  const { game, save } = sitting;
  const answer = game.inner.proof?.().answer?.(save.run.progress.play);
  if (answer === undefined) return { refusal: "There is no question to pass here." };
  const played = advanceRun(game, save.run, { id: ANSWER, fields: { [ANSWER]: answer } });
  if (isRefusal(played)) return played;
  const place = questionAt(game, save.run.progress);
  const guesses = save.guesses.filter((guessed) => guessed.place !== place);
  const told = headed("Your teacher has let you past, by answering for you.", played);
  return afterPlay({ ...sitting, save: { ...save, guesses } }, told);
}

/** What outlasts a restart stays, so that no ending or achievement is earned a second time. */
export function reset(sitting: Sitting): Sitting {
  const { game, seeker, save } = sitting;
  const told = headed("Your teacher has reset this game.", freshRun(game, seeker, save.turn + 1));
  return afterPlay({ ...sitting, save: { ...save, mark: null, guesses: [] } }, told);
}
