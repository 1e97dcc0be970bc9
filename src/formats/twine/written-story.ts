import type { PassageText } from "../../games/twine/story-text.js";

/** A story as a container gives it up. Nothing here depends on the story's format. */
export interface WrittenStory {
  readonly title: string | undefined;
  readonly ifid: string | undefined;
  /** Such as "Harlowe". */
  readonly format: string | undefined;
  readonly formatVersion: string | undefined;
  /** The name of the first passage, if the story gives one. */
  readonly start: string | undefined;
  /** The line that says all this, if one does. */
  readonly line: number | null;
  /** As written. A name may come twice, and scripts and stylesheets are here under their tags. */
  readonly passages: readonly PassageText[];
}

export function tagsIn(list: string): string[] {
  return list.split(/\s+/).filter((tag) => tag !== "");
}
