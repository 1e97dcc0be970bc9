import { z } from "zod";
import { assertGame, checkedOutcome, checkedScene, checkedState } from "../engine/contract.js";
import type { Dice } from "../engine/dice.js";
import { type Guide, placeRenamer } from "../engine/guide.js";
import type { Proof } from "../engine/proof.js";
import type {
  GameInfo,
  IGame,
  IState,
  Move,
  Offer,
  Outcome,
  RunHistory,
  Scene,
  Step,
} from "../engine/state.js";
import { EMPTY_HISTORY, endingEvents, gameInfoOf, isRefusal, joinSteps } from "../engine/state.js";
import { QUEST_NOT_AVAILABLE, QuestEvaluator } from "./evaluator.js";
import { EMPTY_LEDGER, QuestLedger, questEntryOf, refreshLedger } from "./ledger.js";
import { type Quest, type QuestEvent, QuestEventSet } from "./quest.js";
import { questProof } from "./quest-proof.js";
import { QuestSet } from "./quest-set.js";
import { type QuestView, viewQuest } from "./quest-view.js";
import { QUEST_STATES } from "./states.js";

/** A game's own progress, and the seeker's progress in its quests. Both keys are saved. */
export interface ProgressWithQuests<P = unknown> {
  readonly play: P;
  readonly ledger: QuestLedger;
}

/** Starts the id of a move that accepts a quest. Other moves' ids are slugs, which have no colon. */
export const ACCEPT_PREFIX = "accept:";

/** The move that accepts a quest. */
export function acceptOffer({ key, name }: Quest): Offer {
  return { id: ACCEPT_PREFIX + key, label: `Accept the quest “${name}”` };
}

const SavedProgress = z.object({ play: z.unknown(), ledger: QuestLedger });

/** Counts the completed quests in a saved progress, without needing its game. */
export function countCompletedQuests(saved: unknown): number {
  const entries = SavedProgress.safeParse(saved).data?.ledger.entries ?? [];
  return entries.filter(({ status }) => status === "completed").length;
}

/** Adds quests to a game, which knows nothing of them. A restart clears them. */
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

/** A Decorator around one of the game's own States. It adds the moves that accept quests. */
class StateWithQuests<P> implements IState<ProgressWithQuests<P>> {
  readonly id: string;
  readonly #game: QuestGame<P>;
  readonly #inner: IState<P>;

  constructor(game: QuestGame<P>, inner: IState<P>) {
    this.id = inner.id;
    this.#game = game;
    this.#inner = inner;
  }

  handle(move: Move, progress: ProgressWithQuests<P>, dice: Dice): Outcome<ProgressWithQuests<P>> {
    if (move.id.startsWith(ACCEPT_PREFIX)) {
      return this.#game.accept(move.id.slice(ACCEPT_PREFIX.length), progress);
    }
    const outcome = checkedOutcome(this.#inner.handle(move, progress.play, dice), this, "handle");
    return isRefusal(outcome) ? outcome : this.#game.applyStep(outcome, progress.ledger);
  }

  moves({ play, ledger }: ProgressWithQuests<P>): readonly Offer[] {
    return [...this.#inner.moves(play), ...this.#game.offers(ledger, this.#game.quests.all)];
  }

  scene({ play }: ProgressWithQuests<P>): Scene {
    return this.#game.innerScene(play);
  }
}

/** A game with quests. It wraps the `inner` game, and keeps a ledger beside that game's progress. */
export class QuestGame<P> implements IGame<ProgressWithQuests<P>> {
  declare readonly id: GameInfo["id"];
  declare readonly title: GameInfo["title"];
  readonly undo: boolean | undefined;
  readonly inner: IGame<P>;
  readonly quests: QuestSet;
  /** Finding an ending means making a scene, so it is done only if an objective needs it. */
  readonly #watchesEndings: boolean;
  #latest: { readonly play: P; readonly scene: Scene } | undefined;

  constructor(inner: IGame<P>, quests: readonly Quest[]) {
    assertGame(inner);
    const rewarding = quests.find(({ reward }) => reward.length > 0);
    if (rewarding && !inner.grant) {
      throw new Error(`"${rewarding.name}" has a reward, but "${inner.title}" has no grant().`);
    }
    Object.assign(this, gameInfoOf(inner));
    this.undo = inner.undo;
    this.inner = inner;
    this.quests = new QuestSet(quests);
    this.#watchesEndings = this.quests.watchedEvents.some(
      ({ type }) => type === "won" || type === "finished",
    );
  }

  get guide(): Guide<ProgressWithQuests<P>> | undefined {
    const { guide } = this.inner;
    return (
      guide && {
        ...guide,
        find: (id) => guide.find(id),
        hints: ({ play }) => guide.hints?.(play),
        map: ({ play }, explored) => guide.map?.(play, explored),
      }
    );
  }

  start(dice: Dice): Step<ProgressWithQuests<P>> {
    return this.#resume(
      checkedOutcome(this.inner.start(dice), this, "start"),
      EMPTY_LEDGER,
      EMPTY_HISTORY,
    );
  }

  restore(saved: unknown, past: RunHistory = EMPTY_HISTORY): Outcome<ProgressWithQuests<P>> {
    const parsed = SavedProgress.safeParse(saved).data;
    if (!parsed) return { refusal: "This is not the progress of a game with quests." };
    const outcome = checkedOutcome(this.inner.restore(parsed.play, past), this, "restore");
    return isRefusal(outcome) ? outcome : this.#resume(outcome, parsed.ledger, past);
  }

