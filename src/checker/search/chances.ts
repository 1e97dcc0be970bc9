import { ANSWER, type Move, type Offer } from "../../engine/state.js";
import { ACCEPT_PREFIX } from "../../quests/quest-game.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { IntList, NO_PARENT } from "./graph.js";
import type { GameWalker, StepVisitor } from "./walker.js";

export type OutcomeVisitor = (target: number, chance: number) => void;

/** A choice as the author wrote it. It is a move of every state in which its place offers it. */
export interface PlaceChoice {
  readonly place: string;
  readonly offer: Offer & Move;
}

/** The number of the move that starts the game. It belongs to no state. */
export const START_MOVE = 0;

/** The moves of each state of a game with chance, and how likely each of their outcomes is. */
export class ChanceTable {
  /** Whether the game's proof left out a move that a seeker is offered. */
  skipsMoves = false;
  /** For each move, its weight for a seeker who picks evenly among the choices on offer. */
  readonly shares: number[] = [];
  /** For each move, its choice. The start and an answer have none. */
  readonly choices: (PlaceChoice | undefined)[] = [];
  /** Where the moves of the start end, and then those of each state. */
  readonly #moveEnds = new IntList();
  readonly #outcomeEnds = new IntList();
  readonly #targets = new IntList();
  readonly #chances: number[] = [];

  /** `outcomes` are the states that the move leads to, with weights. */
  addMove(outcomes: ReadonlyMap<number, number>, share: number, choice?: PlaceChoice): void {
    let total = 0;
    for (const weight of outcomes.values()) total += weight;
    for (const [target, weight] of outcomes) {
      this.#targets.push(target);
      this.#chances.push(weight / total);
    }
    this.#outcomeEnds.push(this.#targets.length);
    this.shares.push(share);
    this.choices.push(choice);
  }

  /** Closes the list of moves of the start, and then of each state in order. */
  finishState(): void {
    this.#moveEnds.push(this.shares.length);
  }

  /** A state's moves are numbered from this up to, but not including, that of the next state. */
  firstMove(state: number): number {
    return this.#moveEnds.at(state);
  }

  forEachOutcome(move: number, visit: OutcomeVisitor): void {
    const end = this.#outcomeEnds.at(move);
    for (let index = move === 0 ? 0 : this.#outcomeEnds.at(move - 1); index < end; index++) {
      visit(this.#targets.at(index), this.#chances[index] ?? 0);
    }
  }

  /** Visits the outcomes of all of a state's moves, each weighted by its move's share. */
  forEachRandomOutcome(state: number, visit: OutcomeVisitor): void {
    for (let move = this.firstMove(state); move < this.firstMove(state + 1); move++) {
      const share = this.shares[move] ?? 0;
      if (share > 0) this.forEachOutcome(move, (target, chance) => visit(target, share * chance));
    }
  }
}

/** The choices that a seeker sees. Accepting a quest is not one of them. */
export function choicesOnOffer<P>({ game }: GameWalker<P>, progress: P): Offer[] {
  const offers = game.stateOf(progress).moves(progress);
  return offers.filter(({ id }) => !id.startsWith(ACCEPT_PREFIX));
}

/**
 * Fills a `ChanceTable` as a search goes, and merges the outcomes of a move that lead to the same
 * state. A search makes one only when it meets a roll, so a game without chance pays nothing.
 */
export class ChanceRecorder<P> {
  readonly table = new ChanceTable();
  readonly #walker: GameWalker<P>;
  readonly #choices = new Map<string, PlaceChoice>();
  /** The moves of the state that is being expanded, with the chance of each of their targets. */
  readonly #moves = new Map<(Offer & Move) | undefined, Map<number, number>>();
  readonly #targets = new Set<number>();
  #state = NO_PARENT;
  #arrival: number | undefined;

  constructor(walker: GameWalker<P>) {
    this.#walker = walker;
    walker.onOutcome = (offer, chance) => {
      // A move that is refused leaves the seeker where they are.
      const target = this.#arrival ?? this.#state;
      const outcomes = this.#moves.get(offer) ?? new Map<number, number>();
      this.#moves.set(offer, outcomes.set(target, (outcomes.get(target) ?? 0) + chance));
      this.#arrival = undefined;
    };
  }

  /** Plays again what the search has done, from the start up to and including the state `last`. */
  async catchUp(last: number, numberOf: (progress: P) => number | undefined, slicer: TimeSlicer) {
    const walker = this.#walker;
    const { work } = walker;
    const waiting = new Map<number, P>();
    let found = 0;
    const visit: StepVisitor<P> = ({ progress }, _offer, _answers, isShortcut) => {
      const state = numberOf(progress) ?? this.#state;
      if (state === found && state <= last) waiting.set(found++, progress);
      if (!isShortcut) this.arrive(state);
    };
    await walker.start(slicer, visit);
    this.table.addMove(this.#moves.get(undefined) ?? new Map(), 1);
    this.#nextState();
    for (const [state, progress] of waiting) {
      waiting.delete(state);
      if (!walker.isOver(progress)) await walker.expand(slicer, progress, visit);
      this.finishState(progress);
      if (slicer.shouldYield()) await slicer.yield();
    }
    // This work was counted the first time.
    walker.work = work;
  }

  /** Notes where the move that is being played leads. Returns false if an earlier one led there. */
  arrive(target: number): boolean {
    this.#arrival = target;
    return this.#targets.size < this.#targets.add(target).size;
  }

  finishState(progress: P): void {
    if (this.#moves.size > 0) this.#addMoves(progress);
    this.#nextState();
  }

  stop(): void {
    this.#walker.onOutcome = undefined;
  }

  #addMoves(progress: P): void {
    const { game, proof } = this.#walker;
    const place = game.stateOf(progress).id;
    const tried = countById([...this.#moves.keys()].flatMap((offer) => offer ?? []));
    // Every question is answered, so at an open one the answer is the only choice.
    const isAsking = proof.answer?.(progress) !== undefined;
    const offered = isAsking
      ? new Map([[ANSWER, 1]])
      : countById(choicesOnOffer(this.#walker, progress));
    for (const id of offered.keys()) this.table.skipsMoves ||= !tried.has(id);
    for (const [offer, outcomes] of this.#moves) {
      if (!offer) continue;
      // A choice that is tried with several forms is still one choice.
      const share = (offered.get(offer.id) ?? 0) / (tried.get(offer.id) ?? 1);
      this.table.addMove(outcomes, share, isAsking ? undefined : this.#choiceOf(place, offer));
    }
  }

  #choiceOf(place: string, offer: Offer & Move): PlaceChoice {
    const key = `${place}\n${offer.id}\n${offer.label}`;
    const choice = this.#choices.get(key) ?? { place, offer };
    this.#choices.set(key, choice);
    return choice;
  }

  #nextState(): void {
    this.table.finishState();
    this.#moves.clear();
    this.#targets.clear();
    this.#state++;
  }
}

function countById(offers: readonly Offer[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { id } of offers) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}
