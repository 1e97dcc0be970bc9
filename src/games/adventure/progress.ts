import { z } from "zod";

/** Where a seeker stands in a maze or a book, and what they bring with them. */
export interface Progress {
  readonly at: string;
  /** Things and conditions alike, in the order gained. */
  readonly items: readonly string[];
  /** The places whose questions are answered. */
  readonly solved: readonly string[];
  /** The places visited, of those that treat a first visit differently. */
  readonly seen: readonly string[];
  /** Whether this is the first visit to such a place. */
  readonly first: boolean;
}

export const NOWHERE: Progress = { at: "", items: [], solved: [], seen: [], first: false };

const Names = z.array(z.string());
const SavedProgress = z.object({
  at: z.string(),
  items: Names,
  solved: Names,
  seen: Names,
  first: z.boolean(),
});

export function parseProgress(saved: unknown): Progress | undefined {
  return SavedProgress.safeParse(saved).data;
}
