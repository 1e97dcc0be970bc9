import { hash } from "node:crypto";
import type { IGame } from "../engine/game.js";
import type { Move } from "../engine/move.js";
import { isRefusal, type Refusal } from "../engine/outcome.js";
import { advanceRun, beginRun, resumeRun } from "./run.js";
import type { Save } from "./save.js";
import { findSave, type Seeker } from "./seekers/record.js";

/** One seeker's save in one game, restored and ready for an action. */
export interface Sitting<P> {
  readonly game: IGame<P>;
  readonly seeker: Seeker;
  readonly save: Save<P>;
}

/** Something that a seeker can do to a save. It is pure: the Context does the writing. */
export type Action<P> = (sitting: Sitting<P>) => Save<P> | Refusal;

export function sitDown<P>(game: IGame<P>, seeker: Seeker): Sitting<P> {
  const saved = findSave(seeker, game.id);
  const save = saved
    ? { ...saved, run: resumeRun(game, saved.run) }
    : { game: game.id, turn: 0, run: beginRun(game, seedOf(game, seeker, 0)) };
  return { game, seeker, save };
}

export function makeMove<P>({ game, save }: Sitting<P>, move: Move): Save<P> | Refusal {
  const run = advanceRun(game, save.run, move);
  return isRefusal(run) ? run : { ...save, run };
}

export function restart<P>({ game, seeker, save }: Sitting<P>): Save<P> {
  const run = beginRun(game, seedOf(game, seeker, save.turn + 1));
  return { ...save, run: { ...run, news: ["You begin again.", ...run.news] } };
}

/** Derived, not drawn, so that a run which is not saved yet looks the same on every refresh. */
function seedOf(game: IGame, seeker: Seeker, turn: number): number {
  return hash("sha256", `${seeker.id} ${game.id} ${turn}`, "buffer").readUInt32BE();
}
