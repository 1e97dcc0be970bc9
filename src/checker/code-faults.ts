import type { GameFault } from "../engine/state.js";
import type { TimeSlicer } from "../runtime/time-slicer.js";
import { quote } from "../text/format.js";
import { NO_PARENT } from "./graph.js";
import { replay } from "./replay.js";
import { type Finding, finding, type RouteStep, routeStep } from "./report.js";
import type { Search } from "./search.js";
import { identityOf } from "./sightings.js";
import type { Survey } from "./survey.js";

/** The faults in a game's own code: those met in play, with their routes, and those only written. */
export async function codeFaults<P>(
  found: Search<P>,
  survey: Survey | undefined,
  pace: TimeSlicer,
): Promise<Finding[]> {
  const written = new Set(survey?.brokenLinks.map(({ link }) => link.to));
  const findings = new Map<string, Finding>();
  for (const fault of found.walker.proof.faults?.() ?? []) {
    findings.set(identityOf(fault), findingOf(fault, []));
  }
  for (const { fault, from, offer } of found.sightings.all) {
    if (fault.to !== undefined && written.has(fault.to)) continue;
    const before =
      from === NO_PARENT ? undefined : await replay(found, found.graph.pathTo(from), pace);
    const route = [...(before?.route ?? []), ...(offer ? [routeStep(offer)] : [])];
    findings.set(identityOf(fault), findingOf(fault, route));
  }
  return [...findings.values()];
}

function findingOf(
  { code, place, line, message }: GameFault,
  route: readonly RouteStep[],
): Finding {
  return finding(code, { id: place, line }, `In ${quote(place)}: ${message}`, route);
}
