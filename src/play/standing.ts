import type { Lesson } from "../engine/guide.js";
import type { Node } from "../engine/node.js";
import type { Figure } from "../engine/state.js";
import type { QuestView } from "../quests/quest-view.js";
import { hintsGiven } from "./journal.js";
import type { Sitting } from "./sitting.js";
import { canUndo } from "./undo.js";

/** How a run is going, as far as its seeker may know. */
export interface Standing {
  readonly news: readonly Node[];
  readonly moves: number;
  readonly traps: number;
  readonly notebook: Notebook;
  readonly map: Figure | undefined;
  readonly quests: readonly QuestView[];
  readonly canUndo: boolean;
  /** The hints given so far in this place, and how many more there are. */
  readonly hints: { readonly given: readonly (readonly Node[])[]; readonly left: number };
  readonly endings: { readonly found: number; readonly total: number };
}

export interface Notebook {
  /** The lessons found so far, in that order. */
  readonly lessons: readonly Lesson[];
  readonly total: number;
  readonly noun: string;
}

export function standingOf({ game, save: { run, endings } }: Sitting): Standing {
  const { guide } = game;
  const { journal } = run;
  const here = game.stateOf(run.progress).id;
  const hints = guide?.find(here)?.hints ?? [];
  const given = hints.slice(0, hintsGiven(journal, here));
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
    quests: game.views(run.progress),
    canUndo: canUndo(game, run),
    hints: { given, left: hints.length - given.length },
    endings: {
      found: endings.filter((id) => guide?.find(id)?.ending).length,
      total: guide?.endingCount ?? 0,
    },
  };
}
