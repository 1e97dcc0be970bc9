import { type GameEvent, type GameFault, isPassThrough, type Offer } from "../../engine/state.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { ChanceRecorder, type ChanceTable } from "./chances.js";
import { KeyTable, NO_PARENT, STATE_FLAGS, StateGraph } from "./graph.js";
import type { GameWalker, StepVisitor } from "./walker.js";

/** What a breadth-first search found. */
export interface SearchResult<P> {
  readonly walker: GameWalker<P>;
  readonly graph: StateGraph;
  readonly faults: RuntimeFaults;
  /** The chance of each outcome, if the game has chance and the search was whole. */
  readonly chances?: ChanceTable | undefined;
  /** The number of the state that has this progress. */
  numberOf(progress: P): number | undefined;
}

export interface StateSearchOptions {
  /** The most states to search. */
  readonly limit: number;
  readonly slicer: TimeSlicer;
  /** Called with the events of every move. */
  readonly onEvents?: ((events: readonly GameEvent[]) => void) | undefined;
  readonly onProgress?: ((states: number) => void) | undefined;
}

/**
 * Builds the graph of every state that a seeker can reach. The search is breadth first, so every
 * route is a shortest one, and ties go to the move written first.
 */
export async function breadthFirstSearch<P>(
  walker: GameWalker<P>,
  options: StateSearchOptions,
): Promise<SearchResult<P>> {
  const { limit, slicer, onProgress, onEvents } = options;
  const graph = new StateGraph();
  const numbers = new KeyTable();
  // Only the current level and the next keep their progress. An earlier state is a few integers.
  let nextLevel: P[] = [];
  let current = NO_PARENT;
  let hitLimit = false;
  // Only a costly game is expanded with `await`, which would double the time that a maze takes.
  const { isCostly } = walker;
  const faults = new RuntimeFaults();
  const budget = new SearchBudget(walker, limit);
  const numberOf = (progress: P) => numbers.get(walker.keyOf(progress));
  let recorder: ChanceRecorder<P> | undefined;

  const visit: StepVisitor<P> = ({ progress, events }, offer, _answers, isShortcut) => {
    if (events) {
      for (const event of events) {
        if (isPassThrough(event)) graph.entered.add(event.target);
        if (event.fault) faults.add({ fault: event.fault, from: current, offer });
      }
      onEvents?.(events);
    }
    const key = walker.keyOf(progress);
    let number = numbers.get(key);
    if (number === undefined) {
      hitLimit = graph.size >= limit;
      if (hitLimit) return;
      const { id } = walker.game.stateOf(progress);
      number = graph.addState(current, id);
      graph.entered.add(id);
      numbers.add(key, number);
      nextLevel.push(progress);
    }
    // A shortcut only shortens the route to its state. As an edge, it would be reported as the
    // start of a separate fault.
    if (current === NO_PARENT || isShortcut) return;
    if (!recorder || recorder.arrive(number)) graph.addEdge(number);
  };

  await walker.prepare(slicer);
  await walker.start(slicer, visit);
  while (nextLevel.length > 0) {
    const level = nextLevel;
    nextLevel = [];
    for (const progress of level) {
      current++;
      const ending = walker.endingOf(progress);
      const isFullyExpanded =
        (ending && walker.isOver(progress, ending)) ||
        (!hitLimit &&
          budget.canExpand(progress) &&
          (isCostly
            ? await walker.expand(slicer, progress, visit)
            : walker.expandSync(progress, visit)) &&
          !hitLimit);
      graph.finishState(
        (ending ? STATE_FLAGS[ending] : 0) | (isFullyExpanded ? 0 : STATE_FLAGS.open),
      );
      if (recorder) {
        recorder.finishState(progress);
      } else if (walker.hasChance && !hitLimit && walker.gaps.size === 0) {
        recorder = new ChanceRecorder(walker);
        await recorder.catchUp(current, numberOf, slicer);
      }
      if (slicer.shouldYield()) {
        onProgress?.(graph.size);
        await slicer.yield();
      }
    }
  }

  if (hitLimit) {
    budget.reportStop(`The search stopped at its limit of ${limit.toLocaleString("en")} states.`);
  }
  recorder?.stop();
  const chances = walker.gaps.size === 0 ? recorder?.table : undefined;
  return { walker, graph, faults, chances, numberOf };
}

