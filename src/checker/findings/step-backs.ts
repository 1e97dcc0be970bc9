// In a game without undo, a seeker who steps back from a question keeps what it cost them to get
// there. That is no move, so the main search does not make it, and yet it can leave them stuck.

import type { IGame, IState, Offer } from "../../engine/state.js";
import { isRefusal, NOT_ON_OFFER } from "../../engine/state.js";
import type { Finding } from "../report.js";
import { breadthFirstSearch, type StateSearchOptions } from "../search/search.js";
import { GameWalker } from "../search/walker.js";
import type { OutlineIndex } from "./outline-index.js";
import { exploreGraph, findReachabilityFaults } from "./reachability.js";

/** Starts the id of a move that is made, and then stepped back from. */
const STEP_BACK_PREFIX = "step-back:";

/**
 * Searches a game again with stepping back as a move, for soft-locks and dead ends. The shortest
 * win and the odds are for a seeker who answers every question, so they stay with the main search.
 */
export async function checkStepBacks<P>(
  walker: GameWalker<P>,
  index: OutlineIndex | undefined,
  options: StateSearchOptions,
): Promise<{ findings: readonly Finding[]; gaps: readonly string[] }> {
  if (!walker.proof.stepBackMatters?.()) return { findings: [], gaps: [] };
  const { slicer } = options;
  const search = await breadthFirstSearch(withStepBacks(walker), options);
  const exploration = await exploreGraph(search, slicer);
  // The main search has said what can be reached and won, so only faults in play are wanted here.
  const findings = await findReachabilityFaults(
    { ...exploration, isComplete: false },
    index,
    slicer,
  );
  const gap = "The search of what follows from stepping back from a question reached its limit.";
  return { findings, gaps: exploration.isComplete ? [] : [gap] };
}

/** A walker that tries each move a second time, and steps back if it has come to a question. */
function withStepBacks<P>(walker: GameWalker<P>): GameWalker<P> {
  const { game, proof } = walker;
  const isAsking = (progress: P) => proof.answer?.(progress) !== undefined;

  const decorate = (state: IState<P>): IState<P> => ({
    id: state.id,
    moves: (progress) => state.moves(progress),
    scene: (progress) => state.scene(progress),
    handle(move, before, dice) {
      if (!move.id.startsWith(STEP_BACK_PREFIX)) return state.handle(move, before, dice);
      const arrival = state.handle({ id: move.id.slice(STEP_BACK_PREFIX.length) }, before, dice);
      if (isRefusal(arrival) || !isAsking(arrival.progress)) return NOT_ON_OFFER;
      return { progress: game.stepBack?.(before, arrival.progress) ?? before };
    },
  });
  const decorated: IGame<P> = {
    id: game.id,
    title: game.title,
    start: (dice) => game.start(dice),
    restore: (saved, past) => game.restore(saved, past),
    stateOf: (progress) => decorate(game.stateOf(progress)),
  };
  const moves = (progress: P) => {
    const offers = walker.offersAt(progress);
    return isAsking(progress) ? offers : [...offers, ...offers.map(stepBackOffer)];
  };
  return new GameWalker(decorated, { ...proof, moves });
}

function stepBackOffer({ id, label }: Offer): Offer {
  return { id: STEP_BACK_PREFIX + id, label: `${label}, then step back` };
}
