import type { Journal, RunTotals, Save } from "../accounts/save.js";
import type { GameEvent } from "../engine/state.js";
import { countCompletedQuests } from "../quests/quest-game.js";
import { joinMarks } from "./score.js";

/** The most ids in each list of a journal. The earliest are dropped. */
export const MAX_JOURNAL_ENTRIES = 2000;

/** The most wrong answers whose text a journal keeps. */
export const MAX_MISSES = 100;

/** Folds the events of a move into the journal. */
export function withEvents(journal: Journal, events: readonly GameEvent[] = []): Journal {
  return events.reduce(withEvent, journal);
}

function withEvent(journal: Journal, event: GameEvent): Journal {
  const { target } = event;
  switch (event.type) {
    case "entered": {
      const others = journal.visited.filter((id) => id !== target);
      return { ...journal, visited: addOnce(others, target) };
    }
    case "trapped":
      return { ...journal, traps: journal.traps + 1, sprung: addOnce(journal.sprung, target) };
    case "learned":
      return { ...journal, learned: addOnce(journal.learned, target) };
    case "solved":
      return { ...journal, solved: addOnce(journal.solved, target) };
    case "gained":
      return { ...journal, held: addOnce(journal.held, target) };
    case "finished":
    case "won":
      return { ...journal, results: addOnce(journal.results, event.type) };
    case "missed": {
      const misses = [...journal.misses, { place: target, answer: event.answer ?? "" }];
      return { ...journal, misses: misses.slice(-MAX_MISSES) };
    }
    default:
      return journal;
  }
}

export function withHint(journal: Journal, place: string): Journal {
  return { ...journal, hints: [...journal.hints, place].slice(-MAX_JOURNAL_ENTRIES) };
}

export function hintsGiven(journal: Journal, place: string): number {
  return journal.hints.filter((id) => id === place).length;
}

/** All of a save's runs together, the present one included. */
export function totalsOf({ earlier, run }: Pick<Save, "earlier" | "run">): RunTotals {
  const { moves, traps, solved, hints, misses, marks } = run.journal;
  const quests = countCompletedQuests(run.progress);
  if (!earlier) return { moves, traps, solved, hints, misses, marks, quests };
  return {
    moves: earlier.moves + moves,
    traps: earlier.traps + traps,
    solved: solved.reduce(addOnce, earlier.solved),
    hints: [...earlier.hints, ...hints].slice(-MAX_JOURNAL_ENTRIES),
    misses: [...earlier.misses, ...misses].slice(-MAX_MISSES),
    marks: joinMarks(earlier, marks),
    quests: Math.max(earlier.quests, quests),
  };
}

/** Gives each place its current id, after an edit that renamed it. */
export function renameJournalPlaces(journal: Journal, rename: (id: string) => string): Journal {
  return {
    ...renameQuestions(journal, rename),
    visited: renameAll(journal.visited, rename),
    sprung: renameAll(journal.sprung, rename),
    learned: renameAll(journal.learned, rename),
  };
}

/** The same for the parts of a journal that are about questions. */
export function renameQuestions<T extends Omit<RunTotals, "quests">>(
  totals: T,
  rename: (id: string) => string,
): T {
  return {
    ...totals,
    solved: renameAll(totals.solved, rename),
    hints: totals.hints.map(rename),
    misses: totals.misses.map((miss) => ({ ...miss, place: rename(miss.place) })),
    marks: totals.marks.map((mark) => ({ ...mark, place: rename(mark.place) })),
  };
}

/** Returns the same list if no id changes. */
export function renameAll(places: readonly string[], rename: (id: string) => string) {
  return places.every((id) => rename(id) === id) ? places : [...new Set(places.map(rename))];
}

export function addOnce(ids: readonly string[], id: string): readonly string[] {
  return ids.includes(id) ? ids : [...ids, id].slice(-MAX_JOURNAL_ENTRIES);
}
