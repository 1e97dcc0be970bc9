import { z } from "zod";
import type { Dice } from "../engine/dice.js";
import { type Guide, placeRenamer } from "../engine/guide.js";
import type { Proof } from "../engine/proof.js";
import {
  EMPTY_HISTORY,
  endingEvents,
  type GameInfo,
  gameInfoOf,
  type IGame,
  type IState,
  isRefusal,
  joinSteps,
  type Move,
  type Offer,
  type Outcome,
  type RunHistory,
  type Scene,
  type Step,
} from "../engine/state.js";
import { catchUp } from "./catch-up.js";
import { DeedSet } from "./deed-set.js";
import { Evaluator, NOT_AVAILABLE } from "./evaluator.js";
import { EMPTY_LEDGER, entryOf, Ledger } from "./ledger.js";
import type { Deed } from "./objective.js";
import type { Quest } from "./quest.js";
import { questProof } from "./quest-proof.js";
import { QuestSet } from "./quest-set.js";
import { type QuestView, viewOf } from "./quest-view.js";
import { STATES } from "./states.js";

/** A game's own progress, with the seeker's ledger beside it. */
export interface ProgressWithQuests<P = unknown> {
  readonly play: P;
  readonly ledger: Ledger;
}

/** A move's id is a slug, so one with a colon can clash with none. */
export const ACCEPT_PREFIX = "accept:";

const Saved = z.object({ play: z.unknown(), ledger: Ledger });

/** How many quests a saved progress has completed, with no need for its game. */
export function countCompletedQuests(saved: unknown): number {
  const entries = Saved.safeParse(saved).data?.ledger.entries ?? [];
  return entries.filter(({ status }) => status === "completed").length;
}

/** Adds quests to a game, which knows nothing of them. They belong to one run. */
export function withQuests<P>(
  game: IGame<P>,
  quests: readonly Quest[],
): IGame<ProgressWithQuests<P>> {
  if (game instanceof QuestGame) return new QuestGame(game.inner, [...game.quests.all, ...quests]);
  return new QuestGame(game, quests);
}

const wrappedGames = new WeakMap<IGame, QuestGame<unknown>>();

/** Every game is played as a game with quests, so its saves still fit when it gains its first. */
export function asQuestGame(game: IGame): QuestGame<unknown> {
  if (game instanceof QuestGame) return game;
  const wrapped = wrappedGames.get(game) ?? new QuestGame(game, []);
  wrappedGames.set(game, wrapped);
  return wrapped;
}

export class QuestGame<P> implements IGame<ProgressWithQuests<P>> {
  declare readonly id: GameInfo["id"];
  declare readonly title: GameInfo["title"];
  readonly undo: boolean | undefined;
  readonly inner: IGame<P>;
  readonly quests: QuestSet;
  /** Finding an ending costs a scene, so it is done only where an objective asks. */
  readonly #watchesEndings: boolean;
  #latest: { readonly play: P; readonly scene: Scene } | undefined;

