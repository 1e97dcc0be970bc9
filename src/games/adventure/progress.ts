import { z } from "zod";

/** Where a seeker stands in a maze or a book. */
export interface Progress {
  readonly at: string;
}

const SavedProgress = z.object({ at: z.string() });

export function parseProgress(saved: unknown): Progress | undefined {
  return SavedProgress.safeParse(saved).data;
}
