import { z } from "zod";
import type { GameEvent } from "../engine/state.js";

/** The most places that each list of a journal remembers. The earliest are forgotten. */
export const MAX_REMEMBERED = 2000;

/** The most wrong answers that a journal keeps the words of. */
export const MAX_MISSES = 100;

const Names = z.array(z.string()).readonly();

/** What has happened in one run of a game. Undo leaves it be, and only a restart clears it. */
export const Journal = z.object({
  moves: z.int().min(0),
  traps: z.int().min(0),
  /** The latest last. */
  visited: Names,
  sprung: Names,
  /** The places whose lessons are in the notebook, in the order found. */
  learned: Names,
  solved: Names,
  held: Names,
  /** Whether the run has been `finished` and `won`. */
  results: Names,
  /** A place's id, once for each hint that was given there. */
  hints: Names,
  misses: z.array(z.object({ place: z.string(), answer: z.string() })).readonly(),
});

export type Journal = Readonly<z.infer<typeof Journal>>;

export const EMPTY_JOURNAL: Journal = {
  moves: 0,
  traps: 0,
  visited: [],
  sprung: [],
  learned: [],
  solved: [],
  held: [],
  results: [],
  hints: [],
  misses: [],
};

export function withEvents(journal: Journal, events: readonly GameEvent[] = []): Journal {
  return events.reduce(withEvent, journal);
}

function withEvent(journal: Journal, event: GameEvent): Journal {
  const { target } = event;
  switch (event.type) {
    case "entered": {
      const others = journal.visited.filter((id) => id !== target);
      return { ...journal, visited: remember(others, target) };
    }
    case "trapped":
      return { ...journal, traps: journal.traps + 1, sprung: remember(journal.sprung, target) };
    case "learned":
      return { ...journal, learned: remember(journal.learned, target) };
    case "solved":
      return { ...journal, solved: remember(journal.solved, target) };
    case "gained":
      return { ...journal, held: remember(journal.held, target) };
    case "finished":
    case "won":
      return { ...journal, results: remember(journal.results, event.type) };
    case "missed": {
      const misses = [...journal.misses, { place: target, answer: event.answer ?? "" }];
      return { ...journal, misses: misses.slice(-MAX_MISSES) };
    }
    default:
      return journal;
  }
}

export function withHint(journal: Journal, place: string): Journal {
  return { ...journal, hints: [...journal.hints, place].slice(-MAX_REMEMBERED) };
}

export function hintsGiven(journal: Journal, place: string): number {
  return journal.hints.filter((id) => id === place).length;
}

/** Calls each place what the game calls it today. */
export function withRenames(journal: Journal, rename: (id: string) => string): Journal {
  return {
    ...journal,
    visited: renameAll(journal.visited, rename),
    sprung: renameAll(journal.sprung, rename),
    learned: renameAll(journal.learned, rename),
    solved: renameAll(journal.solved, rename),
    hints: journal.hints.map(rename),
    misses: journal.misses.map((miss) => ({ ...miss, place: rename(miss.place) })),
  };
}

export function renameAll(places: readonly string[], rename: (id: string) => string) {
  return places.every((id) => rename(id) === id) ? places : [...new Set(places.map(rename))];
}

export function remember(places: readonly string[], id: string): readonly string[] {
  return places.includes(id) ? places : [...places, id].slice(-MAX_REMEMBERED);
}
