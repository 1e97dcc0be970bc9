import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { quote } from "../../text/format.js";
import { type Finding, makeFinding, type RouteStep } from "../report.js";
import { ANY_ENDING, NO_PARENT, STATE_FLAGS, type StateGraph } from "../search/graph.js";
import {
  exploreStuckRegion,
  replayOutcomes,
  replayPath,
  type StuckRegion,
} from "../search/replay.js";
import type { SearchResult } from "../search/search.js";
import { linkNoun, type OutlineIndex, quoteLabel, quotePlace } from "./outline-index.js";
import { explainDeadEnd, explainUnreachableGoal, type SearchGoal } from "./reasons.js";

/** The most states that are played again, in total, to explain faults. The largest maze fits. */
const MAX_STATES_REPLAYED = 250_000;

/** The most places at which one kind of fault is reported. Those nearest the start come first. */
const MAX_PLACES_PER_CODE = 100;

const NOT_LOST = STATE_FLAGS.win | STATE_FLAGS.end;

const TOO_LARGE = "Too much lies ahead to say why. Look at the locks on the way.";

const AN_ENDING: SearchGoal = { noun: "an ending", isMetBy: ({ ending }) => ending !== undefined };
const A_WIN: SearchGoal = { noun: "a win", isMetBy: ({ ending }) => ending === "win" };

export type FaultCode = "soft-lock" | "dead-end" | "doomed";

/** How a seeker comes to a fault, and what they can still do. */
export interface FaultTrace {
  readonly route: readonly RouteStep[];
  /** It is `undefined` if too much lies ahead. */
  region(maxStates: number): Promise<StuckRegion | undefined>;
  /** Whether the route's last move, with other rolls, leaves more than losing endings. */
  isBadLuck?(): Promise<boolean>;
}

interface TraceablePlace {
  readonly place: string;
  trace(): Promise<FaultTrace>;
}

type Fault = TraceablePlace & { readonly code: FaultCode };

/** What a search has learnt about where seekers can go. */
export interface Exploration {
  /** Whether `entered` and `endings` hold all that can be reached. */
  readonly isComplete: boolean;
  readonly start: TraceablePlace;
  readonly entered: ReadonlySet<string>;
  /** The kinds of ending that were reached, as `STATE_FLAGS`. */
  readonly endings: number;
  /** At most one of each kind in each place, the nearest to the start first. */
  readonly faults: readonly Fault[];
}

/** Reads what the plain search has learnt from its graph of states. */
export async function exploreGraph<P>(
  search: SearchResult<P>,
  slicer: TimeSlicer,
): Promise<Exploration> {
  const { graph, walker } = search;
  const arrival = (from: number, to: number): TraceablePlace => ({
    place: graph.places[to] ?? "",
    async trace() {
      const replayed = await replayPath(search, [...graph.pathTo(from), to], slicer);
      const region = (maxStates: number) => exploreStuckRegion(replayed, walker, maxStates, slicer);
      const isBadLuck = async () => {
        const outcomes = await replayOutcomes(search, replayed, slicer);
        return outcomes.some((state) => (reachable[state] ?? 0) & NOT_LOST);
      };
      return { route: replayed.route, region, isBadLuck };
    },
  });
  const reachable = await graph.reachableFlags(slicer);
  const edges = await findFaultEdges(graph, reachable, slicer);
  let endings = 0;
  for (const flags of reachable) endings |= flags & ANY_ENDING;
  return {
    isComplete: walker.gaps.size === 0,
    start: {
      place: graph.places[0] ?? "",
      trace: async () => ({
        route: [],
        region: (maxStates) => exploreStuckRegion(undefined, walker, maxStates, slicer),
      }),
    },
    entered: graph.entered,
    endings,
    faults: edges.map(({ code, from, to }) => ({ code, ...arrival(from, to) })),
  };
}

/** Reports soft-locks, dead ends, doomed moves, and places or wins that nobody can reach. */
export async function findReachabilityFaults(
  exploration: Exploration,
  index: OutlineIndex | undefined,
  slicer: TimeSlicer,
): Promise<Finding[]> {
  const { isComplete, start, entered, endings } = exploration;
  const canEnd = index?.endings.length || endings !== 0;
  const applies = {
    "soft-lock": canEnd,
    // A cell with every door locked is not a typing mistake, so it is reported only as a soft-lock.
    "dead-end": index?.outline.noun !== "cell",
    doomed: isComplete,
  };

  const faults = Object.entries(applies).flatMap(([kind, isReported]) =>
    exploration.faults
      .filter(({ code }) => isReported && code === kind)
      .slice(0, MAX_PLACES_PER_CODE),
  );
  const statesPerFault = MAX_STATES_REPLAYED / faults.length;
  const findings: Finding[] = [];
  for (const fault of faults) {
    findings.push(await describeFault(fault, statesPerFault, index, slicer));
    await slicer.yield();
  }
  if (!isComplete) return findings;

  if (!canEnd) {
    const id = start.place;
    const message =
      "This game has no ending, so it goes on for ever. If it should end, give it one.";
    findings.push(makeFinding("no-ending", { id, line: index?.outline.place(id)?.line }, message));
  }
  if (!index) return findings;
  return findings.concat(
    await findUnwinnable(exploration, index, slicer),
    // If a book ends at once, its other pages need no findings of their own.
    findEndAtStart(start.place, index) ?? findUnreachable(entered, index),
  );
}

