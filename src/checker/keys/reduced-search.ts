import { type GameEvent, type IGame, isPassThrough } from "../../engine/state.js";
import { questEntryOf } from "../../quests/ledger.js";
import type { Quest } from "../../quests/quest.js";
import { QuestGame } from "../../quests/quest-game.js";
import { questProofForKeys } from "../../quests/quest-proof.js";
import { runInSlices, type TimeSlicer } from "../../runtime/time-slicer.js";
import type { Exploration, FaultTrace } from "../findings/reachability.js";
import { exploreStuckRegion, type ItemList, type ReplayedPath } from "../search/replay.js";
import type { StateSearchOptions } from "../search/search.js";
import { GameWalker } from "../search/walker.js";
import { KeyFaultFinder } from "./key-faults.js";
import { buildKeyGraph, itemsOf, type KeyEdge, type KeyGame } from "./key-graph.js";
import { planPath, playKeyPath } from "./key-routes.js";
import { type BestStages, KeySearch, OutOfWorkError } from "./key-search.js";
import { KeyBits, NO_KEYS } from "./key-set.js";
import { hasTooManySubsets } from "./subsets.js";

/** Describes a game's keys, if it can have any. `quest` is one more quest to keep track of. */
export function keyGameOf<P>(game: IGame<P>, quest?: Quest): KeyGame<P> | undefined {
  const { proof, asKeys } =
    game instanceof QuestGame
      ? questProofForKeys(game, quest ? [quest] : [])
      : { proof: game.proof?.() ?? {}, asKeys: [] };
  const keyItems = proof.keyItems?.();
  if (!keyItems || keyItems.names.size + asKeys.length === 0) return undefined;
  // A quest can still be accepted at an ending.
  const walker = new GameWalker(game as IGame, quest ? { ...proof, goesOn: () => true } : proof);
  return { walker, keyItems, bits: new KeyBits(keyItems.names, asKeys) } as KeyGame<P>;
}

/** The search of a game with many keys, which does not try every subset of them. */
export class ReducedSearch<P> {
  readonly #search: KeySearch<P>;
  readonly #best: BestStages<P>;
  readonly #options: StateSearchOptions;

  private constructor(search: KeySearch<P>, best: BestStages<P>, options: StateSearchOptions) {
    this.#search = search;
    this.#best = best;
    this.#options = options;
  }

  /** Finds all that can be reached, or gives `undefined` if that is past the limit. */
  static async run<P>(game: KeyGame<P>, options: StateSearchOptions) {
    const { limit, slicer } = options;
    const graph = await buildKeyGraph(game, limit, slicer);
    if (!graph) return undefined;
    const search = new KeySearch(graph, limit);
    const best = await runWithinLimit(search.explore(search.start), slicer);
    return best && new ReducedSearch(search, best, options);
  }

  /** How many states can be reached, if keys are not counted. */
  get size(): number {
    return this.#best.size;
  }

