import { isDeepStrictEqual } from "node:util";
import type { Run, UndoHistory, UndoSnapshot } from "../accounts/save.js";
import { type IGame, isRefusal, type Refusal, refuse } from "../engine/state.js";
import type { ProgressWithQuests } from "../quests/quest-game.js";
import { msg } from "../text/message.js";
import { withEvents } from "./journal.js";
import { newsToSave } from "./news.js";
import { type LoadedGame, recordAction } from "./save.js";

export const NOTHING_TO_UNDO = refuse(msg("play.noUndo"));

export const MAX_UNDO_STEPS = 50;

/** Roughly the most that a save spends on its undo history, in characters of JSON. */
const MAX_HISTORY_LENGTH = 500_000;

/** Adding a snapshot this small is not worth measuring the history: 50 add a tenth to the limit. */
const SMALL_SNAPSHOT_LENGTH = MAX_HISTORY_LENGTH / MAX_UNDO_STEPS / 10;

/** A seeker may always step back from an open question, even in a game that has no undo. */
export function canUndo<P>(game: IGame<P>, run: Run<P>): boolean {
  return run.history.length > 0 && (game.undo || openQuestionAt(game, run.progress) !== undefined);
}

export function undoMove(loaded: LoadedGame): LoadedGame | Refusal {
  const { game } = loaded;
  const { run } = loaded.save;
  const snapshot = run.history.at(-1);
  if (!snapshot || !canUndo(game, run)) return NOTHING_TO_UNDO;

  // If an edit deleted the earlier place, `restore` falls back to the last one visited.
  // Exclude the current place, or undo would not move.
  const current = game.stateOf(run.progress).id;
  const visited = run.journal.visited.filter((id) => id !== current);
  const restored = game.restore(snapshot.progress, { ...run.journal, visited });
  if (isRefusal(restored)) return NOTHING_TO_UNDO;

  const leavesQuestion = openQuestionAt(game, run.progress) !== undefined;
  const step = leavesQuestion ? game.keepAccepted(run.progress, restored) : restored;
  const entered = { type: "entered", target: game.stateOf(step.progress).id };
  const dropped = game
    .acceptedSince(step.progress, run.progress)
    .map(({ name }) => msg("quest.dropped", { name }));
  // Without undo, what was rolled on the way to a question stands, and so the dice stay thrown.
  const kept = game.undo ? undefined : game.stepBack(step.progress, run.progress);
  const undone = {
    progress: kept ?? step.progress,
    dice: kept ? run.dice : snapshot.dice,
    news: [msg("news.undone"), ...dropped, ...newsToSave(step)],
    journal: withEvents(run.journal, [entered]),
    history: popSnapshot(run.history),
  };
  return recordAction(loaded, { run: undone, events: step.events ?? [] });
}

/** A game that has no undo still keeps one snapshot, for stepping back from a question. */
export function historyAfterMove<P>(game: IGame<P>, before: Run<P>, after: P): UndoHistory {
  const place = openQuestionAt(game, after);
  // Stepping back undoes the arrival at a question, however many answers were tried since.
  if (place !== undefined && place === openQuestionAt(game, before.progress)) return before.history;
  const snapshot = { progress: before.progress, dice: before.dice };
  return game.undo ? pushSnapshot(before.history, snapshot) : [snapshot];
}

/** The id of the current State, if it has a question open. */
export function openQuestionAt<P>(game: IGame<P>, progress: P): string | undefined {
  const state = game.stateOf(progress);
  return state.scene(progress).question && state.id;
}

/**
 * Adds a snapshot, and drops the oldest ones that no longer fit. The quest ledger is large and
 * seldom changes, so a snapshot leaves its ledger out when the next snapshot has the same one.
 */
export function pushSnapshot(history: UndoHistory, snapshot: UndoSnapshot): UndoHistory {
  const omitSameLedger = (last: UndoSnapshot): UndoSnapshot => {
    const { ledger, ...rest } = progressOf(last);
    const isSame = isDeepStrictEqual(ledger, progressOf(snapshot).ledger);
    return isSame ? { ...last, progress: rest } : last;
  };
  const longer = [...changeLast(history, omitSameLedger), snapshot].slice(-MAX_UNDO_STEPS);
  return jsonLength(snapshot) <= SMALL_SNAPSHOT_LENGTH ? longer : keepLatestThatFit(longer);
}

/** Removes the last snapshot. If the one before it left its ledger out, it gets the ledger back. */
export function popSnapshot(history: UndoHistory): UndoHistory {
  const { ledger } = progressOf(history.at(-1));
  const withLedger = (last: UndoSnapshot) => ({
    ...last,
    progress: { ledger, ...progressOf(last) },
  });
  return changeLast(history.slice(0, -1), withLedger);
}

function changeLast(
  history: UndoHistory,
  change: (last: UndoSnapshot) => UndoSnapshot,
): UndoHistory {
  return [...history.slice(0, -1), ...history.slice(-1).map(change)];
}

/** A snapshot is validated only when undo returns to it, so until then it may hold anything. */
function progressOf(snapshot: UndoSnapshot | undefined): Partial<ProgressWithQuests> {
  return typeof snapshot?.progress === "object" ? { ...snapshot.progress } : {};
}

/** The last snapshot always stays, whatever its size. */
function keepLatestThatFit(history: UndoHistory): UndoHistory {
  let length = 0;
  const lastDropped = history.findLastIndex((snapshot) => {
    length += jsonLength(snapshot);
    return length > MAX_HISTORY_LENGTH;
  });
  return history.slice(Math.min(lastDropped + 1, history.length - 1));
}

function jsonLength(snapshot: UndoSnapshot): number {
  return JSON.stringify(snapshot).length;
}
