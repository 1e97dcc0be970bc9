import type { Node } from "./node.js";
import type { Ending, Figure } from "./state.js";

/** Something that a seeker learns, and can reread in their notebook. */
export interface Lesson {
  /** The lesson in a line. */
  readonly headline: readonly Node[];
  /** The rest of it, if there is more to say. */
  readonly body: readonly Node[];
}

/** What is true of a place whoever stands in it. */
export interface PlaceInfo {
  readonly id: string;
  readonly title: string;
  readonly lessons: readonly Lesson[];
  /** For its question, to be given out one at a time. */
  readonly hints?: readonly (readonly Node[])[] | undefined;
  readonly ending?: Ending | undefined;
}

/** The places that a seeker has seen in this run, by id. */
export interface Explored {
  readonly visited: readonly string[];
  readonly sprung: readonly string[];
  readonly learned: readonly string[];
}

/** The game as a whole. It turns the ids in a seeker's journal into a notebook and a map. */
export interface Guide<P> {
  readonly lessonCount: number;
  /** What the game calls its lessons, in the plural. */
  readonly lessonNoun?: string | undefined;
  /** Given where the endings are worth collecting. */
  readonly endingCount?: number | undefined;
  /** Also finds a place by an id that it had before the game was edited. */
  find(id: string): PlaceInfo | undefined;
  map?(progress: P, explored: Explored): Figure | undefined;
}

/** Gives today's id for a place. One that is gone keeps its own, in case it comes back. */
export function placeRenamer({
  guide,
}: {
  readonly guide?: Pick<Guide<unknown>, "find"> | undefined;
}) {
  return (id: string): string => guide?.find(id)?.id ?? id;
}
