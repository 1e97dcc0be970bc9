import { z } from "zod";
import type { NamedValues } from "./counters/expression.js";

/** One seeker's progress in a maze or a book. The keys are saved, so they must not be renamed. */
export interface AdventureProgress extends NamedValues {
  /** The id of the current State. */
  readonly at: string;
  /** Things such as a key, and conditions such as "poisoned", in the order gained. */
  readonly items: readonly string[];
  /** The places whose questions are answered. */
  readonly solved: readonly string[];
  /** The places visited. Only those that treat a first visit differently are listed. */
  readonly seen: readonly string[];
  /** Whether the seeker is on their first visit to such a place. */
  readonly first: boolean;
  /** What the seeker has typed for each `ask`. Like counters and rolls, it is by folded name. */
  readonly texts?: Readonly<Record<string, string>> | undefined;
  /** Decides this run's draws and orders of options, in a game that has any. */
  readonly seed?: number | undefined;
}

/** The progress of a seeker who has not entered the first place yet. */
export const EMPTY_PROGRESS: AdventureProgress = {
  at: "",
  items: [],
  solved: [],
  seen: [],
  first: false,
};

const Names = z.array(z.string());

export const AdventureProgressSchema: z.ZodType<AdventureProgress> = z.object({
  at: z.string(),
  items: Names,
  solved: Names,
  seen: Names,
  first: z.boolean(),
  counters: z.record(z.string(), z.int()).optional(),
  rolls: z.record(z.string(), z.int()).optional(),
  texts: z.record(z.string(), z.string()).optional(),
  seed: z.uint32().optional(),
});
