import type { Dice } from "../../engine/dice.js";
import { canonicalJson, type Proof } from "../../engine/proof.js";
import type { Ending, IGame, Move, Offer, Step } from "../../engine/state.js";
import { ANSWER, isRefusal, joinSteps } from "../../engine/state.js";
import { runInSlices, runSync, type TimeSlicer } from "../../runtime/time-slicer.js";
import { ExhaustiveDice } from "./exhaustive-dice.js";

/** The most outcomes of the dice that are tried for one move. */
const MAX_ROLLS = 10_000;

/** The most work that the moves from one state may take. */
const MAX_WORK_PER_STATE = 1_000_000;

const TOO_MUCH_WORK = "The moves from one place take too much work to try them all.";
const TOO_MANY_ROLLS = `A move can turn out in more than ${MAX_ROLLS.toLocaleString("en")} ways.`;

const MAX_QUESTIONS_IN_A_ROW = 100;

/** An answer, and the progress in which its question was open. */
export interface PlayedAnswer<P> {
  readonly progress: P;
  readonly answer: string;
}

const NO_ANSWERS: readonly PlayedAnswer<never>[] = [];

/** Called for each outcome of a move. `offer` is undefined for the start and for an answer. */
export type StepVisitor<P> = (
  step: Step<P>,
  offer: Offer | undefined,
  answers: readonly PlayedAnswer<P>[],
  /** Whether this step goes past an open question at which the same move was already visited. */
  isShortcut: boolean,
) => void;

/** One outcome of a move, after the questions that it led to. The start has no `offer`. */
export interface PlayedMove<P> {
  readonly progress: P;
  readonly offer: Offer | undefined;
  readonly answers: readonly PlayedAnswer<P>[];
}

/** Plays every move of a game, through the same `IState.handle` that serves seekers. */
export class GameWalker<P> {
  readonly game: IGame<P>;
  readonly proof: Proof<P>;
  readonly keyOf: (progress: P) => string | number;
  readonly endingOf: (progress: P) => Ending | undefined;
  /** The reasons why some moves were not tried. */
  readonly gaps = new Set<string>();
  /** The total cost of the moves played so far, if the game counts work. */
  work = 0;
  /** Whether the game counts work. If so, a move may be slow, and a search pauses after it. */
  readonly isCostly: boolean;
  /** Called after each outcome has been visited or refused, with its probability. */
  onOutcome: ((offer: (Offer & Move) | undefined, chance: number) => void) | undefined;
  readonly #dice = new ExhaustiveDice();
  /** Those dice, as the game's States get them. */
  readonly #gameDice: Dice;

  constructor(game: IGame<P>, proof: Proof<P> = game.proof?.() ?? {}) {
    this.game = game;
    this.proof = proof;
    this.#gameDice = proof.dice?.(this.#dice) ?? this.#dice;
    this.isCostly = proof.work !== undefined;
    this.keyOf = proof.key?.bind(proof) ?? canonicalJson;
    this.endingOf =
      proof.ending?.bind(proof) ?? ((progress) => game.stateOf(progress).scene(progress).ending);
  }

  /** Whether any move so far has rolled the dice. */
  get hasChance(): boolean {
    return this.#dice.hasChance;
  }

  async prepare(slicer: TimeSlicer): Promise<void> {
    if (this.isCostly) slicer.checkEveryStep();
    for (const _step of this.proof.prepare?.() ?? [])
      if (slicer.shouldYield()) await slicer.yield();
  }

  /** Visits each way in which the game can start. */
  start(slicer: TimeSlicer, visit: StepVisitor<P>): Promise<boolean> {
    return runInSlices(this.#playMoves(undefined, visit), slicer);
  }

  /** Whether a search stops here because the game is over. */
  isOver(progress: P, ending = this.endingOf(progress)): boolean {
    return ending !== undefined && !this.proof.goesOn?.(progress);
  }

  /** Visits each outcome of each move. Resolves to false if any was left untried. */
  expand(slicer: TimeSlicer, progress: P, visit: StepVisitor<P>): Promise<boolean> {
    return runInSlices(this.#playMoves({ progress }, visit), slicer);
  }

  /** Like `expand` without pauses, for a loop that cannot afford an `await` for each state. */
  expandSync(progress: P, visit: StepVisitor<P>): boolean {
    return runSync(this.#playMoves({ progress }, visit));
  }

  /** Starts the game once, with these dice. */
  playStart(dice: Dice): PlayedMove<P> {
    return this.#settle(this.game.start(dice), undefined, dice);
  }

  /** Makes one move, with these dice. Gives `undefined` if it is refused. */
  playMove(progress: P, offer: Offer & Move, dice: Dice): PlayedMove<P> | undefined {
    const outcome = this.game.stateOf(progress).handle(offer, progress, dice);
    return isRefusal(outcome) ? undefined : this.#settle(outcome, offer, dice);
  }

  /** The moves that a search tries. */
  offersAt(progress: P): readonly (Offer & Move)[] {
    return this.proof.moves?.(progress) ?? this.game.stateOf(progress).moves(progress);
  }

  #settle(step: Step<P>, offer: Offer | undefined, dice: Dice): PlayedMove<P> {
    this.work += this.proof.work?.(step.progress) ?? 0;
    let played: PlayedMove<P> = { progress: step.progress, offer, answers: NO_ANSWERS };
    this.#arrive(step, offer, NO_ANSWERS, dice, ({ progress }, _offer, answers) => {
      played = { progress, offer, answers };
    });
    return played;
  }

