import { z } from "zod";
import type { GameEvent } from "../engine/event.js";

/** The most places that each list of a journal remembers. Those longest unseen are forgotten. */
export const MAX_REMEMBERED = 2000;

const Places = z.array(z.string()).readonly();

/** What has happened in one run of a game. Only a restart clears it. */
export const Journal = z.object({
  moves: z.int().min(0),
  traps: z.int().min(0),
  /** The latest last. */
  visited: Places,
  sprung: Places,
  /** The places whose lessons are in the notebook, in the order found. */
  learned: Places,
});

export type Journal = Readonly<z.infer<typeof Journal>>;

export const EMPTY_JOURNAL: Journal = { moves: 0, traps: 0, visited: [], sprung: [], learned: [] };

export function withEvents(journal: Journal, events: readonly GameEvent[] = []): Journal {
  return events.reduce(withEvent, journal);
}

function withEvent(journal: Journal, { type, target }: GameEvent): Journal {
  switch (type) {
    case "entered": {
      const others = journal.visited.filter((id) => id !== target);
      return { ...journal, visited: remember(others, target) };
    }
    case "trapped":
      return { ...journal, traps: journal.traps + 1, sprung: remember(journal.sprung, target) };
    case "learned":
      return { ...journal, learned: remember(journal.learned, target) };
  }
}

function remember(places: readonly string[], id: string): readonly string[] {
  return places.includes(id) ? places : [...places, id].slice(-MAX_REMEMBERED);
}