interface BestFirstOptions<P> extends StateSearchOptions {
  /** A whole number that rises as the target gets nearer. It is infinite at the target. */
  score(progress: P): number;
  /** Makes the moves that can only help, so that the search need not branch on them. */
  normalise(progress: P): P;
}

/**
 * Says whether a target state can be reached, or `undefined` if the search could not finish. It
 * tries the highest score first, so a reachable target is found early. It goes on past endings.
 */
export async function bestFirstSearch<P>(
  walker: GameWalker<P>,
  options: BestFirstOptions<P>,
): Promise<boolean | undefined> {
  const { limit, slicer, score, normalise } = options;
  const seen = new KeyTable();
  const queuesByScore: P[][] = [];
  let count = 0;
  let isFound = false;

  const visit: StepVisitor<P> = (step) => {
    const progress = normalise(step.progress);
    const key = walker.keyOf(progress);
    if (seen.get(key) !== undefined) return;
    seen.add(key, count++);
    const points = score(progress);
    if (points === Number.POSITIVE_INFINITY) {
      isFound = true;
    } else {
      while (queuesByScore.length <= points) queuesByScore.push([]);
      queuesByScore[points]?.push(progress);
    }
  };

  await walker.prepare(slicer);
  await walker.start(slicer, visit);
  while (!isFound && queuesByScore.length > 0 && count <= limit) {
    const best = queuesByScore.at(-1) ?? [];
    if (best.length === 0) queuesByScore.pop();
    else if (walker.isCostly) await walker.expand(slicer, best.pop() as P, visit);
    else walker.expandSync(best.pop() as P, visit);
    if (slicer.shouldYield()) await slicer.yield();
  }
  if (isFound) return true;
  return count > limit || walker.gaps.size > 0 ? undefined : false;
}

/** The work allowed for each state of a search's limit. Every search gets at least `MIN_WORK`. */
const WORK_PER_STATE = 10;
const MIN_WORK = 4_000_000;

/** Decides where a search must stop early, in a game that is costly to play or is unbounded. */
class SearchBudget<P> {
  readonly #walker: GameWalker<P>;
  #workLimit: number;
  #isUnbounded = false;
  #isExhausted = false;

  constructor(walker: GameWalker<P>, limit: number) {
    this.#walker = walker;
    this.#workLimit = walker.work + Math.max(MIN_WORK, limit * WORK_PER_STATE);
  }

  canExpand(progress: P): boolean {
    const walker = this.#walker;
    if (walker.work > this.#workLimit) {
      if (!this.#isExhausted && !this.#isUnbounded) {
        this.reportStop("The search stopped, as it had done all the work that its limit allows.");
      }
      this.#isExhausted = true;
      return false;
    }
    const unboundedReason = walker.proof.horizon?.(progress);
    if (unboundedReason === undefined) return true;
    // The game can no longer be proved sound, so a little more searching for faults is enough.
    if (!this.#isUnbounded) walker.gaps.add(unboundedReason);
    this.#workLimit = Math.min(this.#workLimit, walker.work + MIN_WORK / 4);
    this.#isUnbounded = true;
    return false;
  }

  /** Records why the search stopped, with the game's own account of its size. */
  reportStop(reason: string): void {
    this.#walker.gaps.add([reason, this.#walker.proof.whyLarge?.() ?? []].flat().join(" "));
  }
}

const MAX_RUNTIME_FAULTS = 200;

interface RuntimeFault {
  readonly fault: GameFault;
  /** The state and the move that caused the fault: `NO_PARENT` and none, at the start. */
  readonly from: number;
  readonly offer: Offer | undefined;
}

/** Keeps the first occurrence of each fault in a game's code, which has the shortest route. */
class RuntimeFaults {
  readonly #first = new Map<string, RuntimeFault>();

  get all(): Iterable<RuntimeFault> {
    return this.#first.values();
  }

  add(occurrence: RuntimeFault): void {
    const key = faultKey(occurrence.fault);
    if (this.#first.has(key)) return;
    // Errors get extra room, so that many warnings cannot hide the first error.
    const capacity =
      occurrence.fault.code === "story-error" ? 2 * MAX_RUNTIME_FAULTS : MAX_RUNTIME_FAULTS;
    if (this.#first.size < capacity) this.#first.set(key, occurrence);
  }
}

/** Identifies a fault. Values in its message are ignored, as one mistake can fail with many. */
export function faultKey({ code, place, line, message, to }: GameFault): string {
  return JSON.stringify([code, place, line, to ?? message.replace(/"[^"]*"|-?[\d.]+\w*/g, "")]);
}
