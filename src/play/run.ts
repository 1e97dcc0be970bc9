import { SeededDice } from "../engine/dice.js";
import { placeRenamer } from "../engine/guide.js";
import { type GameEvent, type IGame, isRefusal, type Move, type Refusal } from "../engine/state.js";
import { ACCEPT } from "../quests/quest-game.js";
import { EMPTY_JOURNAL, withEvents, withRenames } from "./journal.js";
import { boundNews } from "./news.js";
import type { Run } from "./save.js";
import { historyAfter } from "./undo.js";

const CANNOT_CARRY_ON =
  "This game has changed so much that your saved place no longer fits. Your next move begins it anew.";

/** A run, and the events that brought it about. */
export interface Played<P> {
  readonly run: Run<P>;
  readonly events: readonly GameEvent[];
}

export function beginRun<P>(game: IGame<P>, seed: number): Played<P> {
  const dice = new SeededDice(seed);
  const { progress, events = [], news } = game.start(dice);
  const journal = withEvents(EMPTY_JOURNAL, events);
  return {
    run: { progress, dice: dice.seed, news: boundNews(news), journal, history: [] },
    events,
  };
}

/** Carries a saved run into the game as it is today. */
export function resumeRun<P>(game: IGame<P>, saved: Run): Played<P> {
  const outcome = game.restore(saved.progress, saved.journal);
  if (isRefusal(outcome)) return headed(CANNOT_CARRY_ON, beginRun(game, saved.dice));
  const { progress, events = [], news } = outcome;
  const journal = withEvents(withRenames(saved.journal, placeRenamer(game)), events);
  return { run: { ...saved, progress, journal, news: news?.length ? news : saved.news }, events };
}

/** Hands a move to the current State. */
export function advanceRun<P>(game: IGame<P>, run: Run<P>, move: Move): Played<P> | Refusal {
  const dice = new SeededDice(run.dice);
  const outcome = game.stateOf(run.progress).handle(move, run.progress, dice);
  if (isRefusal(outcome)) return outcome;
  const { progress, events = [], news } = outcome;
  // Taking on a quest should not spoil a seeker's count.
  const moves = run.journal.moves + (move.id.startsWith(ACCEPT) ? 0 : 1);
  const journal = withEvents({ ...run.journal, moves }, events);
  const next = { progress, dice: dice.seed };
  return {
    run: { ...next, news: boundNews(news), journal, history: historyAfter(game, run, next) },
    events,
  };
}

/** Puts a sentence at the head of the news. */
export function headed<P>(sentence: string, { run, events }: Played<P>): Played<P> {
  return { run: { ...run, news: [sentence, ...run.news] }, events };
}
