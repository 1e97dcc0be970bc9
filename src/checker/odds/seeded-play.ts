import { SeededDice } from "../../engine/dice.js";
import type { Move, Offer } from "../../engine/state.js";
import type { Loss } from "../report.js";
import { choicesOnOffer } from "../search/chances.js";
import { addToRoute, type GameRoute } from "../search/replay.js";
import type { GameWalker, PlayedMove } from "../search/walker.js";
import { pickByWeight, rankLosses } from "./losses.js";

/** What seeded play found, in a game that is too large to search. */
export interface Estimate {
  readonly best: number;
  readonly random: number;
  readonly losses: readonly Loss[];
  /** The shortest win that was played. */
  readonly win: GameRoute | undefined;
}

/** The work of all play, in the units of `Proof.work`. */
const MAX_WORK = 3_000_000;
const WORK_PER_MOVE = 10;
const MAX_RUNS = 30_000;

/** A run that is longer than this counts as playing for ever. */
const MAX_MOVES_PER_RUN = 2000;

const LEARNING_ROUNDS = 8;

/** Gives the next move, or nothing if there is none to make. */
type Strategy<P> = (progress: P, place: string) => (Offer & Move) | undefined;

interface Run<P> {
  readonly isWon: boolean;
  /** The start, and then each move that was taken, with the place where it was made. */
  readonly steps: readonly (PlayedMove<P> & { readonly place: string })[];
}

/**
 * Estimates the odds by playing with seeded dice. A third of the work goes to random play, a third
 * to learning which choices win, and a third to measuring what was learnt.
 */
export function* estimateOdds<P>(walker: GameWalker<P>): Generator<void, Estimate> {
  const player = new SeededPlayer(walker);
  const { dice } = player;
  const pickOne = <T>(list: readonly T[]) => list[dice.pick(Math.max(1, list.length))];
  const chooseAtRandom: Strategy<P> = (progress) => {
    const offer = pickOne(choicesOnOffer(walker, progress));
    return pickOne(walker.offersAt(progress).filter(({ id }) => id === offer?.id)) ?? offer;
  };

  const preferences = new Preferences<P>();
  const lost = new Map<string, number>();
  const random = yield* player.playMany(1 / 3, chooseAtRandom, (run) => {
    preferences.count(run);
    const place = run.steps.at(-1)?.place ?? "";
    if (!run.isWon) lost.set(place, (lost.get(place) ?? 0) + 1);
  });

  const chooseByPreference: Strategy<P> = (progress, place) => {
    const offers = walker.offersAt(progress);
    const index = pickByWeight(dice, (visit) => {
      for (const [index, offer] of offers.entries()) visit(index, preferences.of(place, offer));
    });
    return offers[index];
  };
  for (let round = 0; round < LEARNING_ROUNDS; round++) {
    preferences.learn();
    const part = 1 / 3 / LEARNING_ROUNDS;
    yield* player.playMany(part, chooseByPreference, (run) => preferences.count(run));
  }
  preferences.learn();
  const learnt = yield* player.playMany(1 / 3, chooseByPreference);
  return {
    best: Math.max(learnt.rate, random.rate),
    random: random.rate,
    losses: rankLosses(lost, random.runs),
    win: player.shortestWin && routeOf(player.shortestWin, walker),
  };
}

class SeededPlayer<P> {
  readonly dice = new SeededDice(0);
  shortestWin: Run<P> | undefined;
  readonly #walker: GameWalker<P>;
  /** The work that the parts so far were allowed. A part that overruns takes from the next. */
  #workLimit: number;

  constructor(walker: GameWalker<P>) {
    this.#walker = walker;
    this.#workLimit = walker.work;
  }

  /** Plays for this `part` of all the work, and gives the share of its runs that were won. */
  *playMany(part: number, strategy: Strategy<P>, onRun?: (run: Run<P>) => void) {
    this.#workLimit += part * MAX_WORK;
    let [runs, wins] = [0, 0];
    for (; runs < part * MAX_RUNS && this.#walker.work < this.#workLimit; runs++) {
      const run = yield* this.#play(strategy);
      onRun?.(run);
      if (!run.isWon) continue;
      wins++;
      if (run.steps.length < (this.shortestWin?.steps.length ?? Infinity)) this.shortestWin = run;
    }
    return { runs, rate: wins / Math.max(1, runs) };
  }

  *#play(strategy: Strategy<P>): Generator<void, Run<P>> {
    const walker = this.#walker;
    const workLimit = walker.work + MAX_WORK / 10;
    const start = walker.playStart(this.dice);
    let { progress } = start;
    const steps = [{ ...start, place: walker.game.stateOf(progress).id }];
    for (let moves = 0; moves < MAX_MOVES_PER_RUN && walker.work < workLimit; moves++) {
      walker.work += WORK_PER_MOVE;
      yield;
      const ending = walker.endingOf(progress);
      if (ending === "win") return { isWon: true, steps };
      const place = walker.game.stateOf(progress).id;
      const offer = ending && walker.isOver(progress) ? undefined : strategy(progress, place);
      if (!offer) break;
      const played = walker.playMove(progress, offer, this.dice);
      if (!played) continue;
      steps.push({ ...played, place });
      progress = played.progress;
    }
    return { isWon: false, steps };
  }
}

/** No choice is ruled out for good, so that a run cannot circle for ever. */
const MIN_PREFERENCE = 0.002;

/** How much a seeker favours each choice of each place. It takes no account of what they hold. */
class Preferences<P> {
  readonly #places = new Map<string, Map<string, { weight: number; runs: number; wins: number }>>();

  of(place: string, { label }: Offer): number {
    return this.#places.get(place)?.get(label)?.weight ?? 1;
  }

  /** Credits each choice that the run made, once. */
  count({ steps, isWon }: Run<P>): void {
    const counted = new Set<object>();
    for (const { place, offer } of steps) {
      if (!offer) continue;
      const choices = this.#places.get(place) ?? new Map();
      const tally = choices.get(offer.label) ?? { weight: 1, runs: 0, wins: 0 };
      this.#places.set(place, choices.set(offer.label, tally));
      if (counted.has(tally)) continue;
      counted.add(tally);
      tally.runs++;
      tally.wins += Number(isWon);
    }
  }

  /** Favours the choices that won most. Until any run wins, that is those that were tried least. */
  learn(): void {
    for (const choices of this.#places.values()) {
      const tallies = [...choices.values()];
      for (const tally of tallies) tally.weight *= ((tally.wins + 1) / (tally.runs + 2)) ** 2;
      const most = tallies.reduce((most, { weight }) => Math.max(most, weight), 0);
      for (const tally of tallies) tally.weight = Math.max(MIN_PREFERENCE, tally.weight / most);
    }
  }
}

/** The route of a run, without the detours that came back to a state where it had been. */
function routeOf<P>({ steps }: Run<P>, walker: GameWalker<P>): GameRoute {
  const keys = steps.map(({ progress }) => walker.keyOf(progress));
  const lastVisits = new Map(keys.map((key, index) => [key, index]));
  const route: GameRoute = { route: [], answers: [] };
  let next = 0;
  for (const [index, { offer, answers }] of steps.entries()) {
    if (index < next) continue;
    addToRoute(route, offer, answers, walker);
    next = (lastVisits.get(keys[index] ?? "") ?? index) + 1;
  }
  return route;
}
