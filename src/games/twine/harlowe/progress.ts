import { z } from "zod";
import { ValueSchema } from "./values/value.js";

const Variables = z.record(z.string().startsWith("$"), ValueSchema).readonly();

/** What the story knew as the seeker came into a passage, before any of the passage had run. */
const Entry = z.object({
  at: z.string(),
  variables: Variables,
  /** The patterns that typed variables must match. */
  types: Variables.optional(),
  turns: z.int().positive(),
  /** The latest passages left, and a count of the visits before those. Kept only if it is read. */
  history: z.array(z.string()).readonly().optional(),
  earlier: z
    .array(z.tuple([z.string(), z.int().positive()]))
    .readonly()
    .optional(),
  /** The story begins here, so its startup passages run. */
  first: z.literal(true).optional(),
  /** A chain of jumps was cut here, so this passage may not jump again by itself. */
  stalled: z.literal(true).optional(),
  /** How the dice have fallen in this passage. */
  rolls: z.array(z.int().nonnegative()).readonly(),
});

/** A move within a passage, with the fields that the seeker changed before making it. */
const Deed = z.object({
  move: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
});

const Slot = z.object({ slot: z.string(), name: z.string(), entry: Entry });

/**
 * A page is never saved. It is made again from the entry and the deeds since, so a save stays
 * small, and an edit to the passage shows at once.
 */
export const Progress = z.object({
  entry: Entry,
  deeds: z.array(Deed).readonly(),
  /** Earlier entries, the latest last, as far back as the story's own undo links can go. */
  past: z.array(Entry).readonly(),
  /** What `(save-game:)` has kept. */
  slots: z.array(Slot).readonly(),
});

export type Entry = Readonly<z.infer<typeof Entry>>;
export type Deed = Readonly<z.infer<typeof Deed>>;
export type Slot = Readonly<z.infer<typeof Slot>>;
export type Progress = Readonly<z.infer<typeof Progress>>;