  stateOf({ play }: ProgressWithQuests<P>): IState<ProgressWithQuests<P>> {
    return new StateWithQuests(this, this.#innerStateOf(play));
  }

  stepBack(earlier: ProgressWithQuests<P>, later: ProgressWithQuests<P>) {
    const play = this.inner.stepBack?.(earlier.play, later.play);
    return play === undefined ? undefined : { ...earlier, play };
  }

  proof(): Proof<ProgressWithQuests<P>> {
    return questProof(this);
  }

  /** The moves that accept those of these quests that are available. */
  offers(ledger: QuestLedger, quests: readonly Quest[]): Offer[] {
    return quests
      .filter((quest) => QUEST_STATES[questEntryOf(ledger, quest).status].acceptable)
      .map(acceptOffer);
  }

  views({ ledger }: ProgressWithQuests<P>): QuestView[] {
    return this.quests.all.map((quest) => viewQuest(quest, this.quests, ledger));
  }

  accept(key: string, { play, ledger }: ProgressWithQuests<P>): Outcome<ProgressWithQuests<P>> {
    let accepted = false;
    const step = this.#evaluate({ progress: play }, ledger, (evaluator) => {
      accepted = evaluator.accept(key);
    });
    return accepted ? step : QUEST_NOT_AVAILABLE;
  }

  /** The quests that are accepted in the `later` progress, and not in the earlier. */
  acceptedSince(earlier: ProgressWithQuests<P>, later: ProgressWithQuests<P>): Quest[] {
    const isAccepted = ({ ledger }: ProgressWithQuests<P>, quest: Quest) =>
      questEntryOf(ledger, quest).accepted;
    return this.quests.ordered.filter(
      (quest) => isAccepted(later, quest) && !isAccepted(earlier, quest),
    );
  }

  /** After an undo, accepts again each quest that was accepted in the `later` progress, if it can. */
  keepAccepted(
    later: ProgressWithQuests<P>,
    step: Step<ProgressWithQuests<P>>,
  ): Step<ProgressWithQuests<P>> {
    return this.acceptedSince(step.progress, later).reduce((kept, { key }) => {
      const outcome = this.accept(key, kept.progress);
      return isRefusal(outcome) ? kept : joinSteps(kept, outcome);
    }, step);
  }

  /** Counts the events of a step in the inner game towards the quests. */
  applyStep(step: Step<P>, ledger: QuestLedger): Step<ProgressWithQuests<P>> {
    const events = this.#watchedEventsOf(step);
    // Most moves concern no quest, and the checker makes millions.
    if (events.length === 0) return { ...step, progress: { play: step.progress, ledger } };
    return this.#evaluate(step, ledger, (evaluator) => evaluator.applyEvents(events));
  }

  /** The inner game's scene. The latest is cached, because one request asks for it several times. */
  innerScene(play: P): Scene {
    if (!this.#latest || this.#latest.play !== play) {
      const state = this.#innerStateOf(play);
      this.#latest = { play, scene: checkedScene(state.scene(play), state) };
    }
    return this.#latest.scene;
  }

  #innerStateOf(play: P): IState<P> {
    return checkedState(this.inner.stateOf(play), this.inner, play);
  }

  #resume(step: Step<P>, saved: QuestLedger, past: RunHistory): Step<ProgressWithQuests<P>> {
    // Only an objective that is new to the ledger needs this, so it is worked out on first use.
    let before: QuestEventSet | undefined;
    const did = (event: QuestEvent) => {
      before ??= this.#eventsSoFar(step.progress, past);
      return before.has(event);
    };
    const ledger = refreshLedger(this.quests, saved, { did, place: placeRenamer(this.inner) });
    // Transitions come first, so that a quest which an edit has switched off counts no event.
    return this.#evaluate(step, ledger, (evaluator) =>
      evaluator.runTransitions().applyEvents(step.events),
    );
  }

  /** What a run has done, with each place and item under the name that it has today. */
  #eventsSoFar(play: P, { visited, solved, held }: RunHistory): QuestEventSet {
    const place = placeRenamer(this.inner);
    const gained = held.map((target) => ({ type: "gained", target }));
    return new QuestEventSet([
      ...visited.map((id) => ({ type: "entered", target: place(id) })),
      ...solved.map((id) => ({ type: "solved", target: place(id) })),
      ...gained.map((event) => this.quests.findWatched(event) ?? event),
      ...this.#endingEvents(play),
    ]);
  }

  #watchedEventsOf({ progress, events = [] }: Step<P>): QuestEvent[] {
    const all = this.#watchesEndings ? [...events, ...this.#endingEvents(progress)] : events;
    return all.filter((event) => this.quests.watches(event));
  }

  #endingEvents(play: P): QuestEvent[] {
    if (!this.#watchesEndings) return [];
    return endingEvents(this.id, this.innerScene(play).ending);
  }

  /** Runs the quests. Rewards go into the same step, so they are saved with the move or not at all. */
  #evaluate(step: Step<P>, ledger: QuestLedger, act: (evaluator: QuestEvaluator) => void) {
    let play = step.progress;
    const evaluator = new QuestEvaluator(this.quests, ledger, (items) => {
      const granted = this.inner.grant?.(play, items) ?? { progress: play };
      play = granted.progress;
      return granted;
    });
    act(evaluator);
    const { events, news, messages, ledger: after } = evaluator.runTransitions();
    return joinSteps(step, { progress: { play, ledger: after }, events, news, messages });
  }
}
