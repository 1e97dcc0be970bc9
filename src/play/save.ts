import { z } from "zod";
import type { Node } from "../engine/node.js";
import { Journal } from "./journal.js";
import { NewsSchema } from "./news.js";

/** One attempt at a game, from its start or restart. */
export interface Run<P = unknown> {
  readonly progress: P;
  /** The seed that the next roll of the dice starts from. */
  readonly dice: number;
  readonly news: readonly Node[];
  readonly journal: Journal;
}

/** A seeker's standing in one game. */
export interface Save<P = unknown> {
  readonly game: string;
  /** Rises with every change, restarts included, so that an old form can never be taken twice. */
  readonly turn: number;
  readonly run: Run<P>;
}

/** Progress is the game's own affair: `IGame.restore` validates it. */
export const SaveSchema: z.ZodType<Save> = z.object({
  game: z.string(),
  turn: z.int().min(0),
  run: z.object({
    progress: z.unknown(),
    dice: z.uint32(),
    news: NewsSchema,
    journal: Journal,
  }),
});
