import { hash } from "node:crypto";
import type { IGame } from "../engine/game.js";
import { remember, renameAll } from "./journal.js";
import { beginRun, renamer, resumeRun } from "./run.js";
import type { Run, Save } from "./save.js";
import { findSave, type Seeker } from "./seekers/record.js";

/** One seeker's save in one game, restored and ready for an action. */
export interface Sitting<P> {
  readonly game: IGame<P>;
  readonly seeker: Seeker;
  readonly save: Save<P>;
}

export function sitDown<P>(game: IGame<P>, seeker: Seeker): Sitting<P> {
  const saved = findSave(seeker, game.id);
  const run = saved ? resumeRun(game, saved.run) : freshRun(game, seeker, 0);
  const save = saved ?? { game: game.id, turn: 0, endings: [], guesses: [], run };
  const endings = renameAll(save.endings, renamer(game));
  return { game, seeker, save: withRun(game, { ...save, endings }, run) };
}

/** The seed is derived, not drawn, so that a run which is not saved yet survives a refresh. */
export function freshRun<P>(game: IGame<P>, seeker: Seeker, turn: number): Run<P> {
  return beginRun(game, hash("sha256", `${seeker.id} ${game.id} ${turn}`, "buffer").readUInt32BE());
}

/** Puts a run into a save, and notes the ending if it stands at one. */
export function withRun<P>(game: IGame<P>, save: Save, run: Run<P>): Save<P> {
  const state = game.stateOf(run.progress);
  const ended = state.scene(run.progress).ending !== undefined;
  return { ...save, run, endings: ended ? remember(save.endings, state.id) : save.endings };
}

/** Whether a form was made for another turn, or for a place that an edit has taken the seeker from. */
export function isStale<P>({ game, save }: Sitting<P>, turn: number, from?: string): boolean {
  const moved = from !== undefined && renamer(game)(from) !== game.stateOf(save.run.progress).id;
  return moved || turn !== save.turn;
}
