import { type IGame, isRefusal, type Refusal } from "../engine/state.js";
import type { Quested, QuestGame } from "../quests/quest-game.js";
import { withMoment, withoutLastMoment } from "./history.js";
import { withEvents } from "./journal.js";
import type { Played } from "./run.js";
import type { Moment, Run } from "./save.js";

const NOTHING_TO_UNDO: Refusal = { refusal: "There is no move to take back here." };

/** Where undo is off one moment is still kept, for stepping back from a question. */
export function historyAfter<P>(game: IGame<P>, run: Run<P>, next: Moment<P>): readonly Moment[] {
  const place = questionAt(game, next.progress);
  // Stepping back undoes the arrival, however many tries have been made since.
  if (place !== undefined && place === questionAt(game, run.progress)) return run.history;
  const moment = { progress: run.progress, dice: run.dice };
  return game.undo ? withMoment(run.history, moment) : [moment];
}

export function canUndo<P>(game: IGame<P>, run: Run<P>): boolean {
  return run.history.length > 0 && (game.undo || questionAt(game, run.progress) !== undefined);
}

export function undoRun<P>(game: QuestGame<P>, run: Run<Quested<P>>): Played<Quested<P>> | Refusal {
  const moment = run.history.at(-1);
  if (!moment || !canUndo(game, run)) return NOTHING_TO_UNDO;
  // Should the earlier place be gone, the one being left is no refuge.
  const leaving = game.stateOf(run.progress).id;
  const visited = run.journal.visited.filter((id) => id !== leaving);
  const outcome = game.restore(moment.progress, { ...run.journal, visited });
  if (isRefusal(outcome)) return NOTHING_TO_UNDO;

  const stepsBack = questionAt(game, run.progress) !== undefined;
  const {
    progress,
    events = [],
    news = [],
  } = stepsBack ? game.keepAccepted(run.progress, outcome) : outcome;
  const undone = {
    progress,
    dice: moment.dice,
    news: ["You step back.", ...news],
    journal: withEvents(run.journal, [{ type: "entered", target: game.stateOf(progress).id }]),
    history: withoutLastMoment(run.history),
  };
  return { run: undone, events };
}

/** The id of the State, if it has a question open. */
export function questionAt<P>(game: IGame<P>, progress: P): string | undefined {
  const state = game.stateOf(progress);
  return state.scene(progress).question && state.id;
}
