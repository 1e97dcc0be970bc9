import { z } from "zod";

/** A seeker's side of their matches. */
export const MatchHistory = z.object({
  /** The matches whose results are still to come. A result is credited by the write that removes it. */
  open: z.array(z.object({ match: z.string(), since: z.iso.datetime() })).readonly(),
  /** The latest last. */
  recent: z.array(z.string()).readonly(),
  tallies: z
    .array(z.object({ game: z.string(), finished: z.int().min(0), won: z.int().min(0) }))
    .readonly(),
});

export type MatchHistory = Readonly<z.infer<typeof MatchHistory>>;

export const EMPTY_MATCH_HISTORY: MatchHistory = { open: [], recent: [], tallies: [] };

export function tallyOf({ tallies }: MatchHistory, game: string) {
  return tallies.find((tally) => tally.game === game) ?? { game, finished: 0, won: 0 };
}