  constructor(inner: IGame<P>, quests: readonly Quest[]) {
    const paying = quests.find(({ reward }) => reward.length > 0);
    if (paying && !inner.grant) {
      throw new Error(`"${paying.name}" has a reward, but "${inner.title}" has no grant().`);
    }
    Object.assign(this, gameInfoOf(inner));
    this.undo = inner.undo;
    this.inner = inner;
    this.quests = new QuestSet(quests);
    this.#watchesEndings = this.quests.deeds.some(
      ({ type }) => type === "won" || type === "finished",
    );
  }

  get guide(): Guide<ProgressWithQuests<P>> | undefined {
    const { guide } = this.inner;
    return (
      guide && {
        ...guide,
        find: (id) => guide.find(id),
        map: ({ play }, explored) => guide.map?.(play, explored),
      }
    );
  }

  start(dice: Dice): Step<ProgressWithQuests<P>> {
    return this.#resume(this.inner.start(dice), EMPTY_LEDGER, EMPTY_HISTORY);
  }

  restore(saved: unknown, past: RunHistory = EMPTY_HISTORY): Outcome<ProgressWithQuests<P>> {
    const parsed = Saved.safeParse(saved).data;
    if (!parsed) return { refusal: "This is not the progress of a game with quests." };
    const outcome = this.inner.restore(parsed.play, past);
    return isRefusal(outcome) ? outcome : this.#resume(outcome, parsed.ledger, past);
  }

  stateOf({ play }: ProgressWithQuests<P>): IState<ProgressWithQuests<P>> {
    const state = this.inner.stateOf(play);
    return {
      id: state.id,
      moves: ({ play, ledger }) => [...state.moves(play), ...this.offers(ledger, this.quests.all)],
      scene: ({ play }) => this.#sceneOf(play),
      handle: (move, progress, dice) => this.#handle(state, move, progress, dice),
    };
  }

  proof(): Proof<ProgressWithQuests<P>> {
    return questProof(this);
  }

  /** The moves that accept those of these quests that are available. */
  offers(ledger: Ledger, quests: readonly Quest[]): Offer[] {
    return quests
      .filter((quest) => STATES[entryOf(ledger, quest).status].acceptable)
      .map(({ key, name }) => ({ id: ACCEPT_PREFIX + key, label: `Accept the quest “${name}”` }));
  }

  views({ ledger }: ProgressWithQuests<P>): QuestView[] {
    return this.quests.all.map((quest) => viewOf(quest, this.quests, ledger));
  }

  accept(key: string, { play, ledger }: ProgressWithQuests<P>): Outcome<ProgressWithQuests<P>> {
    let accepted = false;
    const step = this.#evaluate({ progress: play }, ledger, (evaluator) => {
      accepted = evaluator.accept(key);
    });
    return accepted ? step : NOT_AVAILABLE;
  }

  /** Accepts, after a step back, whatever had been accepted `later` and is available again. */
  keepAccepted(
    later: ProgressWithQuests<P>,
    step: Step<ProgressWithQuests<P>>,
  ): Step<ProgressWithQuests<P>> {
    const accepted = this.quests.ordered.filter((quest) => entryOf(later.ledger, quest).accepted);
    return accepted.reduce((kept, { key }) => {
      const outcome = this.accept(key, kept.progress);
      return isRefusal(outcome) ? kept : joinSteps(kept, outcome);
    }, step);
  }

  #handle(
    state: IState<P>,
    move: Move,
    progress: ProgressWithQuests<P>,
    dice: Dice,
  ): Outcome<ProgressWithQuests<P>> {
    if (move.id.startsWith(ACCEPT_PREFIX))
      return this.accept(move.id.slice(ACCEPT_PREFIX.length), progress);
    const { play, ledger } = progress;
    const step = state.handle(move, play, dice);
    if (isRefusal(step)) return step;
    const deeds = this.#deedsOf(step);
    // Most moves concern no quest, and a search makes millions.
    if (deeds.length === 0) return { ...step, progress: { play: step.progress, ledger } };
    return this.#evaluate(step, ledger, (evaluator) => evaluator.hear(deeds));
  }

  #resume(step: Step<P>, saved: Ledger, past: RunHistory): Step<ProgressWithQuests<P>> {
    // Only an objective that is new to the ledger asks, so most restores never work this out.
    let before: DeedSet | undefined;
    const did = (deed: Deed) => {
      before ??= this.#deedsSoFar(step.progress, past);
      return before.has(deed);
    };
    const ledger = catchUp(this.quests, saved, { did, place: placeRenamer(this.inner) });
    // Settled first, so that a quest which an edit has switched off hears nothing.
    return this.#evaluate(step, ledger, (evaluator) => evaluator.settle().hear(step.events));
  }

  /** What a run has done, with each place and item under the name that it has today. */
  #deedsSoFar(play: P, { visited, solved, held }: RunHistory): DeedSet {
    const place = placeRenamer(this.inner);
    const gained = held.map((target) => ({ type: "gained", target }));
    return new DeedSet([
      ...visited.map((id) => ({ type: "entered", target: place(id) })),
      ...solved.map((id) => ({ type: "solved", target: place(id) })),
      ...gained.map((deed) => this.quests.deedLike(deed) ?? deed),
      ...this.#endingDeeds(play),
    ]);
  }

  #deedsOf({ progress, events = [] }: Step<P>): Deed[] {
    const deeds = this.#watchesEndings ? [...events, ...this.#endingDeeds(progress)] : events;
    return deeds.filter((deed) => this.quests.watches(deed));
  }

  #endingDeeds(play: P): Deed[] {
    if (!this.#watchesEndings) return [];
    return endingEvents(this.id, this.#sceneOf(play).ending);
  }

  /** Quests, undo, the board's mark and the page each ask about the same scene, one after another. */
  #sceneOf(play: P): Scene {
    if (!this.#latest || this.#latest.play !== play) {
      this.#latest = { play, scene: this.inner.stateOf(play).scene(play) };
    }
    return this.#latest.scene;
  }

  /** Rewards are paid into the same step, so that they are saved with the move or not at all. */
  #evaluate(
    step: Step<P>,
    ledger: Ledger,
    act: (evaluator: Evaluator) => void,
  ): Step<ProgressWithQuests<P>> {
    let play = step.progress;
    const evaluator = new Evaluator(this.quests, ledger, (items) => {
      const paid = this.inner.grant?.(play, items) ?? { progress: play };
      play = paid.progress;
      return paid;
    });
    act(evaluator);
    const { events, news, ledger: settled } = evaluator.settle();
    return joinSteps(step, { progress: { play, ledger: settled }, events, news });
  }
}