  async isPlainSearchTooLarge(maxStates = this.#options.limit): Promise<boolean> {
    const { limit, slicer } = this.#options;
    const search = new KeySearch(this.#search.graph, limit);
    return (
      (await runWithinLimit(hasTooManySubsets(search, this.#best, maxStates), slicer)) ?? false
    );
  }

  /** Whether the progress or the keys that a seeker can have anywhere pass a test. */
  canHave(test: (progress: P, completed: readonly Quest[]) => boolean): boolean {
    const { bits } = this.#search.graph;
    return [...this.#best].some(([{ progress }, stages]) =>
      stages.some(({ keys }) => test(progress, bits.questsCompletedBy(keys))),
    );
  }

  /** A good route to one of these kinds of ending, if one can be reached. */
  async findRoute(endings: number): Promise<ReplayedPath<P> | undefined> {
    const { limit, slicer } = this.#options;
    const search = new KeySearch(this.#search.graph, limit);
    const node = search.graph.nodes.find((one) => one.ending & endings && this.#best.has(one));
    const stage = node && this.#best.get(node)?.[0];
    if (!stage) return undefined;
    const path = await runWithinLimit(planPath(search, { stage, node, avoided: NO_KEYS }), slicer);
    return path && playKeyPath(search, path, slicer);
  }

  /** Looks for faults, and calls `onEvents` with the events of every move that can be made. */
  async explore(): Promise<Exploration & { readonly hasAllFaults: boolean }> {
    const { slicer, onEvents } = this.#options;
    const search = this.#search;
    const entered = new Set<string>();
    let endings = 0;
    onEvents?.(search.graph.startEvents);
    for (const [node, stages] of this.#best) {
      entered.add(node.place);
      endings |= node.ending;
      const events = stages.flatMap(({ keys }) =>
        eventsOf(node.edges.filter(search.canTake(keys))),
      );
      for (const { target } of events.filter(isPassThrough)) entered.add(target);
      onEvents?.(events);
      if (slicer.shouldYield()) await slicer.yield();
    }

    const finder = new KeyFaultFinder(search, this.#best);
    const hasAllFaults = (await runWithinLimit(finder.findAll(), slicer)) ?? false;
    const faults = [...finder.faults.values()]
      .sort((a, b) => a.path.length - b.path.length)
      .map(({ code, node, path }) => ({ code, place: node.place, trace: () => this.#trace(path) }));
    const start = { place: search.start.node.place, trace: () => this.#trace([]) };
    return { isComplete: true, hasAllFaults, start, entered, endings, faults };
  }

  async #trace(path: readonly KeyEdge<P>[]): Promise<FaultTrace> {
    const replayed = await playKeyPath(this.#search, path, this.#options.slicer);
    return { route: replayed.route, region: () => this.#findRegion(path, replayed) };
  }

  /** The region beyond a path, with only the largest sets of keys that can be held in each place. */
  async #findRegion(path: readonly KeyEdge<P>[], replayed: ReplayedPath<P>) {
    const { slicer } = this.#options;
    const search = this.#search;
    const { graph, start } = search;
    const node = path.at(-1)?.to ?? start.node;
    const keys = path.reduce((held, { gives }) => held | gives, start.keys);
    const best =
      path.length === 0 ? this.#best : await runWithinLimit(search.explore({ node, keys }), slicer);
    if (!best) return undefined;

    const itemsByPlace = new Map<string, ItemList[]>();
    for (const [{ place, progress, edges }, stages] of best) {
      const itemLists = itemsByPlace.get(place) ?? [];
      itemsByPlace.set(place, itemLists);
      for (const stage of stages) {
        const held = graph.bits.itemsIn(graph.bits.withRewards(stage.keys));
        itemLists.push([...itemsOf(graph, progress), ...held]);
        const traps = eventsOf(edges.filter(search.canTake(stage.keys))).filter(isPassThrough);
        for (const { target } of traps) itemsByPlace.set(target, itemsByPlace.get(target) ?? []);
      }
      if (slicer.shouldYield()) await slicer.yield();
    }
    // With no moves to try, this only works out what the last move did.
    const still = new GameWalker(graph.walker.game, { ...graph.walker.proof, moves: () => [] });
    return { itemsByPlace, cause: (await exploreStuckRegion(replayed, still, 1, slicer))?.cause };
  }
}

/** Whether one run can complete a quest, or `undefined` if the reduced search cannot tell. */
export async function canCompleteByKeys<P>(
  game: QuestGame<P>,
  quest: Quest,
  options: StateSearchOptions,
): Promise<boolean | undefined> {
  const keyGame = keyGameOf(game, quest);
  const search = keyGame && (await ReducedSearch.run(keyGame, options));
  return search?.canHave(
    ({ ledger }, completed) =>
      completed.includes(quest) || questEntryOf(ledger, quest).status === "completed",
  );
}

function eventsOf(edges: readonly KeyEdge[]): GameEvent[] {
  return edges.flatMap(({ events }) => events);
}

async function runWithinLimit<T>(steps: Generator<void, T>, slicer: TimeSlicer) {
  try {
    return await runInSlices(steps, slicer);
  } catch (error) {
    if (error instanceof OutOfWorkError) return undefined;
    throw error;
  }
}
