import { SeededDice } from "../engine/dice.js";
import type { IGame } from "../engine/game.js";
import type { Move } from "../engine/move.js";
import { isRefusal, type Refusal } from "../engine/outcome.js";
import { EMPTY_JOURNAL, withEvents, withRenames } from "./journal.js";
import { boundNews } from "./news.js";
import type { Run } from "./save.js";
import { historyAfter } from "./undo.js";

const CANNOT_CARRY_ON =
  "This game has changed so much that your saved place no longer fits. Your next move begins it anew.";

export function beginRun<P>(game: IGame<P>, seed: number): Run<P> {
  const dice = new SeededDice(seed);
  const { progress, events, news } = game.start(dice);
  const journal = withEvents(EMPTY_JOURNAL, events);
  return { progress, dice: dice.seed, news: boundNews(news), journal, history: [] };
}

/** Carries a saved run into the game as it is today. */
export function resumeRun<P>(game: IGame<P>, saved: Run): Run<P> {
  const outcome = game.restore(saved.progress, saved.journal.visited);
  if (isRefusal(outcome)) return { ...beginRun(game, saved.dice), news: [CANNOT_CARRY_ON] };
  const { progress, events, news } = outcome;
  const journal = withEvents(withRenames(saved.journal, renamer(game)), events);
  return { ...saved, progress, journal, news: news?.length ? news : saved.news };
}

/** Hands a move to the current State. */
export function advanceRun<P>(game: IGame<P>, run: Run<P>, move: Move): Run<P> | Refusal {
  const dice = new SeededDice(run.dice);
  const outcome = game.stateOf(run.progress).handle(move, run.progress, dice);
  if (isRefusal(outcome)) return outcome;
  const journal = withEvents({ ...run.journal, moves: run.journal.moves + 1 }, outcome.events);
  const next = { progress: outcome.progress, dice: dice.seed };
  return {
    ...next,
    news: boundNews(outcome.news),
    journal,
    history: historyAfter(game, run, next),
  };
}

/** Gives today's id for a place. One that is gone keeps its own, in case it comes back. */
export function renamer({ guide }: IGame): (id: string) => string {
  return (id) => guide?.find(id)?.id ?? id;
}
