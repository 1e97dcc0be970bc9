import { hash } from "node:crypto";
import { findSave, type Seeker, withSave } from "../accounts/seeker.js";
import { placeRenamer } from "../engine/guide.js";
import { endingEvents, type IGame } from "../engine/state.js";
import { type Quested, QuestGame } from "../quests/quest-game.js";
import type { QuestSet } from "../quests/quest-set.js";
import { hearOf } from "./courses.js";
import { remember, renameAll, withEvents } from "./journal.js";
import { boundNews } from "./news.js";
import { beginRun, type Played, resumeRun } from "./run.js";
import type { Save } from "./save.js";

export type Progress = Quested<unknown>;

/** One seeker's save in one game, restored and ready for an action. */
export interface Sitting {
  readonly game: QuestGame<unknown>;
  readonly courses: QuestSet;
  readonly seeker: Seeker;
  readonly save: Save<Progress>;
}

const wrapped = new WeakMap<IGame, QuestGame<unknown>>();

/** A save that was made here needs no restoring, until its game or the courses are edited. */
const madeFor = new WeakMap<Save, Pick<Sitting, "game" | "courses">>();

/** Every game is played as one with quests, so that its saves outlast the first being added. */
export function asQuestGame(game: IGame): QuestGame<unknown> {
  if (game instanceof QuestGame) return game;
  const quested = wrapped.get(game) ?? new QuestGame(game, []);
  wrapped.set(game, quested);
  return quested;
}

export function sitDown(plain: IGame, courses: QuestSet, seeker: Seeker): Sitting {
  const game = asQuestGame(plain);
  const saved = findSave(seeker, game.id);
  const made = saved && madeFor.get(saved);
  if (made?.game === game && made.courses === courses) {
    return { game, courses, seeker, save: saved as Save<Progress> };
  }

  const played = saved ? resumeRun(game, saved.run) : freshRun(game, seeker, 0);
  const kept = saved ?? {
    game: game.id,
    turn: 0,
    mark: null,
    endings: [],
    results: [],
    guesses: [],
  };
  const save = { ...kept, endings: renameAll(kept.endings, placeRenamer(game)), run: played.run };
  return afterPlay({ game, courses, seeker, save }, played);
}

/** Ends a turn, and puts the save into the seeker's record. */
export function standUp({ game, courses, seeker, save: played }: Sitting, turn: number): Sitting {
  const save = { ...played, turn };
  madeFor.set(save, { game, courses });
  return { game, courses, save, seeker: withSave(seeker, save) };
}

/** The seed is derived, not drawn, so that a run which is not saved yet survives a refresh. */
export function freshRun<P>(game: IGame<P>, seeker: Seeker, turn: number): Played<P> {
  return beginRun(game, hash("sha256", `${seeker.id} ${game.id} ${turn}`, "buffer").readUInt32BE());
}

/** Takes in a run, and all that outlasts it: its ending, its worth to courses, its achievements. */
export function afterPlay(sitting: Sitting, { run, events }: Played<Progress>): Sitting {
  const { game, courses, save } = sitting;
  const state = game.stateOf(run.progress);
  const { ending } = state.scene(run.progress);
  // Undo leaves the journal be, so a run is finished once and won once however often it ends.
  const results = endingEvents(game.id, ending).filter(
    ({ type }) => !run.journal.results.includes(type),
  );
  const { seeker, news } = hearOf(sitting.seeker, courses, [...events, ...results]);
  return {
    ...sitting,
    seeker,
    save: {
      ...save,
      endings: ending ? remember(save.endings, state.id) : save.endings,
      results: results.map(({ type }) => type).reduce(remember, save.results),
      run: {
        ...run,
        journal: withEvents(run.journal, results),
        news: news.length > 0 ? boundNews([...run.news, ...news]) : run.news,
      },
    },
  };
}

/** Whether a form was made for another turn, or for a place that an edit has taken the seeker from. */
export function isStale({ game, save }: Sitting, turn: number, from?: string): boolean {
  const moved =
    from !== undefined && placeRenamer(game)(from) !== game.stateOf(save.run.progress).id;
  return moved || turn !== save.turn;
}
