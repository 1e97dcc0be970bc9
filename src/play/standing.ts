import type { IGame } from "../engine/game.js";
import type { Lesson } from "../engine/guide.js";
import type { Node } from "../engine/node.js";
import type { Figure } from "../engine/scene.js";
import type { Save } from "./save.js";

/** How a run is going, as far as its seeker may know. */
export interface Standing {
  readonly news: readonly Node[];
  readonly moves: number;
  readonly traps: number;
  readonly notebook: Notebook;
  readonly map: Figure | undefined;
}

export interface Notebook {
  /** The lessons found so far, in that order. */
  readonly lessons: readonly Lesson[];
  readonly total: number;
  readonly noun: string;
}

export function standingOf<P>({ guide }: IGame<P>, { run }: Save<P>): Standing {
  const { journal } = run;
  return {
    news: run.news,
    moves: journal.moves,
    traps: journal.traps,
    notebook: {
      lessons: journal.learned.flatMap((id) => guide?.find(id)?.lessons ?? []),
      total: guide?.lessonCount ?? 0,
      noun: guide?.lessonNoun ?? "lessons",
    },
    map: guide?.map?.(run.progress, journal),
  };
}