  /** Plays each move from a progress, or else starts the game, with every outcome of the dice. */
  *#playMoves(from: { progress: P } | undefined, visit: StepVisitor<P>): Generator<void, boolean> {
    const workLimit = this.work + MAX_WORK_PER_STATE;
    const offers = from ? this.offersAt(from.progress) : [undefined];
    let isComplete = !from || this.#areMovesComplete(from.progress);
    for (const offer of offers) {
      const answers = from && offer ? this.#answersIn(offer, from.progress) : NO_ANSWERS;
      for (let rolls = 1; ; rolls++) {
        if (this.work > workLimit) return this.#giveUp(TOO_MUCH_WORK);
        const outcome =
          from && offer
            ? this.game.stateOf(from.progress).handle(offer, from.progress, this.#gameDice)
            : this.game.start(this.#gameDice);
        if (!isRefusal(outcome)) {
          this.work += this.proof.work?.(outcome.progress) ?? 0;
          this.#arrive(
            outcome,
            answers.length > 0 ? undefined : offer,
            answers,
            this.#gameDice,
            visit,
          );
        }
        this.onOutcome?.(offer, this.#dice.chance);
        if (this.isCostly) yield;
        if (!this.#dice.next()) break;
        if (rolls < MAX_ROLLS) continue;
        isComplete = this.#giveUp(TOO_MANY_ROLLS);
        break;
      }
    }
    return isComplete;
  }

  /** Whether the moves on offer are all that a seeker could make. If not, it records the reason. */
  #areMovesComplete(progress: P): boolean {
    // If the proof gives answers, `#arrive` has already answered the question.
    const lacksAnswer = !this.proof.answer && this.#hasQuestion(progress);
    const incompleteReason = this.proof.doubt?.(progress);
    if (incompleteReason) this.gaps.add(incompleteReason);
    if (!lacksAnswer) return !incompleteReason;
    const { id } = this.game.stateOf(progress);
    this.gaps.add(`The game does not give the answer to the question in "${id}".`);
    return false;
  }

  /** The answer that a move gives to an open question, as a list of one or none. */
  #answersIn({ id, fields }: Move, progress: P): readonly PlayedAnswer<P>[] {
    const answer = id === ANSWER && this.#hasQuestion(progress) ? fields?.answer : undefined;
    return answer === undefined ? NO_ANSWERS : [{ progress, answer }];
  }

  #hasQuestion(progress: P): boolean {
    return this.game.stateOf(progress).scene(progress).question !== undefined;
  }

  #giveUp(reason: string): false {
    this.#dice.reset();
    this.gaps.add(reason);
    return false;
  }

  /**
   * Visits the outcome of a move, after answering any questions that it leads to. Answering is not
   * a step of a route. So where a seeker may put off answering, one move is visited twice: at the
   * open question, and past it.
   */
  #arrive(
    arrival: Step<P>,
    offer: Offer | undefined,
    earlierAnswers: readonly PlayedAnswer<P>[],
    dice: Dice,
    visit: StepVisitor<P>,
  ): void {
    let step = arrival;
    let answers = earlierAnswers;
    let isShortcut = false;
    while (answers.length < MAX_QUESTIONS_IN_A_ROW) {
      const { progress } = step;
      const answer = this.proof.answer?.(progress);
      if (answer === undefined || this.proof.mayWait?.(progress)) {
        visit(step, offer, answers, isShortcut);
        isShortcut = true;
      }
      if (answer === undefined) return;
      const move = { id: ANSWER, fields: { answer } };
      const outcome = this.game.stateOf(progress).handle(move, progress, dice);
      if (isRefusal(outcome)) break;
      step = joinSteps(step, outcome);
      answers = [...answers, { progress, answer }];
    }
    throw new Error(`"${this.game.stateOf(step.progress).id}" does not take its own answer.`);
  }
}
