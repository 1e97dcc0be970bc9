import { ANSWER, type Move } from "../engine/move.js";
import { plainText } from "../engine/node.js";
import { isRefusal, type Refusal } from "../engine/outcome.js";
import { type Patience, secondsToWait, withGuess } from "./guesses.js";
import { hintsGiven, withHint } from "./journal.js";
import { boundNews } from "./news.js";
import { advanceRun } from "./run.js";
import type { Save } from "./save.js";
import { freshRun, type Sitting, withRun } from "./sitting.js";
import { questionAt, undoRun } from "./undo.js";

/** Why an action was not taken. One that came too soon says how many seconds are left. */
export interface Rebuff extends Refusal {
  readonly wait?: number;
}

/** Something that a seeker can do to a save. It is pure: the Context does the writing. */
export type Action<P> = (sitting: Sitting<P>) => Save<P> | Rebuff;

const PATIENCE: Patience = { freeTries: 5, firstWaitSeconds: 5, longestWaitSeconds: 60 };

/** The most questions whose wrong answers are counted at one time. */
const MAX_GUESSED = 50;

export function makeMove<P>(sitting: Sitting<P>, move: Move, now: Date): Save<P> | Rebuff {
  const { game, save } = sitting;
  const place = move.id === ANSWER ? questionAt(game, save.run.progress) : undefined;
  const guesses = save.guesses.find((guessed) => guessed.place === place);
  const wait = secondsToWait(guesses, PATIENCE, now);
  if (wait > 0) {
    const refusal = `That is a lot of tries. Think it over, and answer again in ${wait} s.`;
    return { refusal, field: ANSWER, wait };
  }

  const run = advanceRun(game, save.run, move);
  if (isRefusal(run)) return run;
  if (place === undefined) return withRun(game, save, run);

  const others = save.guesses.filter((guessed) => guessed !== guesses);
  const missed = questionAt(game, run.progress) === place;
  const counted = missed ? [...others, { place, ...withGuess(guesses, now) }] : others;
  return withRun(game, { ...save, guesses: counted.slice(-MAX_GUESSED) }, run);
}

export function undo<P>({ game, save }: Sitting<P>): Save<P> | Rebuff {
  const run = undoRun(game, save.run);
  return isRefusal(run) ? run : withRun(game, save, run);
}

export function takeHint<P>({ game, save }: Sitting<P>): Save<P> | Rebuff {
  const { journal, progress } = save.run;
  const place = questionAt(game, progress);
  const hint = place && game.guide?.find(place)?.hints?.[hintsGiven(journal, place)];
  if (!place || !hint) return { refusal: "There is no hint to give here." };
  const news = boundNews([`Hint: ${plainText(hint)}`]);
  const run = { ...save.run, journal: withHint(journal, place), news };
  return { ...save, run };
}

export function restart<P>({ game, seeker, save }: Sitting<P>): Save<P> {
  const run = freshRun(game, seeker, save.turn + 1);
  return withRun(game, save, { ...run, news: ["You begin again.", ...run.news] });
}
