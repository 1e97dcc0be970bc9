import { z } from "zod";
import type { Journal } from "./journal.js";
import type { Sitting } from "./sitting.js";

/** Where a run stood at its last write, so that a board of thousands need restore none of them. */
export const Mark = z.object({
  place: z.string(),
  ending: z.enum(["win", "lose", "end"]).nullable(),
  /** When the seeker last found something new. */
  progressed: z.iso.datetime(),
});

export type Mark = Readonly<z.infer<typeof Mark>>;

export function markOf(before: Sitting, { game, save }: Sitting, now: Date): Mark {
  const { progress, journal } = save.run;
  const state = game.stateOf(progress);
  const earlier = before.save.mark?.progressed;
  const isNew = earlier === undefined || hasGrown(before.save.run.journal, journal);
  return {
    place: state.id,
    ending: state.scene(progress).ending ?? null,
    progressed: isNew ? now.toISOString() : earlier,
  };
}

/** Walking in circles adds to none of these, and nor does a wrong answer, an undo or a restart. */
function hasGrown(before: Journal, after: Journal): boolean {
  return (["visited", "solved", "held", "results"] as const).some((list) => {
    if (after[list] === before[list]) return false;
    const known = new Set(before[list]);
    return after[list].some((name) => !known.has(name));
  });
}
