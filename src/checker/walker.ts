import { canonicalJson, type Proof } from "../engine/proof.js";
import {
  ANSWER,
  type Ending,
  type IGame,
  isRefusal,
  joinSteps,
  type Move,
  type Offer,
  type Step,
} from "../engine/state.js";
import { runAtOnce, runInSlices, type TimeSlicer } from "../runtime/time-slicer.js";
import { EveryRoll } from "./every-roll.js";

/** The most ways that the dice of one move are tried. */
const MAX_ROLLS = 10_000;

/** The most work that the moves from one state may take. */
const MAX_WORK_AT_ONCE = 1_000_000;

const TOO_MUCH_WORK = "The moves from one place take too much work to try them all.";
const TOO_MANY_ROLLS = `A move can turn out in more than ${MAX_ROLLS.toLocaleString("en")} ways.`;

const MAX_QUESTIONS_IN_A_ROW = 100;

/** An answer, and the progress in which its question was open. */
export interface Reply<P> {
  readonly progress: P;
  readonly answer: string;
}

const NO_REPLIES: readonly Reply<never>[] = [];

/** Hears of one way that a move can turn out. The start and an answer come with no offer. */
export type Visitor<P> = (
  step: Step<P>,
  offer: Offer | undefined,
  replies: readonly Reply<P>[],
  /** It passes a question at which the same move was heard to wait. */
  isShortcut: boolean,
) => void;

/** Plays every move of a game, through the same `IState.handle` that serves seekers. */
export class Walker<P> {
  readonly game: IGame<P>;
  readonly proof: Proof<P>;
  readonly keyOf: (progress: P) => string | number;
  readonly endingOf: (progress: P) => Ending | undefined;
  /** Why some ways on were not tried. */
  readonly gaps = new Set<string>();
  /** All that its moves have cost, where the game counts that. */
  work = 0;
  /** Its game counts work, so one move may be long, and a search should pause between moves. */
  readonly isCostly: boolean;
  readonly #dice = new EveryRoll();

  constructor(game: IGame<P>, proof: Proof<P> = game.proof?.() ?? {}) {
    this.game = game;
    this.proof = proof;
    this.isCostly = proof.work !== undefined;
    this.keyOf = proof.key?.bind(proof) ?? canonicalJson;
    this.endingOf = proof.ending?.bind(proof) ?? ((at) => game.stateOf(at).scene(at).ending);
  }

  async prepare(pace: TimeSlicer): Promise<void> {
    if (this.isCostly) pace.checkEveryStep();
    for (const _step of this.proof.prepare?.() ?? []) if (pace.shouldYield()) await pace.yield();
  }

  start(pace: TimeSlicer, visit: Visitor<P>): Promise<boolean> {
    return runInSlices(this.#turns(undefined, visit), pace);
  }

  /** Whether a search stops here because the game is over. */
  isOver(progress: P, ending = this.endingOf(progress)): boolean {
    return ending !== undefined && !this.proof.goesOn?.(progress);
  }

  /** Says whether those were all the ways on. */
  expand(pace: TimeSlicer, progress: P, visit: Visitor<P>): Promise<boolean> {
    return runInSlices(this.#turns({ progress }, visit), pace);
  }

  /** The same with no pause, for a loop that cannot afford an `await` for each state. */
  expandAtOnce(progress: P, visit: Visitor<P>): boolean {
    return runAtOnce(this.#turns({ progress }, visit));
  }

  /** Plays each move from a progress, or else the start, in every way that the dice can fall. */
  *#turns(from: { progress: P } | undefined, visit: Visitor<P>): Generator<void, boolean> {
    const workLimit = this.work + MAX_WORK_AT_ONCE;
    const offers = from ? this.#offersAt(from.progress) : [undefined];
    let whole = !from || this.#isKnown(from.progress);
    for (const offer of offers) {
      const replies = from && offer ? this.#repliesIn(offer, from.progress) : NO_REPLIES;
      for (let rolls = 1; ; rolls++) {
        if (this.work > workLimit) return this.#giveUp(TOO_MUCH_WORK);
        const outcome =
          from && offer
            ? this.game.stateOf(from.progress).handle(offer, from.progress, this.#dice)
            : this.game.start(this.#dice);
        if (!isRefusal(outcome)) {
          this.work += this.proof.work?.(outcome.progress) ?? 0;
          this.#arrive(outcome, replies.length > 0 ? undefined : offer, replies, visit);
        }
        if (this.isCostly) yield;
        if (!this.#dice.next()) break;
        if (rolls < MAX_ROLLS) continue;
        whole = this.#giveUp(TOO_MANY_ROLLS);
        break;
      }
    }
    return whole;
  }

  #offersAt(progress: P): readonly (Offer & Move)[] {
    return this.proof.moves?.(progress) ?? this.game.stateOf(progress).moves(progress);
  }

  /** Whether the moves on offer are all that a seeker could make. */
  #isKnown(progress: P): boolean {
    // A game that gives answers has had its questions answered on arrival.
    const isStumped = !this.proof.answer && this.#asks(progress);
    const doubt = this.proof.doubt?.(progress);
    if (doubt) this.gaps.add(doubt);
    if (!isStumped) return !doubt;
    const { id } = this.game.stateOf(progress);
    this.gaps.add(`The game does not give the answer to the question in "${id}".`);
    return false;
  }

  /** The move as a reply, if it is the answer to an open question. */
  #repliesIn({ id, fields }: Move, progress: P): readonly Reply<P>[] {
    const answer = id === ANSWER && this.#asks(progress) ? fields?.answer : undefined;
    return answer === undefined ? NO_REPLIES : [{ progress, answer }];
  }

  #asks(progress: P): boolean {
    return this.game.stateOf(progress).scene(progress).question !== undefined;
  }

  #giveUp(why: string): false {
    this.#dice.reset();
    this.gaps.add(why);
    return false;
  }

  /**
   * Answers the questions that a move leads to. That is no step of a route, so where a seeker may
   * wait, the one move leads both to the open question and past it.
   */
  #arrive(
    arrival: Step<P>,
    offer: Offer | undefined,
    given: readonly Reply<P>[],
    visit: Visitor<P>,
  ): void {
    let step = arrival;
    let replies = given;
    let isShortcut = false;
    while (replies.length < MAX_QUESTIONS_IN_A_ROW) {
      const { progress } = step;
      const answer = this.proof.answer?.(progress);
      if (answer === undefined || this.proof.mayWait?.(progress)) {
        visit(step, offer, replies, isShortcut);
        isShortcut = true;
      }
      if (answer === undefined) return;
      const move = { id: ANSWER, fields: { answer } };
      const outcome = this.game.stateOf(progress).handle(move, progress, this.#dice);
      if (isRefusal(outcome)) break;
      step = joinSteps(step, outcome);
      replies = [...replies, { progress, answer }];
    }
    throw new Error(`"${this.game.stateOf(step.progress).id}" does not take its own answer.`);
  }
}