/** The edge on which a fault begins. `from` is `NO_PARENT` if the fault is there from the start. */
interface FaultEdge {
  readonly code: FaultCode;
  readonly from: number;
  readonly to: number;
}

/**
 * Finds the first edge on which each kind of fault begins in each place. The states beyond that
 * edge are its consequence, so they are not reported.
 */
async function findFaultEdges(
  graph: StateGraph,
  reachable: Uint8Array,
  slicer: TimeSlicer,
): Promise<FaultEdge[]> {
  const byCode: Record<FaultEdge["code"], Map<string | undefined, FaultEdge>> = {
    "soft-lock": new Map(),
    "dead-end": new Map(),
    doomed: new Map(),
  };
  const record = (code: FaultEdge["code"], from: number, to: number) => {
    const [edges, place] = [byCode[code], graph.places[to]];
    if (edges.size < MAX_PLACES_PER_CODE && !edges.has(place)) edges.set(place, { code, from, to });
  };

  let state = 0;
  const inspect = (target: number) => {
    const [here, there] = [reachable[state] ?? 0, reachable[target]];
    if (there === 0) record("soft-lock", state, target);
    // A step straight onto a losing ending is plain to see, and needs no note.
    const isDoomed = there === STATE_FLAGS.lose && !(graph.flagsOf(target) & ANY_ENDING);
    if (isDoomed && here & NOT_LOST) record("doomed", state, target);
  };
  for (; state < graph.size; state++) {
    if (reachable[state] !== 0) {
      graph.forEachTarget(state, inspect);
    } else {
      const parent = graph.parents.at(state);
      if (parent === NO_PARENT) record("soft-lock", NO_PARENT, state);
      if (!graph.hasEdges(state)) record("dead-end", parent, state);
    }
    if (slicer.shouldYield()) await slicer.yield();
  }
  return Object.values(byCode).flatMap((edges) => [...edges.values()]);
}

async function describeFault(
  { code, place: id, trace }: Fault,
  maxStates: number,
  index: OutlineIndex | undefined,
  slicer: TimeSlicer,
): Promise<Finding> {
  const traced = await trace();
  const move = traced.route.at(-1);
  const when = `${move ? `After ${quoteLabel(move.label)}` : "From the very start"}, in ${quote(id)}`;
  const isBadLuck = code === "doomed" && (await traced.isBadLuck?.());
  const fault = {
    "soft-lock": `${when}, no ending can be reached.`,
    "dead-end": `A seeker can stand in ${quote(id)} with no ${linkNoun(index?.outline)} on offer.`,
    doomed: `${when}, ${isBadLuck ? "a bad roll can leave only losing endings" : "only losing endings are left"}.`,
  }[code];

  const explain = async () => {
    if (isBadLuck) return "If that is unfair, add a way to recover.";
    if (code === "doomed") return "If that is unfair, add a warning or a way back.";
    if (!index) return "Give it a move that leads on.";
    const region = await traced.region(maxStates);
    if (!region) return TOO_LARGE;
    if (code === "dead-end") return explainDeadEnd(id, region, index);
    return explainUnreachableGoal(AN_ENDING, region, index, slicer);
  };
  const at = { id, line: index?.outline.place(id)?.line };
  return makeFinding(code, at, `${fault} ${await explain()}`, traced.route);
}

async function findUnwinnable(
  { start, endings }: Exploration,
  index: OutlineIndex,
  slicer: TimeSlicer,
) {
  const [win, ...others] = index.endings.filter(A_WIN.isMetBy);
  if (!win || endings & STATE_FLAGS.win) return [];
  const region = await (await start.trace()).region(MAX_STATES_REPLAYED);
  const reason = region ? await explainUnreachableGoal(A_WIN, region, index, slicer) : TOO_LARGE;
  const goal = others.length > 0 ? `${quotePlace(win)} or any other win` : quotePlace(win);
  return [makeFinding("unwinnable", win, `No seeker can reach ${goal}. ${reason}`)];
}

/** A book whose first page is an ending. A lone page with `ending` or a question is meant so. */
function findEndAtStart(start: string, { outline, described }: OutlineIndex) {
  const first = outline.place(start);
  if (outline.noun !== "page" || !first?.ending) return undefined;
  const hasOthers = described.length > 1;
  if (!hasOthers && (first.ending !== "end" || first.asks)) return undefined;
  const rest = hasOthers ? ", and the rest cannot be reached" : "";
  const fix =
    first.ending === "end"
      ? "Give it a choice, written as a list item: - [Go on](#page)"
      : 'Put another page first, or name one with "start:".';
  const message = `The book ends on its first page, ${quote(first.id)}${rest}. ${fix}`;
  return makeFinding("ends-at-start", first, message);
}

function findUnreachable(
  entered: ReadonlySet<string>,
  { described, outline }: OutlineIndex,
): Finding[] {
  const advice = {
    cell: "Open a way to it, check what it requires",
    page: "Add a choice that leads there, check what it requires",
    passage: "Link to it, loosen the conditions on the way",
  }[outline.noun];
  return described
    .filter(({ id }) => !entered.has(id))
    .map((place) => {
      const message = `No seeker can enter ${quote(place.id)}. ${advice}, or remove it.`;
      return makeFinding("unreachable", place, message);
    });
}
