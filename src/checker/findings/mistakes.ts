import { distance } from "fastest-levenshtein";
import type { GameFault } from "../../engine/state.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { quote } from "../../text/format.js";
import { foldName } from "../../text/names.js";
import { type Finding, makeFinding, type RouteStep, toRouteStep } from "../report.js";
import { NO_PARENT } from "../search/graph.js";
import { replayPath } from "../search/replay.js";
import { faultKey, type SearchResult } from "../search/search.js";
import { linkNoun, type OutlineIndex, quoteLabel } from "./outline-index.js";

/** A suggestion compares every name in the game, so only the first few findings get one. */
const MAX_SUGGESTIONS = 50;
const MAX_COMPARED_LENGTH = 100;

/** Finds the mistakes that show in the outline: broken links, and items that nothing gives. */
export async function findOutlineFaults(
  index: OutlineIndex,
  slicer: TimeSlicer,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  const pages = index.described.map(({ id }) => id);
  const { noun } = index.outline;
  const effect = noun === "passage" ? "it cannot be clicked" : "play leaves it out";
  const items = [...index.givers.keys()];
  const suggest = async (name: string, names: readonly string[]) => {
    if (findings.length >= MAX_SUGGESTIONS) return undefined;
    await slicer.yield();
    return findSimilarName(name, names);
  };

  for (const { from, link } of index.brokenLinks) {
    if (noun === "cell") {
      const fault = `The move ${link.move} from ${from} leads to ${quote(link.to)}, which is no cell, so play takes it for a wall.`;
      const advice = "Add that cell to the maze's cells, or correct the move.";
      findings.push(
        makeFinding("broken-link", { id: from, line: link.line }, `${fault} ${advice}`),
      );
      continue;
    }
    const similar = await suggest(link.to, pages);
    const fault = `The ${linkNoun(index.outline)} ${quoteLabel(link.label)} leads to ${quote(link.to)}, which is no ${noun}, so ${effect}.`;
    const advice = similar?.isClose
      ? `Did you mean ${quote(similar.name)}?`
      : `Write that ${noun}, or name another${similar ? `: the nearest is ${quote(similar.name)}` : ""}.`;
    findings.push(makeFinding("broken-link", { id: from, line: link.line }, `${fault} ${advice}`));
  }

  for (const [item, { id, line }] of index.testers) {
    if (index.givers.has(item)) continue;
    const similar = await suggest(item, items);
    const advice = similar?.isClose
      ? `Did you mean ${quote(similar.name)}?`
      : "Give it somewhere with adds or reward, or remove the test.";
    const at = { id, line: index.outline.lineTesting?.(item) ?? line };
    findings.push(
      makeFinding("never-granted", at, `${quote(item)} is tested, but nothing gives it. ${advice}`),
    );
  }
  return findings;
}

/** The name that is fewest edits from `wanted`, and whether it is close enough to be a typo. */
function findSimilarName(wanted: string, names: readonly string[]) {
  const normalise = (name: string) =>
    foldName(name.slice(0, MAX_COMPARED_LENGTH)).replaceAll("-", " ");
  const target = normalise(wanted);
  let best: { name: string; edits: number } | undefined;
  for (const name of names) {
    const edits = distance(target, normalise(name));
    if (!best || edits < best.edits) best = { name, edits };
  }
  return best && { name: best.name, isClose: best.edits <= Math.max(2, target.length / 3) };
}

/** Finds the faults in a game's own code. Those that the search met come with their routes. */
export async function findCodeFaults<P>(
  search: SearchResult<P>,
  index: OutlineIndex | undefined,
  slicer: TimeSlicer,
): Promise<Finding[]> {
  const brokenTargets = new Set(index?.brokenLinks.map(({ link }) => link.to));
  const findings = new Map<string, Finding>();
  for (const fault of search.walker.proof.faults?.() ?? []) {
    findings.set(faultKey(fault), faultToFinding(fault, []));
  }
  for (const { fault, from, offer } of search.faults.all) {
    // `findOutlineFaults` reports a broken link that is in the outline.
    if (fault.to !== undefined && brokenTargets.has(fault.to)) continue;
    const before =
      from === NO_PARENT ? undefined : await replayPath(search, search.graph.pathTo(from), slicer);
    const route = [...(before?.route ?? []), ...(offer ? [toRouteStep(offer)] : [])];
    findings.set(faultKey(fault), faultToFinding(fault, route));
  }
  return [...findings.values()];
}

function faultToFinding({ code, place, line, message }: GameFault, route: readonly RouteStep[]) {
  return makeFinding(code, { id: place, line }, `In ${quote(place)}: ${message}`, route);
}
