import { z } from "zod";
import { Guesses } from "../accounts/backoff.js";
import type { Node } from "../engine/node.js";
import { Journal } from "./journal.js";
import { Mark } from "./mark.js";
import { NewsSchema } from "./news.js";

/** All that undo rewinds. */
export interface Moment<P = unknown> {
  readonly progress: P;
  /** The seed that the next roll of the dice starts from. */
  readonly dice: number;
}

/** One attempt at a game, from its start or restart. */
export interface Run<P = unknown> extends Moment<P> {
  readonly news: readonly Node[];
  readonly journal: Journal;
  /** The latest last. The game may have been edited since, so each is restored before use. */
  readonly history: readonly Moment[];
}

/** A seeker's standing in one game. All but the run outlasts a restart. */
export interface Save<P = unknown> {
  readonly game: string;
  /** Rises with every change, so that an old form can never be taken twice. */
  readonly turn: number;
  readonly endings: readonly string[];
  /** Nothing until the seeker has done something in the game. */
  readonly mark: Mark | null;
  /** Whether any run has been `finished` and `won`. */
  readonly results: readonly string[];
  /** Wrong answers in a row, at each question where there were any lately. */
  readonly guesses: readonly (Guesses & { readonly place: string })[];
  readonly run: Run<P>;
}

/** Progress is the game's own affair: `IGame.restore` validates it. */
const MomentSchema = z.object({ progress: z.unknown(), dice: z.uint32() });

export const SaveSchema: z.ZodType<Save> = z.object({
  game: z.string(),
  turn: z.int().min(0),
  endings: z.array(z.string()),
  mark: Mark.nullable(),
  results: z.array(z.string()),
  guesses: z.array(Guesses.extend({ place: z.string() })),
  run: MomentSchema.extend({ news: NewsSchema, journal: Journal, history: z.array(MomentSchema) }),
});
