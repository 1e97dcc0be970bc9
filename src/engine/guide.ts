import type { Translatable } from "../text/language.js";
import type { Node } from "./node.js";
import type { Ending, Figure } from "./state.js";

/** Something that a seeker learns, and can reread in their notebook. */
export interface Lesson {
  /** The lesson in a line. */
  readonly headline: readonly Node[];
  /** The rest of it, if there is more to say. */
  readonly body: readonly Node[];
}

/** The facts about a place that are the same for every seeker. */
export interface PlaceInfo extends Translatable {
  readonly id: string;
  readonly title: string;
  readonly lessons: readonly Lesson[];
  /** The hints for its question, which are given out one at a time. */
  readonly hints?: readonly (readonly Node[])[] | undefined;
  /** What its question is worth, if it has one. */
  readonly questionPoints?: number | undefined;
  readonly ending?: Ending | undefined;
}

/** The places that a seeker has seen in this run, by id. */
export interface ExploredPlaces {
  readonly visited: readonly string[];
  /** The traps that they have fallen into. */
  readonly sprung: readonly string[];
  readonly learned: readonly string[];
}

/** Looks up a game's places by id, to turn a seeker's journal into a notebook and a map. */
export interface Guide<P> {
  readonly lessonCount: number;
  /** What the game calls its lessons, in the plural. */
  readonly lessonNoun?: string | undefined;
  /** Set this if seekers should be told how many of the endings they have found. */
  readonly endingCount?: number | undefined;
  /** Set this to keep a score: how many questions there are, and what they are worth together. */
  readonly questions?: { readonly count: number; readonly points: number } | undefined;
  /** Also finds a place by an id that it had before the game was edited. */
  find(id: string): PlaceInfo | undefined;
  /** The hints for the open question, where they depend on the progress. */
  hints?(progress: P): readonly (readonly Node[])[] | undefined;
  map?(progress: P, explored: ExploredPlaces): Figure | undefined;
}

/** The hints for the question in the place `id`, where the seeker stands. */
export function hintsOf<P>(
  guide: Guide<P> | undefined,
  id: string,
  progress: P,
): readonly (readonly Node[])[] {
  return guide?.hints?.(progress) ?? guide?.find(id)?.hints ?? [];
}

/** Makes a function from a place's saved id to its current one. A deleted place keeps its id. */
export function placeRenamer(game: { readonly guide?: Pick<Guide<unknown>, "find"> | undefined }) {
  const { guide } = game;
  return (id: string): string => guide?.find(id)?.id ?? id;
}
