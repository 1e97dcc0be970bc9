import type { MarkupBody } from "./markup/piece.js";

/** A story as any container holds it, with its passages not yet read in any dialect. */
export interface StoryText {
  /** The name of a passage that is there. */
  readonly start: string;
  /** In the order written, each name once. Scripts and stylesheets are not among them. */
  readonly passages: readonly PassageText[];
  /** The story's JavaScript. It is never run, but the checker asks what it might have done. */
  readonly scripts: readonly string[];
}

export interface PassageText {
  /** Case and spaces count. */
  readonly name: string;
  readonly tags: readonly string[];
  readonly text: string;
  /** The line of its file that names the passage. */
  readonly line: number;
  /** The line of its file on which the text begins. */
  readonly textLine: number;
}

/** Run once before the start, above every passage, or below every passage. */
export type PassageRole = "startup" | "header" | "footer";

/** A passage that a dialect has read. */
export interface Passage extends PassageText {
  readonly body: MarkupBody;
  readonly roles: readonly PassageRole[];
}
