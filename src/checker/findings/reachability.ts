import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { quote } from "../../text/format.js";
import { type Finding, makeFinding } from "../report.js";
import { ANY_ENDING, NO_PARENT, STATE_FLAGS, type StateGraph } from "../search/graph.js";
import { exploreStuckRegion, replayPath } from "../search/replay.js";
import type { SearchResult } from "../search/search.js";
import { linkNoun, type OutlineIndex, quoteLabel, quotePlace } from "./outline-index.js";
import { explainDeadEnd, explainUnreachableGoal, type SearchGoal } from "./reasons.js";

/** The most states that are played again, in total, to explain faults. The largest maze fits. */
const MAX_STATES_REPLAYED = 250_000;

/** The most places at which one kind of fault is reported. Those nearest the start come first. */
const MAX_PLACES_PER_CODE = 100;

const TOO_LARGE = "Too much lies ahead to say why. Look at the locks on the way.";

const AN_ENDING: SearchGoal = { noun: "an ending", isMetBy: ({ ending }) => ending !== undefined };
const A_WIN: SearchGoal = { noun: "a win", isMetBy: ({ ending }) => ending === "win" };

/**
 * Finds the faults that show in the graph of states: soft-locks, dead ends, doomed moves, and
 * places or wins that nobody can reach.
 */
export async function findReachabilityFaults<P>(
  search: SearchResult<P>,
  index: OutlineIndex | undefined,
  slicer: TimeSlicer,
): Promise<Finding[]> {
  const { graph, walker } = search;
  const isComplete = walker.gaps.size === 0;
  const canEnd = index?.endings.length || graph.nearest(ANY_ENDING) !== undefined;
  const applies = {
    "soft-lock": canEnd,
    // A cell with every door locked is not a typing mistake, so it is reported only as a soft-lock.
    "dead-end": index?.outline.noun !== "cell",
    doomed: isComplete,
  };

  const edges = (await findFaultEdges(graph, slicer)).filter(({ code }) => applies[code]);
  const statesPerEdge = MAX_STATES_REPLAYED / edges.length;
  const findings: Finding[] = [];
  for (const edge of edges) {
    findings.push(await describeFaultEdge(edge, statesPerEdge, search, index, slicer));
    await slicer.yield();
  }
  if (!isComplete) return findings;

  if (!canEnd) {
    const id = graph.places[0] ?? "";
    const message =
      "This game has no ending, so it goes on for ever. If it should end, give it one.";
    findings.push(makeFinding("no-ending", { id, line: index?.outline.place(id)?.line }, message));
  }
  if (!index) return findings;
  return findings.concat(
    await findUnwinnable(search, index, slicer),
    // If a book ends at once, its other pages need no findings of their own.
    findEndAtStart(graph, index) ?? findUnreachable(graph, index),
  );
}

/** The edge on which a fault begins. `from` is `NO_PARENT` if the fault is there from the start. */
interface FaultEdge {
  readonly code: "soft-lock" | "dead-end" | "doomed";
  readonly from: number;
  readonly to: number;
}

/**
 * Finds the first edge on which each kind of fault begins in each place. The states beyond that
 * edge are its consequence, so they are not reported.
 */
async function findFaultEdges(graph: StateGraph, slicer: TimeSlicer): Promise<FaultEdge[]> {
  const reachable = await graph.reachableFlags(slicer);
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
    if (isDoomed && here & (STATE_FLAGS.win | STATE_FLAGS.end)) record("doomed", state, target);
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

async function describeFaultEdge<P>(
  { code, from, to }: FaultEdge,
  maxStates: number,
  search: SearchResult<P>,
  index: OutlineIndex | undefined,
  slicer: TimeSlicer,
): Promise<Finding> {
  const { graph, walker } = search;
  const replayed = await replayPath(search, [...graph.pathTo(from), to], slicer);
  const id = graph.places[to] ?? "";
  const move = replayed.route.at(-1);
  const when = `${move ? `After ${quoteLabel(move.label)}` : "From the very start"}, in ${quote(id)}`;
  const fault = {
    "soft-lock": `${when}, no ending can be reached.`,
    "dead-end": `A seeker can stand in ${quote(id)} with no ${linkNoun(index?.outline)} on offer.`,
    doomed: `${when}, only losing endings are left.`,
  }[code];

  const explain = async () => {
    if (code === "doomed") return "If that is unfair, add a warning or a way back.";
    if (!index) return "Give it a move that leads on.";
    const region = await exploreStuckRegion(replayed, walker, maxStates, slicer);
    if (!region) return TOO_LARGE;
    if (code === "dead-end") return explainDeadEnd(id, region, index);
    return explainUnreachableGoal(AN_ENDING, region, index, slicer);
  };
  const at = { id, line: index?.outline.place(id)?.line };
  return makeFinding(code, at, `${fault} ${await explain()}`, replayed.route);
}

async function findUnwinnable<P>(search: SearchResult<P>, index: OutlineIndex, slicer: TimeSlicer) {
  const [win, ...others] = index.endings.filter(A_WIN.isMetBy);
  if (!win || search.graph.nearest(STATE_FLAGS.win) !== undefined) return [];
  const start = await replayPath(search, [0], slicer);
  const region = await exploreStuckRegion(start, search.walker, MAX_STATES_REPLAYED, slicer);
  const reason = region ? await explainUnreachableGoal(A_WIN, region, index, slicer) : TOO_LARGE;
  const goal = others.length > 0 ? `${quotePlace(win)} or any other win` : quotePlace(win);
  return [makeFinding("unwinnable", win, `No seeker can reach ${goal}. ${reason}`)];
}

/** A book whose first page is an ending. A lone page with `ending` or a question is meant so. */
function findEndAtStart(graph: StateGraph, { outline, described }: OutlineIndex) {
  const first = outline.place(graph.places[0] ?? "");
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

function findUnreachable(graph: StateGraph, { described, outline }: OutlineIndex): Finding[] {
  const advice = {
    cell: "Open a way to it, check what it requires",
    page: "Add a choice that leads there, check what it requires",
    passage: "Link to it, loosen the conditions on the way",
  }[outline.noun];
  return described
    .filter(({ id }) => !graph.entered.has(id))
    .map((place) => {
      const message = `No seeker can enter ${quote(place.id)}. ${advice}, or remove it.`;
      return makeFinding("unreachable", place, message);
    });
}
