import type { Outline, OutlineLink, OutlinePlace } from "../engine/proof.js";
import type { TimeSlicer } from "../runtime/time-slicer.js";
import type { Spot } from "./report.js";

/** What one pass over an outline gathers. A maze is too large to keep all of it. */
export interface Survey {
  readonly outline: Outline;
  /** The places that the author wrote about. */
  readonly described: readonly Spot[];
  readonly endings: readonly OutlinePlace[];
  readonly brokenLinks: readonly { readonly from: string; readonly link: OutlineLink }[];
  /** The places that give each item, and the first that tests it. A quest is no place. */
  readonly givers: ReadonlyMap<string, readonly string[]>;
  readonly testers: ReadonlyMap<string, Spot>;
}

export async function surveyOf(outline: Outline, pace: TimeSlicer): Promise<Survey> {
  const described: Spot[] = [];
  const endings: OutlinePlace[] = [];
  const givers = new Map<string, string[]>();
  const testers = new Map<string, Spot>();
  for (const item of outline.rewards?.keys() ?? []) givers.set(item, []);
  const ids = new Set<string>();
  const links: { from: string; link: OutlineLink }[] = [];

  for (const place of outline.places()) {
    const { id, line } = place;
    if (!place.plain) described.push({ id, line });
    if (place.ending) endings.push(place);
    for (const item of place.gives) givers.get(item)?.push(id) ?? givers.set(item, [id]);
    for (const item of place.tests) {
      // A maze's cells come row by row, and their sections in any order.
      const first = testers.get(item);
      if (!first || (line ?? 0) < (first.line ?? 0)) testers.set(item, { id, line });
    }
    // A cell's ways are openings in its walls, which cannot be misspelt.
    if (!place.cell) {
      ids.add(id);
      for (const link of place.links) links.push({ from: id, link });
    }
    if (pace.shouldYield()) await pace.yield();
  }
  const brokenLinks = links.filter(({ link }) => !ids.has(link.to));
  return { outline, described, endings, brokenLinks, givers, testers };
}
