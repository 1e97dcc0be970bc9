import { canonicalJson } from "../engine/canonical-json.js";
import type { IGame } from "../engine/game.js";
import { ANSWER, type Move, type Offer } from "../engine/move.js";
import { isRefusal, type Outcome, type Step, sequence } from "../engine/outcome.js";
import type { Proof } from "../engine/proof.js";
import type { Ending } from "../engine/scene.js";
import { EveryRoll } from "./every-roll.js";
import type { Pace } from "./pace.js";

/** The most ways that the dice of one move are tried. */
export const MAX_ROLLS = 10_000;

/** The most work that the moves from one state may take, since nothing else runs meanwhile. */
const MAX_WORK_AT_ONCE = 1_000_000;

const MAX_QUESTIONS_IN_A_ROW = 100;

/** Hears of one way that a move can turn out. The start and an answer come with no offer. */
export type Visitor<P> = (step: Step<P>, offer: Offer | undefined) => void;

/** Plays every move of a game, through the same `IState.handle` that serves seekers. */
export class Walker<P> {
  readonly game: IGame<P>;
  readonly proof: Proof<P>;
  readonly keyOf: (progress: P) => string | number;
  readonly endingOf: (progress: P) => Ending | undefined;
  /** Why some ways on were not tried. */
  readonly gaps = new Set<string>();
  /** Hears of each question as it is answered. */
  onAnswer: ((progress: P, answer: string) => void) | undefined;
  /** All that its moves have cost, where the game counts that. */
  work = 0;
  readonly #dice = new EveryRoll();
  #workLimit = 0;

  constructor(game: IGame<P>, proof: Proof<P> = game.proof?.() ?? {}) {
    this.game = game;
    this.proof = proof;
    this.keyOf = proof.key?.bind(proof) ?? canonicalJson;
    this.endingOf = proof.ending?.bind(proof) ?? ((at) => game.stateOf(at).scene(at).ending);
  }

  async prepare(pace: Pace): Promise<void> {
    for (const _step of this.proof.prepare?.() ?? []) if (pace.due()) await pace.rest();
  }

  start(visit: Visitor<P>): boolean {
    this.#workLimit = this.work + MAX_WORK_AT_ONCE;
    return this.#everyRoll(() => this.game.start(this.#dice), undefined, visit);
  }

  /** Whether a search stops here because the game is over. */
  isOver(progress: P, ending = this.endingOf(progress)): boolean {
    return ending !== undefined && !this.proof.goesOn?.(progress);
  }

  /** Says whether those were all the ways on. */
  expand(progress: P, visit: Visitor<P>): boolean {
    const state = this.game.stateOf(progress);
    const offers: readonly (Offer & Move)[] = this.proof.moves?.(progress) ?? state.moves(progress);
    const doubt = this.proof.doubt?.(progress);
    if (doubt) this.gaps.add(doubt);
    let whole = !doubt;
    this.#workLimit = this.work + MAX_WORK_AT_ONCE;
    for (const offer of offers) {
      const answer = offer.id === ANSWER && this.#asks(progress) ? offer.fields?.answer : undefined;
      if (answer !== undefined) this.onAnswer?.(progress, answer);
      const handle = () => state.handle(offer, progress, this.#dice);
      whole = this.#everyRoll(handle, answer === undefined ? offer : undefined, visit) && whole;
    }
    // A game that gives answers has had its questions answered on arrival.
    if (this.proof.answer || !state.scene(progress).question) return whole;
    this.gaps.add(`The game does not give the answer to the question in "${state.id}".`);
    return false;
  }

  #asks(progress: P): boolean {
    return this.game.stateOf(progress).scene(progress).question !== undefined;
  }

  #everyRoll(play: () => Outcome<P>, offer: Offer | undefined, visit: Visitor<P>): boolean {
    for (let rolls = 0; rolls < MAX_ROLLS; rolls++) {
      if (this.work > this.#workLimit) {
        return this.#giveUp("The moves from one place take too much work to try them all.");
      }
      const outcome = play();
      if (!isRefusal(outcome)) {
        this.work += this.proof.work?.(outcome.progress) ?? 0;
        visit(this.#answered(outcome), offer);
      }
      if (!this.#dice.next()) return true;
    }
    return this.#giveUp(`A move can turn out in more than ${MAX_ROLLS.toLocaleString("en")} ways.`);
  }

  #giveUp(why: string): false {
    this.#dice.reset();
    this.gaps.add(why);
    return false;
  }

  #answered(arrival: Step<P>): Step<P> {
    let step = arrival;
    for (let count = 0; count < MAX_QUESTIONS_IN_A_ROW; count++) {
      const { progress } = step;
      const answer = this.proof.answer?.(progress);
      if (answer === undefined) return step;
      this.onAnswer?.(progress, answer);
      const move = { id: ANSWER, fields: { answer } };
      const outcome = this.game.stateOf(progress).handle(move, progress, this.#dice);
      if (isRefusal(outcome)) break;
      step = sequence(step, outcome);
    }
    throw new Error(`"${this.game.stateOf(step.progress).id}" does not take its own answer.`);
  }
}
