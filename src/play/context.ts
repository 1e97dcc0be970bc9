import { parseSeekerName } from "../accounts/name.js";
import { findSeekerByName } from "../accounts/namesakes.js";
import { newSeeker, type Seeker } from "../accounts/seeker.js";
import { checkedMove } from "../engine/contract.js";
import { SeededDice } from "../engine/dice.js";
import type { ActionResult, IGame, IState, Move, Refusal, Scene } from "../engine/state.js";
import { isRefusal } from "../engine/state.js";
import type { Quest } from "../quests/quest.js";
import { QuestSet } from "../quests/quest-set.js";
import type { Store } from "../store/store.js";
import { checkBackoff, giveHint, giveUp, recordMove, restartRun } from "./actions.js";
import type { Action, Expected, LoadedGame } from "./save.js";
import { actionFingerprint, commitSave, isStale, loadSave, refusedResult } from "./save.js";
import { type ActionOutcome, type SaveSlot, SeekerSlot } from "./save-slot.js";
import { undoMove } from "./undo.js";
import { explainRefusal, type RunView, viewRun } from "./view.js";

export interface ContextOptions {
  readonly store: Store;
  readonly game: IGame;
  /** The seeker's name. A name that the store does not know is saved with its first move. */
  readonly seeker: string;
  /** The quests of any courses, which span games. */
  readonly quests?: readonly Quest[];
}

/** The Context of the State pattern: one seeker in one game. It knows no game's rules. */
export class Context {
  readonly #slot: SaveSlot;
  #loaded: LoadedGame;

  private constructor(slot: SaveSlot, loaded: LoadedGame) {
    this.#slot = slot;
    this.#loaded = loaded;
  }

  /** Restores a seeker from the record of their name. */
  static async restore({ store, game, seeker, quests = [] }: ContextOptions): Promise<Context> {
    const name = parseSeekerName(seeker);
    if (isRefusal(name)) throw new RangeError(name.refusal);
    const record = await findSeekerByName(store, name);
    const courses = new QuestSet(quests);
    const loaded = await loadSave(store, game, courses, record ?? newSeeker(name.name, null));
    return new Context(new SeekerSlot(store, loaded, record !== undefined), loaded);
  }

  /** @internal Like `restore`, for a seeker whose record has just been read. */
  static async of(store: Store, game: IGame, courses: QuestSet, seeker: Seeker): Promise<Context> {
    const loaded = await loadSave(store, game, courses, seeker);
    return new Context(new SeekerSlot(store, loaded, true), loaded);
  }

  /** @internal For a save that is kept somewhere else, as a team's is. */
  static inSlot(slot: SaveSlot, loaded: LoadedGame): Context {
    return new Context(slot, loaded);
  }

  /** Resolves once the move is durable. If saving fails it rejects, and nothing has changed. */
  move(move: Move, turn: number): Promise<ActionResult> {
    // Load the save, and guard against a form that is stale or too soon.
    return this.update({ turn, action: checkedMove(move), place: move.from }, (loaded) => {
      const tooSoon = checkBackoff(loaded, move);
      if (tooSoon) return tooSoon;

      // Let the current State handle the move.
      const { run } = loaded.save;
      const dice = new SeededDice(run.dice);
      const state = loaded.game.stateOf(run.progress);
      const outcome = state.handle(move, run.progress, dice);

      // Record the outcome, for `update` to save.
      return isRefusal(outcome) ? outcome : recordMove(loaded, move, outcome, dice);
    });
  }

  /** @internal The one write path. It queues on the record, then loads, guards, acts and saves. */
  async update(
    expected: Expected,
    act: (loaded: LoadedGame) => LoadedGame | Refusal,
  ): Promise<ActionResult> {
    const decide = (loaded: LoadedGame): ActionOutcome => {
      if (isStale(loaded, expected)) return { result: { status: "stale" }, loaded };
      const after = act(loaded);
      if (isRefusal(after)) return { result: refusedResult(after), loaded };
      return { result: { status: "taken" }, loaded: commitSave(after, expected.action) };
    };
    const { result, loaded } = await this.#slot.update(decide, expected.action);
    this.#loaded = loaded;
    return result;
  }

  undo(turn: number): Promise<ActionResult> {
    return this.update({ turn, action: "undo" }, undoMove);
  }

  hint(turn: number): Promise<ActionResult> {
    return this.update({ turn, action: "hint" }, giveHint);
  }

  restart(turn: number): Promise<ActionResult> {
    return this.update({ turn, action: "restart" }, restartRun);
  }

  /** @internal Only an assignment offers this. */
  giveUp(turn: number): Promise<ActionResult> {
    return this.update({ turn, action: "giveUp" }, giveUp);
  }

  /** The number that the next action must quote. */
  get turn(): number {
    return this.#loaded.save.turn;
  }

  /** The current State. It is derived from the saved progress, and never stored. */
  get state(): IState<unknown> {
    return this.#loaded.game.inner.stateOf(this.#loaded.save.run.progress.play);
  }

  scene(): Scene {
    const { game, save } = this.#loaded;
    return game.stateOf(save.run.progress).scene(save.run.progress);
  }

  /** What the seeker sees around the scene: the news, the map, the notebook and the quests. */
  standing(): RunView {
    return viewRun(this.#loaded);
  }

  /** @internal The save, for a page that shows how it is kept. */
  get loaded(): LoadedGame {
    return this.#loaded;
  }

  /** @internal Whether a stale action is a second copy of the last one, as from a double tap. */
  isRepeat(action: Action, turn: number): boolean {
    const { save } = this.#loaded;
    if (this.#slot.wasMovedByAnother) return false;
    return save.turn === turn + 1 && save.lastAction === actionFingerprint(action);
  }

  /** @internal Why a move would be refused, if it would be. Nothing is saved. */
  refusalOf(move: Move): Refusal | undefined {
    return explainRefusal(this.#loaded, move);
  }
}
