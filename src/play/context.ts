import { keyOf, parseName } from "../accounts/name.js";
import { newSeeker, type Seeker, seekers } from "../accounts/seeker.js";
import { type IGame, type IState, isRefusal, type Move, type Scene } from "../engine/state.js";
import type { Quest } from "../quests/quest.js";
import { QuestSet } from "../quests/quest-set.js";
import type { Change } from "../store/collection.js";
import type { Store } from "../store/store.js";
import {
  type Action,
  letPast,
  makeMove,
  type Rebuff,
  reset,
  restart,
  takeHint,
  undo,
} from "./actions.js";
import { markOf } from "./mark.js";
import { isStale, type Sitting, sitDown, standUp } from "./sitting.js";
import { type Standing, standingOf } from "./standing.js";

export interface ContextOptions {
  readonly store: Store;
  readonly game: IGame;
  /** The seeker's name. One that the store does not know is saved with its first move. */
  readonly seeker: string;
  /** The quests of any courses, which span games. */
  readonly quests?: readonly Quest[];
}

/** What became of an action. Only one that was taken has written anything. */
export type Result =
  | { readonly status: "taken" }
  | { readonly status: "stale" }
  | ({ readonly status: "refused" } & Rebuff);

/** One seeker in one game. It loads, guards, delegates to the current State, and saves. */
export class Context {
  readonly #store: Store;
  #sitting: Sitting;
  #stored: boolean;

  private constructor(store: Store, sitting: Sitting, stored: boolean) {
    this.#store = store;
    this.#sitting = sitting;
    this.#stored = stored;
  }

  static async restore({ store, game, seeker, quests = [] }: ContextOptions): Promise<Context> {
    const name = parseName(seeker);
    if (isRefusal(name)) throw new RangeError(name.refusal);
    const record = await seekers.read(store, name.key);
    const sitting = sitDown(game, new QuestSet(quests), record ?? newSeeker(name.name, null));
    return new Context(store, sitting, record !== undefined);
  }

  /** @internal For a seeker whose record was just read, to sign them in. */
  static of(store: Store, game: IGame, courses: QuestSet, seeker: Seeker): Context {
    return new Context(store, sitDown(game, courses, seeker), true);
  }

  /** The number that the next action must quote. */
  get turn(): number {
    return this.#sitting.save.turn;
  }

  get state(): IState<unknown> {
    return this.#sitting.game.inner.stateOf(this.#sitting.save.run.progress.play);
  }

  scene(): Scene {
    const { game, save } = this.#sitting;
    return game.stateOf(save.run.progress).scene(save.run.progress);
  }

  /** What the seeker sees around the scene: the news, the map, the notebook and the quests. */
  standing(): Standing {
    return standingOf(this.#sitting);
  }

  /** @internal Why a move would be refused. States are pure, so it costs nothing to ask. */
  refusalOf(move: Move): string | undefined {
    const outcome = makeMove(this.#sitting, move, new Date());
    return isRefusal(outcome) ? outcome.refusal : undefined;
  }

  /** Resolves once the move is durable. If the save fails it rejects, and nothing has changed. */
  move(move: Move, turn: number): Promise<Result> {
    return this.#act(turn, (sitting) => makeMove(sitting, move, new Date()), move.from);
  }

  undo(turn: number): Promise<Result> {
    return this.#act(turn, undo);
  }

  hint(turn: number): Promise<Result> {
    return this.#act(turn, takeHint);
  }

  restart(turn: number): Promise<Result> {
    return this.#act(turn, restart);
  }

  /** @internal For the admin, who quotes no turn: a seeker who is stuck goes on guessing. */
  letPast(place: string): Promise<Result> {
    const hasMovedOn = (sitting: Sitting) => isStale(sitting, sitting.save.turn, place);
    return this.#write(hasMovedOn, marked(letPast));
  }

  /** @internal For the admin. A game that is not begun is left as it is. */
  reset(): Promise<Result> {
    return this.#write(({ save }) => save.mark === null, reset);
  }

  #act(turn: number, action: Action, from?: string): Promise<Result> {
    return this.#write((sitting) => isStale(sitting, turn, from), marked(action));
  }

  /** The one write path: queue on the record, read it afresh, guard, act, save. */
  async #write(isLate: (sitting: Sitting) => boolean, action: Action): Promise<Result> {
    const { game, courses, seeker: known } = this.#sitting;
    const decide = (record: Seeker | undefined): Change<Seeker, [Result, Sitting]> => {
      const deleted = this.#stored && record?.id !== known.id;
      if (deleted) return { result: [{ status: "stale" }, this.#sitting] };

      const sitting = sitDown(game, courses, record ?? newSeeker(known.name, null, known.id));
      if (isLate(sitting)) return { result: [{ status: "stale" }, sitting] };

      const outcome = action(sitting);
      if (isRefusal(outcome)) return { result: [{ status: "refused", ...outcome }, sitting] };

      const after = standUp(outcome, sitting.save.turn + 1);
      return { save: after.seeker, result: [{ status: "taken" }, after] };
    };

    const [result, sitting] = await seekers.update(this.#store, keyOf(known.name), decide);
    this.#sitting = sitting;
    this.#stored ||= result.status === "taken";
    return result;
  }
}

/** The same action, which also notes for the board where it leaves the seeker. */
function marked(action: Action): Action {
  return (before) => {
    const after = action(before);
    if (isRefusal(after)) return after;
    return { ...after, save: { ...after.save, mark: markOf(before, after, new Date()) } };
  };
}
